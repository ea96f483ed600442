#include "ui/words/text_table.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/emoji_delegate.h"

#include <QHeaderView>

namespace guesswork::ui {

class TextTable::Model : public QAbstractTableModel {
public:
    Model(QStringList headers, QObject* parent) : QAbstractTableModel(parent), headers_(std::move(headers)) {}

    void setHeaders(const QStringList& headers) {
        beginResetModel();
        headers_ = headers;
        endResetModel();
    }

    void showRows(int rows, CellText text) {
        beginResetModel();
        rows_ = rows;
        text_ = std::move(text);
        endResetModel();
    }

    [[nodiscard]] int rowCount(const QModelIndex& /*parent*/) const override { return rows_; }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/) const override {
        return static_cast<int>(headers_.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        return role == Qt::DisplayRole ? text_(index.row(), index.column()) : QVariant();
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        return role == Qt::DisplayRole && orientation == Qt::Horizontal ? headers_.value(section)
                                                                        : QVariant();
    }

private:
    QStringList headers_;
    int rows_ = 0;
    CellText text_;
};

void styleTable(QTableView& table) {
    table.verticalHeader()->hide();
    table.verticalHeader()->setDefaultSectionSize(qRound(em(&table) * 1.9));
    table.horizontalHeader()->setDefaultSectionSize(qRound(em(&table) * 11));
    table.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table.horizontalHeader()->setStretchLastSection(true);
    table.horizontalHeader()->setHighlightSections(false);
    // Platforms give item views and their headers fonts of their own, which would not grow with the window.
    table.setFont(sizedFont(table.window()->font(), em(table.window()), QFont::Normal));
    table.horizontalHeader()->setFont(sizedFont(table.font(), em(&table), QFont::DemiBold));
    table.setItemDelegate(new EmojiDelegate(&table));
    table.setAlternatingRowColors(true);
    table.setShowGrid(false);
    table.setWordWrap(false);
    table.setTabKeyNavigation(false);
}

TextTable::TextTable(const char* name, const QStringList& headers, QWidget* parent)
    : QTableView(parent), model_(new Model(headers, this)) {
    setObjectName(QLatin1String(name));
    QTableView::setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    styleTable(*this);
}

void TextTable::setHeaders(const QStringList& headers) {
    model_->setHeaders(headers);
}

void TextTable::showRows(std::size_t rows, CellText text) {
    model_->showRows(static_cast<int>(rows), std::move(text));
}

} // namespace guesswork::ui
