#pragma once

#include <QTableView>

class QMimeData;

namespace guesswork::ui {

class EntriesModel;

/// A spreadsheet-like table for typing a list: Enter moves down, Tab moves across, and pasting accepts any
/// format that the list readers do. A picture that is dropped or pasted on a row becomes part of its clue.
class EntriesView : public QTableView {
    Q_OBJECT
public:
    EntriesView(EntriesModel* model, QWidget* parent);

    void paste();
    void removeSelected();
    void undo();
    /// One goes to `row`. Several go to the words that their files are named after, which are added if need
    /// be.
    void addPictures(int row, const QStringList& paths);
    /// Commits the cell that is being edited.
    void finishEditing();

Q_SIGNALS:
    void refused(const QString& reason);
    void editorOpened();
    void pictureWanted();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    bool edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    /// False if `offered` holds no picture and names no file.
    bool takePictures(int row, const QMimeData& offered);
    /// Accepts a picture, and selects the row that it would go to.
    void aim(QDropEvent& event);
    void goToRow(int row);

    EntriesModel* model_;
};

} // namespace guesswork::ui
