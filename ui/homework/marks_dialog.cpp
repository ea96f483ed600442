#include "ui/homework/marks_dialog.h"

#include "ui/homework/book_text.h"
#include "ui/homework/homework_text.h"
#include "ui/homework/replay_dialog.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"
#include "ui/words/text_table.h"

#include <QDateTime>
#include <QHeaderView>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>

namespace guesswork::ui {
namespace {

constexpr int firstItemColumn = 3; // After the name, the total and the starts.

} // namespace

MarksDialog::MarksDialog(const markbook::Book& book, const markbook::Results& results,
                         markbook::PupilId pupil, QWidget* parent)
    : Dialog(HomeworkText::title(results.homework.title), QDialogButtonBox::NoButton, parent),
      marking_(results.homework), table_(new TextTable("marks", {}, this)), about_(paragraph({}, this)),
      summary_(paragraph({}, this)), note_(paragraph({}, this)) {
    auto* tools = new QHBoxLayout;
    replay_ = addButton(*tools, "replay", tr("Replay the game"));
    move_ = addButton(*tools, "moveReceipt", tr("Move to"));
    remove_ = addButton(*tools, "removeReceipt", tr("Remove the receipt"));
    tools->addStretch();
    undo_ = addButton(*tools, "undoMarks", tr("Undo"));
    undo_->hide();
    remove_->ignoreDoubleClicks();
    undo_->ignoreDoubleClicks();
    auto* whole = new QWidget(this);
    auto* wholeTools = new QHBoxLayout(whole);
    wholeTools->setContentsMargins({});
    export_ = addButton(*wholeTools, "exportHomework", tr("Export…"));
    addButton(*wholeTools, "homeworkMenu", tr("This homework"))->setMenu([this](QMenu& menu) {
        Q_EMIT menuOpening(menu);
    });
    addBesideButtons(whole);
    buttons()->addButton(tr("Close"), QDialogButtonBox::RejectRole)->setAutoDefault(false);

    connect(replay_, &Button::clicked, this, &MarksDialog::replay);
    move_->setMenu([this](QMenu& menu) { offerPupils(menu); });
    connect(remove_, &Button::clicked, this, [this] { Q_EMIT removalWanted(currentLine()->work.receipt); });
    connect(undo_, &Button::clicked, this, &MarksDialog::undoWanted);
    new QShortcut(QKeySequence::Undo, this, this, [this] { Q_EMIT undoWanted(); });
    connect(export_, &Button::clicked, this, &MarksDialog::exportWanted);
    table_->setAccessibleName(tr("Results"));
    table_->setSelectionBehavior(QAbstractItemView::SelectItems);
    table_->horizontalHeader()->setStretchLastSection(false);
    // The key goes on to this dialog, which would press the default button of one that had opened within it.
    connect(table_, &QAbstractItemView::activated, this, &MarksDialog::replay, Qt::QueuedConnection);
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, &MarksDialog::showCurrent);
    about_->setObjectName("aboutReceipt");
    summary_->setObjectName("summary");
    note_->setObjectName("note");
    contents()->addWidget(summary_);
    contents()->addWidget(table_, 1);
    contents()->addWidget(about_);
    contents()->addLayout(tools);
    contents()->addWidget(note_);
    showNote(*note_, {HomeworkText::legend(results.homework) + QStringLiteral("   ") +
                          tr("2×: two starts on that device, under any name."),
                      Tone::Soft});
    makeRoomForChart({72, 42});
    showMarks(book, results);
    const auto theirs =
        std::ranges::find(lines_, pupil, [](const Line& line) { return line.work.receipt.pupil; });
    if (pupil != markbook::nobody) { // If they have not handed in, no other pupil's receipt may be chosen.
        const int line = theirs != lines_.end() ? static_cast<int>(theirs - lines_.begin()) : -1;
        table_->setCurrentIndex(table_->model()->index(line, firstItemColumn));
    }
    table_->setFocus();
}

Button* MarksDialog::addButton(QBoxLayout& layout, const char* name, const QString& caption) {
    auto* button = new Button(name, Button::Look::Plain, this);
    button->setCaption(caption);
    layout.addWidget(button);
    return button;
}

void MarksDialog::showMarks(const markbook::Book& book, const markbook::Results& results) {
    const bool wasEmpty = lines_.empty();
    const int column = std::max(firstItemColumn, table_->currentIndex().column());
    const markbook::ReceiptId current = currentLine() != nullptr ? currentLine()->work.receipt.id : 0;
    table_->showRows(0, {});
    marking_ = markingOf(book, results);
    lines_.clear();
    pupils_.clear();
    QStringList missing;
    for (const markbook::Row& pupil : book.rows) {
        const QString name = toQString(pupil.name);
        pupils_.emplace_back(pupil.id, name);
        for (const markbook::HandedIn& each : results.handedIn) {
            if (each.receipt.pupil == pupil.id) {
                //: A pupil's second receipt. %1 is their name.
                lines_.push_back({each.counts ? name : tr("%1, again").arg(name), each});
            }
        }
        if (lines_.empty() || lines_.back().work.receipt.pupil != pupil.id) {
            missing << name;
        }
    }
    QStringList headers{tr("Pupil"), tr("Found"), tr("Started")};
    for (int item = 0; item < marking_.homework().size(); ++item) {
        headers << HomeworkText::itemName(marking_, item);
    }
    table_->setHeaders(headers);
    table_->showRows(lines_.size(), [this](int down, int across) { return cellAt(down, across); });
    table_->resizeColumnsToContents();
    constexpr qsizetype mostNamed = 40;
    const QString between = missing.join(QString()).contains(u',') // As in "Novak, Ana".
                                ? QStringLiteral("; ")
                                : QStringLiteral(", ");
    QStringList summary{
        missing.isEmpty()
            ? tr("Everyone has handed in.")
            : tr("Not handed in (%1): %2").arg(missing.size()).arg(missing.mid(0, mostNamed).join(between)),
        HomeworkText::hardest(marking_)};
    const auto waiting = std::ranges::count_if(book.doubts, [&](const markbook::Doubt& doubt) {
        return book.columns.at(doubt.column).id == results.homework.id;
    });
    if (waiting > 0) {
        summary.insert(1, tr("Receipts that wait for your answer: %1.").arg(waiting));
    }
    summary.removeAll(QString());
    showNote(*summary_, {book.rows.empty() ? tr("No receipt has come in yet.") : summary.join(u'\n')});
    export_->setEnabled(!lines_.empty());
    const auto same =
        std::ranges::find(lines_, current, [](const Line& line) { return line.work.receipt.id; });
    // If that receipt has gone, none is chosen, so that one more press cannot remove another pupil's.
    const int otherwise = wasEmpty ? 0 : -1;
    const int line = same != lines_.end() ? static_cast<int>(same - lines_.begin()) : otherwise;
    table_->setCurrentIndex(table_->model()->index(line, column));
    showCurrent();
}

void MarksDialog::showMessage(const Message& message, bool canUndo) {
    showNote(*note_, message);
    undo_->setVisible(canUndo);
}

const MarksDialog::Line* MarksDialog::currentLine() const {
    const int row = table_->currentIndex().row();
    return row >= 0 && row < std::ssize(lines_) ? &lines_[row] : nullptr;
}

QString MarksDialog::cellAt(int row, int column) const {
    const homework::Pupil& pupil = lines_.at(row).work.marked;
    switch (column) {
    case 0: return lines_[row].name;
    case 1: return QStringLiteral("%1 / %2").arg(pupil.solved()).arg(marking_.homework().size());
    case 2: return pupil.work.starts > 0 ? QStringLiteral("%1×").arg(pupil.work.starts) : QStringLiteral("–");
    default: return HomeworkText::mark(pupil, column - firstItemColumn);
    }
}

void MarksDialog::showCurrent() {
    const Line* line = currentLine();
    for (Button* button : {replay_, move_, remove_}) {
        button->setEnabled(line != nullptr);
    }
    if (line == nullptr) {
        about_->clear();
        return;
    }
    const markbook::KeptReceipt& receipt = line->work.receipt;
    const QDate day = QDateTime::fromMSecsSinceEpoch(receipt.received / 1000).date();
    //: %2 is a date
    QStringList notes{tr("From “%1”, taken in on %2.")
                          .arg(toQString(receipt.name), QLocale().toString(day, QLocale::ShortFormat)),
                      BookText::starts(line->work.marked.work.starts),
                      line->work.counts ? QString() : tr("Only a pupil’s first receipt counts.")};
    notes.removeAll(QString());
    showNote(*about_, {notes.join(u' ')});
}

void MarksDialog::offerPupils(QMenu& menu) {
    const markbook::KeptReceipt receipt = currentLine()->work.receipt;
    menu.addAction(tr("A new pupil"), this,
                   [this, receipt] { Q_EMIT moveWanted(receipt, markbook::nobody); });
    menu.addSeparator();
    for (const auto& [id, name] : pupils_) {
        if (id != receipt.pupil) {
            const bool hasHandedIn =
                std::ranges::count(lines_, id, [](const Line& line) { return line.work.receipt.pupil; }) > 0;
            menu.addAction(withoutMnemonic(BookText::choice(name, hasHandedIn)), this,
                           [this, receipt, pupil = id] { Q_EMIT moveWanted(receipt, pupil); });
        }
    }
}

void MarksDialog::replay() {
    const Line* line = currentLine();
    if (line == nullptr) {
        return;
    }
    const int item = std::max(0, table_->currentIndex().column() - firstItemColumn);
    const homework::Try& tried = line->work.marked.work.tries.at(item);
    std::vector<homework::Position> positions;
    positions.reserve(tried.moves() + 1);
    for (int moves = 0; moves <= tried.moves(); ++moves) {
        positions.push_back(homework::replay(marking_.homework(), item, tried, moves).value());
    }
    (new ReplayDialog(line->name + QStringLiteral(" · ") + HomeworkText::itemName(marking_, item),
                      std::move(positions), this))
        ->open();
}

} // namespace guesswork::ui
