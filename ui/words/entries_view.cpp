#include "ui/words/entries_view.h"

#include "core/words/reading.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/pressable.h"
#include "ui/words/entries_model.h"
#include "ui/words/list_text.h"
#include "ui/words/text_table.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>

namespace guesswork::ui {

EntriesView::EntriesView(EntriesModel* model, QWidget* parent) : QTableView(parent), model_(model) {
    setObjectName("entries");
    QTableView::setModel(model);
    styleTable(*this);
    setShowGrid(true);
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionResizeMode(EntriesModel::ClueColumn, QHeaderView::Stretch);
    setColumnWidth(EntriesModel::ProblemColumn, qRound(em(this) * 15));
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    goToRow(static_cast<int>(model->entries().size()));
}

void EntriesView::goToRow(int row) {
    setCurrentIndex(
        model_->index(std::min(row, static_cast<int>(model_->entries().size())), EntriesModel::WordColumn));
}

void EntriesView::finishEditing() {
    if (QWidget* editor = indexWidget(currentIndex())) {
        commitData(editor);
        QTableView::closeEditor(editor, QAbstractItemDelegate::NoHint);
    }
}

void EntriesView::paste() {
    finishEditing();
    const QString text = QGuiApplication::clipboard()->text();
    if (currentIndex().column() == EntriesModel::ClueColumn && !text.contains(u'\t') && !text.isEmpty()) {
        model_->fillClues(currentIndex().row(), text.chopped(text.endsWith(u'\n') ? 1 : 0).split(u'\n'));
    } else if (auto pasted = words::readBytes(text.toStdString(), {.encoding = "UTF-8"})) {
        model_->append(std::move(pasted->entries));
    } else {
        Q_EMIT pasteRefused(ListText::fault(pasted.error()));
    }
    goToRow(static_cast<int>(model_->entries().size()));
    setFocus();
}

void EntriesView::removeSelected() {
    finishEditing();
    const int row = currentIndex().row();
    model_->remove(selectionModel()->selection());
    goToRow(row);
}

void EntriesView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->matches(QKeySequence::Undo)) {
        model_->undo();
    } else if (event->matches(QKeySequence::Delete)) {
        removeSelected();
    } else if (!isEnter(*event)) {
        QTableView::keyPressEvent(event);
    } else if (state() != EditingState) { // Enter never closes the dialog from here.
        goToRow(currentIndex().row() + 1);
    }
}

void EntriesView::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTableView::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache) { // The hint that Enter sends.
        goToRow(currentIndex().row() + 1);
    }
}

bool EntriesView::edit(const QModelIndex& index, EditTrigger trigger, QEvent* event) {
    const bool editing = QTableView::edit(index, trigger, event);
    if (QWidget* editor = indexWidget(index)) {
        editor->installEventFilter(this);
    }
    return editing;
}

bool EntriesView::eventFilter(QObject* watched, QEvent* event) {
    // A cell's own editor would squash many pasted lines into one.
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)) {
        if (const QString text = QGuiApplication::clipboard()->text().trimmed();
            text.contains(u'\n') || text.contains(u'\t')) {
            paste();
            return true;
        }
    }
    return QTableView::eventFilter(watched, event);
}

} // namespace guesswork::ui
