#include "ui/words/draft_model.h"

#include "ui/theme/theme.h"
#include "ui/widgets/strings.h"
#include "ui/words/list_text.h"

#include <QWidget>

namespace guesswork::ui {

DraftModel::DraftModel(QWidget* parent) : QAbstractTableModel(parent), problemInk_(themeOf(parent).bad) {}

void DraftModel::setDraft(words::DraftList draft) {
    beginResetModel();
    draft_ = std::move(draft);
    endResetModel();
}

int DraftModel::rowCount(const QModelIndex& /*parent*/) const {
    return draft_.rowCount();
}

int DraftModel::columnCount(const QModelIndex& /*parent*/) const {
    return ProblemColumn + 1;
}

QString DraftModel::problemOf(const words::DraftList::Row& row) const {
    if (!row.problem) {
        return {};
    }
    const QString reason = ListText::reason(*row.problem);
    return row.place == 0
               ? reason
               : QStringLiteral("%1: %2").arg(ListText::place(row.place, draft_.sifted().placeUnit), reason);
}

QVariant DraftModel::data(const QModelIndex& index, int role) const {
    if (role == Qt::ForegroundRole && index.column() == ProblemColumn) {
        return problemInk_;
    }
    if (role == Qt::CheckStateRole && index.column() == WordColumn) {
        return draft_.row(index.row()).isTicked ? Qt::Checked : Qt::Unchecked;
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole) {
        return {};
    }
    const words::DraftList::Row row = draft_.row(index.row());
    if (index.column() == ProblemColumn) {
        return problemOf(row);
    }
    return toQString(index.column() == WordColumn ? row.entry.word : row.entry.clue);
}

QVariant DraftModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Word"), tr("Clue"), tr("Why it is skipped")}.value(section);
}

Qt::ItemFlags DraftModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags shown = Qt::ItemIsEnabled | Qt::ItemIsSelectable;
    if (!index.isValid() || index.column() == ProblemColumn || !draft_.row(index.row()).canChange) {
        return shown;
    }
    return shown | Qt::ItemIsEditable |
           (index.column() == WordColumn ? Qt::ItemIsUserCheckable : Qt::NoItemFlags);
}

bool DraftModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::CheckStateRole) {
        draft_.tick(index.row(), value.toInt() == Qt::Checked);
    } else if (role == Qt::EditRole && value != data(index, role)) {
        words::Entry entry = draft_.row(index.row()).entry;
        (index.column() == WordColumn ? entry.word : entry.clue) = value.toString().toStdString();
        draft_.mend(index.row(), std::move(entry));
    } else {
        return false;
    }
    Q_EMIT dataChanged(index.siblingAtColumn(WordColumn), index.siblingAtColumn(ProblemColumn));
    return true;
}

} // namespace guesswork::ui
