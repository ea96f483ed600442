#include "ui/words/entries_view.h"

#include "core/words/reading/reading.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/pressable.h"
#include "ui/words/entries_model.h"
#include "ui/words/list_text.h"
#include "ui/words/picture_files.h"
#include "ui/words/text_table.h"
#include "ui/words/tiles_delegate.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMimeData>
#include <QRegularExpression>

namespace guesswork::ui {
namespace {

QStringList filesIn(const QMimeData& offered) {
    QStringList paths;
    for (const QUrl& url : offered.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

/// A spreadsheet copies a cell to a line. Only a cell of several lines is put in quotes, with its own
/// doubled.
QStringList cellsOfColumn(QString text) {
    static const QRegularExpression cell(
        QStringLiteral(R"re(\G(?:"((?:[^"\n]++|"")*+\n(?:[^"]++|"")*+)"|([^\n]++)|(?=\n))(?:\n|\z))re"));
    QStringList cells;
    for (const QRegularExpressionMatch& each :
         cell.globalMatch(text.replace(QLatin1String("\r\n"), QLatin1String("\n")))) {
        cells << (each.captured(1).replace(QLatin1String("\"\""), QLatin1String("\"")) + each.captured(2))
                     .simplified();
    }
    return cells;
}

} // namespace

EntriesView::EntriesView(EntriesModel* model, QWidget* parent) : QTableView(parent), model_(model) {
    setObjectName("entries");
    QTableView::setModel(model);
    styleTable(*this);
    setShowGrid(true);
    horizontalHeader()->setStretchLastSection(false);
    horizontalHeader()->setSectionResizeMode(EntriesModel::ClueColumn, QHeaderView::Stretch);
    setColumnWidth(EntriesModel::ProblemColumn, qRound(em(this) * 15));
    setColumnWidth(EntriesModel::PictureColumn, qRound(em(this) * 5));
    setItemDelegateForColumn(EntriesModel::ProblemColumn, new TilesDelegate(*model, this));
    setAcceptDrops(true);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == EntriesModel::PictureColumn) {
            model_->takeOffer(index.row());
        }
    });
    connect(model, &EntriesModel::revisited, this, &EntriesView::goToRow);
    connect(this, &QTableView::doubleClicked, this, [this](const QModelIndex& index) {
        if (index.column() == EntriesModel::PictureColumn) {
            Q_EMIT pictureWanted();
        }
    });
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
    // A spreadsheet copies a picture of its cells along with their text.
    if (const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
        copied != nullptr && (text.isEmpty() || copied->hasUrls()) &&
        takePictures(currentIndex().row(), *copied)) {
        return;
    }
    if (currentIndex().column() == EntriesModel::ClueColumn && !text.contains(u'\t') && !text.isEmpty()) {
        model_->fillClues(currentIndex().row(), cellsOfColumn(text));
    } else if (auto pasted = words::readBytes(text.toStdString(), {.encoding = "UTF-8"})) {
        model_->append(std::move(pasted->entries));
    } else {
        Q_EMIT refused(ListText::fault(pasted.error()));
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

void EntriesView::undo() {
    finishEditing();
    model_->history().undo();
    setFocus();
}

void EntriesView::addPictures(int row, const QStringList& paths) {
    constexpr int mostProblemsNamed = 3;
    finishEditing();
    std::vector<EntriesModel::NamedImage> pictures;
    QStringList problems;
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    for (const QString& path : paths) {
        if (const auto image = PictureFiles::read(path)) {
            pictures.push_back({PictureFiles::wordOf(path).toStdString(), *image});
        } else {
            problems << image.error();
        }
    }
    QGuiApplication::restoreOverrideCursor();
    if (const auto more = static_cast<int>(problems.size()) - mostProblemsNamed; more > 0) {
        problems.resize(mostProblemsNamed);
        problems << tr("Other files that were left out: %1.").arg(more);
    }
    if (paths.size() == 1 && pictures.size() == 1 ? !model_->setImage(row, pictures.front())
                                                  : !model_->addImages(pictures)) {
        problems << tr("This list has no room for more pictures.");
    }
    goToRow(paths.size() == 1 ? row : static_cast<int>(model_->entries().size()));
    if (!problems.isEmpty()) { // Last, since a change to the list clears the note.
        Q_EMIT refused(problems.join(u'\n'));
    }
}

bool EntriesView::takePictures(int row, const QMimeData& offered) {
    const QStringList paths = filesIn(offered);
    if (!paths.isEmpty()) {
        addPictures(row, paths);
    } else if (offered.hasImage()) {
        finishEditing();
        const auto picture = offered.imageData().value<QImage>();
        if (!picture.isNull() && !model_->setImage(row, {{}, PictureFiles::encoded(picture)})) {
            Q_EMIT refused(tr("This list has no room for more pictures."));
        }
        goToRow(row);
    }
    return !paths.isEmpty() || offered.hasImage();
}

void EntriesView::aim(QDropEvent& event) {
    event.setDropAction(Qt::CopyAction); // A file manager deletes what it thinks was moved.
    event.setAccepted(event.mimeData()->hasImage() || !filesIn(*event.mimeData()).isEmpty());
    if (const int row = rowAt(event.position().toPoint().y()); event.isAccepted()) {
        goToRow(row < 0 ? static_cast<int>(model_->entries().size()) : row);
    }
}

void EntriesView::dragEnterEvent(QDragEnterEvent* event) {
    aim(*event);
}

void EntriesView::dragMoveEvent(QDragMoveEvent* event) {
    aim(*event);
}

void EntriesView::dropEvent(QDropEvent* event) {
    aim(*event);
    takePictures(currentIndex().row(), *event->mimeData());
}

QModelIndex EntriesView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    // Tab goes from a clue to the next word, since pictures are not typed.
    const QModelIndex now = currentIndex();
    if (action == MoveNext && now.column() == EntriesModel::ClueColumn) {
        return model_->index(std::min(now.row() + 1, model_->rowCount({}) - 1), EntriesModel::WordColumn);
    }
    if (action == MovePrevious && now.column() == EntriesModel::WordColumn && now.row() > 0) {
        return model_->index(now.row() - 1, EntriesModel::ClueColumn);
    }
    return QTableView::moveCursor(action, modifiers);
}

void EntriesView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        paste();
    } else if (event->matches(QKeySequence::Undo)) {
        undo();
    } else if (event->matches(QKeySequence::Redo)) {
        model_->history().redo();
    } else if (event->matches(QKeySequence::Delete) &&
               currentIndex().column() == EntriesModel::PictureColumn) {
        model_->removePicture(currentIndex().row());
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
        editor->setAcceptDrops(false);
        Q_EMIT editorOpened();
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
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo) &&
        watched == indexWidget(currentIndex())) {
        undo(); // What has been typed in the cell is one step, like any other.
        return true;
    }
    return QTableView::eventFilter(watched, event);
}

} // namespace guesswork::ui
