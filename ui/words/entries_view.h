#pragma once

#include <QTableView>

namespace guesswork::ui {

class EntriesModel;

/// A table to type a list into, as in a spreadsheet: Enter goes down, Tab goes across, and pasting
/// takes whatever the list readers take.
class EntriesView : public QTableView {
    Q_OBJECT
public:
    EntriesView(EntriesModel* model, QWidget* parent);

    void paste();
    void removeSelected();
    /// Takes in what is being typed in a cell.
    void finishEditing();

Q_SIGNALS:
    void pasteRefused(const QString& reason);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void goToRow(int row);

    EntriesModel* model_;
};

} // namespace guesswork::ui
