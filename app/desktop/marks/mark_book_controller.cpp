#include "app/desktop/marks/mark_book_controller.h"

#include "app/desktop/marks/book_edits.h"
#include "app/desktop/marks/export.h"
#include "app/desktop/marks/marks_windows.h"
#include "app/storage/erasing.h"
#include "core/text/spelling.h"
#include "core/words/csv_export.h"
#include "ui/classroom/classroom_page.h"
#include "ui/classroom/mark_book_panel.h"
#include "ui/homework/book_text.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/strings.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

namespace guesswork::desktop {

using markbook::PupilId;

namespace {

/// How many receipts wait for the teacher's answer. One may be asked about in several of the books.
int waitingIn(const MarkStore& store, const std::set<ClassId>& classes) {
    std::set<markbook::ReceiptId> waiting;
    for (const ClassId& each : classes) {
        const markbook::Book book = store.open(each).value_or(markbook::Book());
        for (const markbook::Doubt& doubt : book.doubts) {
            waiting.insert(doubt.receipt);
        }
    }
    return static_cast<int>(waiting.size());
}

/// `results` has the latest first.
std::optional<HardWords> hardWordsOf(std::span<const markbook::Results> results) {
    auto words = markbook::hardestWords(results);
    if (!words) {
        return std::nullopt;
    }
    return HardWords{std::move(*words), results.front().homework.look};
}

} // namespace

MarkBookController::MarkBookController(ui::MainWindow& window, PlayController& play, GameStore& store,
                                       QObject* parent)
    : QObject(parent), window_(window), play_(play), keeper_(new BookKeeper(store, this)) {
    window.installEventFilter(this);
    window.commands().on(ui::Action::MarkHomework, this, [this] {
        const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
        take(copied != nullptr ? Delivery::of(*copied) : Delivery());
    });
    connect(&play, &PlayController::changed, this, &MarkBookController::followScreen);
    connect(&window, &ui::MainWindow::activated, keeper_, &BookKeeper::reload);
    connect(&window, &ui::MainWindow::presentingBegan, this, [this] { mayBeProjected_ = true; });
    connect(keeper_, &BookKeeper::failed, this,
            [this](const QString& sentence) { ui::tell(&window_, tr("That did not work"), sentence); });
}

ClassEntry MarkBookController::chosenClass() const {
    const ClassroomView view = play_.state().classes.view();
    return view.classes.at(view.chosen);
}

void MarkBookController::followScreen() {
    const auto* view = std::get_if<ClassroomView>(&window_.view());
    const auto now = view != nullptr ? std::optional(bookIdOf(view->classes.at(view->chosen))) : std::nullopt;
    if (now && page_ == nullptr) {
        page_ = qobject_cast<ui::ClassroomPage*>(&window_.page());
        connectPage();
    }
    if (now && !keeper_->followed() && !noticeHasProblems_) { // The page says the rest itself.
        window_.withdrawNotice(notice_);
    }
    const bool opensOnTheBook = std::exchange(isOpening_, false) && now;
    mayBeProjected_ = mayBeProjected_ || opensOnTheBook || play_.state().screen == Screen::Lesson;
    if (now && mayBeProjected_) {
        page_->markBook().cover();
        mayBeProjected_ = false;
    }
    if (now != keeper_->followed()) {
        keeper_->follow(now);
    }
}

void MarkBookController::connectPage() {
    using ui::MarkBookPanel;
    MarkBookPanel* panel = &page_->markBook();
    connect(keeper_, &BookKeeper::bookChanged, panel, [this, panel] { panel->showBook(keeper_->book()); });
    connect(keeper_, &BookKeeper::said, page_, &ui::ClassroomPage::showMessage);
    connect(page_, &ui::ClassroomPage::undoWanted, keeper_, &BookKeeper::undo);
    connect(page_, &ui::ClassroomPage::pupilsWanted, this, [this] {
        MarksWindows::openPupils(window_, *keeper_, ui::ClassroomPage::nameOf(chosenClass()));
    });
    connect(panel, &MarkBookPanel::filesWanted, this, &MarkBookController::chooseFiles);
    connect(panel, &MarkBookPanel::exportWanted, this, &MarkBookController::exportBook);
    connect(panel, &MarkBookPanel::answered, this, [this](const markbook::Doubt& doubt, PupilId pupil) {
        keeper_->edit({}, BookEdits::answer(*keeper_->book(), doubt.receipt, pupil));
    });
    connect(panel, &MarkBookPanel::receiptRejected, this,
            [this](const markbook::Doubt& doubt) { keeper_->edit({}, BookEdits::remove(doubt.receipt)); });
    connect(panel, &MarkBookPanel::straysRejected, this,
            [this] { keeper_->edit({}, BookEdits::removeStrays()); });
    connect(panel, &MarkBookPanel::lessonWanted, this, [this] {
        play_.applyOnOpenBoards(command::PlayList{words::OwnList(hardest_.value().words.list), true});
        window_.showNotice(tr("The class now has these hard words in place of its earlier ones."),
                           tr("To go back, choose the earlier ones under “Words” on the Classroom page."),
                           ui::Tone::Good);
    });
    connect(panel, &MarkBookPanel::homeworkWanted, this,
            [this] { Q_EMIT homeworkWanted(hardest_.value().words, hardest_.value().look); });
    connect(&panel->table(), &ui::MarksTable::placeChanged, this, &MarkBookController::findHardest);
    connect(&panel->table(), &ui::MarksTable::opened, this, [this, panel] {
        const markbook::Book& book = *keeper_->book();
        const auto [row, column] = panel->table().place();
        MarksWindows::openHomework(window_, *keeper_, play_.state().classes.entries(),
                                   book.columns.at(column.value()).id,
                                   row ? book.rows.at(*row).id : markbook::nobody,
                                   [this](QWidget& dialog) { takeReceiptsIn(dialog); });
    });
}

void MarkBookController::findHardest() {
    const ui::MarksTable::Place place = page_->markBook().table().place();
    const int asked = ++hardestAsked_;
    page_->markBook().showHardest({});
    if (!keeper_->book() || (!place.row && !place.column)) {
        return;
    }
    using Found = MarkStore::Result<std::optional<HardWords>>;
    const auto find = [book = keeper_->book(), place](const MarkStore& store) -> Found {
        if (!place.column) {
            return store.resultsOf(book->classId, book->rows.at(*place.row).id).map(hardWordsOf);
        }
        return store.results(book->classId, book->columns.at(*place.column).id).map([](const auto& results) {
            return results ? hardWordsOf({&*results, 1}) : std::optional<HardWords>();
        });
    };
    keeper_->read(this, find, [this, asked](const Found& found) {
        if (asked == hardestAsked_ && found && *found) {
            showHardest(**found);
        }
    });
}

void MarkBookController::showHardest(const HardWords& found) {
    auto named = std::make_shared<words::WordList>(*found.words.list);
    named->name = tr("Hard words").toStdString();
    hardest_ = HardWords{{found.words.rules, named}, found.look};
    QStringList shown;
    for (const words::Entry& entry : named->entries) {
        shown << ui::toQString(text::withoutLetterBreaks(entry.word));
    }
    page_->markBook().showHardest(shown);
}

void MarkBookController::takeReceiptsIn(QWidget& dialog) {
    dialog.addAction(&window_.commands()[ui::Action::MarkHomework]);
    dialog.setAcceptDrops(true);
    dialog.installEventFilter(this);
}

bool MarkBookController::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    const Delivery delivery = Delivery::of(*drop->mimeData());
    if ((delivery.files.size() == 1 && watched == &window_) ||
        (delivery.files.isEmpty() && !drop->mimeData()->hasText())) {
        return false; // One file may be a word list.
    }
    drop->setDropAction(Qt::CopyAction); // A file manager deletes what it thinks was moved.
    drop->accept();
    if (event->type() == QEvent::Drop) {
        take(delivery);
    }
    return true;
}

void MarkBookController::chooseFiles() {
    QFileDialog* chooser = ui::fileDialog(tr("Open receipts, mail or homework"), &window_);
    chooser->setFileMode(QFileDialog::ExistingFiles);
    connect(chooser, &QFileDialog::filesSelected, this, [this](const QStringList& paths) { take({paths}); });
    chooser->open();
}

void MarkBookController::take(const Delivery& delivery) {
    keeper_->write([delivery, id = bookIdOf(chosenClass())](
                       const MarkStore& store) { return delivery.putInto(store, id); },
                   [this](const Delivery::Outcome& outcome) { showDelivered(outcome); });
}

void MarkBookController::showOnlyCounts(const Delivery::Outcome& outcome) {
    const auto count = [classes = outcome.intake.classes](const MarkStore& store) {
        return MarkStore::Result<int>(waitingIn(store, classes));
    };
    keeper_->read(this, count, [this, outcome](const MarkStore::Result<int>& waiting) {
        const bool wasUnread = window_.withdrawNotice(notice_);
        notice_ = outcome.summary().text;
        noticeHasProblems_ = !outcome.problems.isEmpty() || (wasUnread && noticeHasProblems_);
        if (waiting.value_or(0) > 0) {
            notice_ +=
                u' ' + tr("%n receipt(s) wait for your answer on the Classroom page.", nullptr, *waiting);
        }
        if (noticeHasProblems_) {
            window_.showNotice(
                notice_, tr("To see which could not be marked, paste them again on the Classroom page."));
        } else {
            window_.showNotice(notice_, {}, outcome.summary().tone);
        }
    });
}

void MarkBookController::showDelivered(const Delivery::Outcome& outcome) {
    if (outcome.isEmpty() &&
        !keeper_->followed()) { // On a board, pasting anything else is a slip of the hand.
        return;
    }
    // A lesson may be on a projector that mirrors the screen.
    if (ui::isPresented(&window_) || play_.state().screen == Screen::Lesson) {
        showOnlyCounts(outcome);
        return;
    }
    play_.apply(command::ShowClassroom());
    const std::set<ClassId>& classes = outcome.intake.classes;
    if (!classes.empty() && !classes.contains(bookIdOf(chosenClass()))) {
        play_.apply(command::ChooseClass{*classes.rbegin()});
    }
    keeper_->sayForGood(outcome.summary());
    if (!outcome.problems.isEmpty()) {
        constexpr qsizetype mostListed = 8;
        QStringList lines = outcome.problems.mid(0, mostListed);
        if (outcome.problems.size() > mostListed) {
            lines << tr("Others that could not be marked: %1.").arg(outcome.problems.size() - mostListed);
        }
        ui::tell(&window_, tr("Not everything could be marked"), lines.join(u'\n'));
    }
}

void MarkBookController::eraseBook(const ClassId& lesson, const ClassId& book) {
    keeper_->write([lesson, book](const MarkStore&) { return eraseClass(lesson, book); }, [] {});
}

void MarkBookController::adoptBook(const ClassId& classId) {
    keeper_->write([classId](MarkStore store) { return store.adopt(classId); }, [] {});
}

void MarkBookController::exportBook() {
    std::vector<Table> tables = ui::BookText::tablesOf(*keeper_->book());
    std::string csv = words::toCsv(tables.front());
    exportMarks(window_, ui::ClassroomPage::nameOf(chosenClass()), std::move(tables), std::move(csv),
                [this](const ui::Message& message) { keeper_->say(message); });
}

} // namespace guesswork::desktop
