#pragma once

#include <QTableView>

namespace guesswork::ui {

class EntriesModel;

/// A spreadsheet-like table for typing a list: Enter moves down, Tab moves across, and pasting accepts any
/// format that the list readers do.
class EntriesView : public QTableView {
    Q_OBJECT
public:
    EntriesView(EntriesModel* model, QWidget* parent);

    void paste();
    void removeSelected();
    /// Commits the cell that is being edited.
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
