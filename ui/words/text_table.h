#pragma once

#include <QTableView>

#include <functional>

namespace guesswork::ui {

/// The look that all tables of words share.
void styleTable(QTableView& table);

/// A read-only table. It fetches the text of visible cells only, so it is fast at any length.
class TextTable : public QTableView {
public:
    using CellText = std::function<QString(int row, int column)>;

    TextTable(const char* name, const QStringList& headers, QWidget* parent);

    void setHeaders(const QStringList& headers);
    void showRows(std::size_t rows, CellText text);

private:
    class Model;
    Model* model_;
};

} // namespace guesswork::ui
