#include "ui/puzzles/puzzle_overview.h"

#include "core/play/daily.h"
#include "ui/painting/canvas.h"
#include "ui/puzzles/puzzle_buttons.h"
#include "ui/puzzles/puzzle_text.h"
#include "ui/puzzles/today_panel.h"
#include "ui/widgets/arrow_group.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/strings.h"

#include <QClipboard>
#include <QGuiApplication>

namespace guesswork::ui {
namespace {

Label* leftLabel(const char* name, qreal size, QFont::Weight weight, QWidget* parent) {
    auto* label = new Label(name, size, weight, parent);
    label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return label;
}

} // namespace

PuzzleOverview::PuzzleOverview(QWidget* parent)
    : Panel(parent), today_(new TodayPanel(this)), course_(leftLabel("course", 1.3, QFont::Bold, this)),
      endless_(leftLabel("endless", 1.3, QFont::Bold, this)) {
    setObjectName("overview");
    connect(today_, &TodayPanel::commanded, this, &PuzzleOverview::commanded);
    for (int number = 0; number < proof::courseLength; ++number) {
        if (number % proof::puzzlesPerChapter == 0) {
            chapters_ << leftLabel("chapter", 1.05, QFont::Medium, this);
        }
        stops_ << new CourseStop(number, this);
        connect(stops_.back(), &Pressable::clicked, this,
                [this, number] { Q_EMIT commanded(command::OpenPuzzle{number}); });
    }
    (new ArrowGroup(this))->setMembers({stops_.begin(), stops_.end()});
    addEndless(memo::Board::Colours);
    addEndless(memo::Board::Digits);
}

void PuzzleOverview::addEndless(memo::Board board) {
    EndlessKind kind{board, leftLabel("kind", 1.05, QFont::Medium, this), {}};
    for (const solver::NamedDifficulty& level : solver::difficulties) {
        auto* button = new Button("", Button::Look::Plain, this);
        button->setObjectName(
            (board == memo::Board::Digits ? QStringLiteral("digits.") : QStringLiteral("colours.")) +
            toQString(level.name));
        connect(button, &Button::clicked, this, [this, board, &level] {
            Q_EMIT commanded(command::OpenPuzzle{EndlessPuzzle{board, level.difficulty}});
        });
        kind.levels << button;
    }
    kinds_ << kind;
}

void PuzzleOverview::showView(const OverviewView& view) {
    today_->showView(view);
    course_->say({tr("Learn to crack codes")});
    for (int chapter = 0; chapter < chapters_.size(); ++chapter) {
        chapters_[chapter]->say({PuzzleText::chapterName(chapter)});
    }
    for (int number = 0; number < stops_.size(); ++number) {
        stops_[number]->showStars(view.progress.starsOfPuzzle(number), view.progress.nextPuzzle() == number,
                                  chapters_[number / proof::puzzlesPerChapter]->text());
    }
    endless_->say({tr("More puzzles")});
    for (const EndlessKind& kind : std::as_const(kinds_)) {
        kind.name->say({PuzzleText::boardName(kind.board)});
        for (int level = 0; level < kind.levels.size(); ++level) {
            kind.levels[level]->setCaption(PuzzleText::levelName(solver::difficulties.at(level).difficulty));
            kind.levels[level]->setAccessibleDescription(kind.name->text());
        }
    }
    rearrange();
}

void PuzzleOverview::arrangeEndless() {
    const qreal unit = em(this);
    const qreal gap = unit * 0.25;
    QRectF area = inset(endlessCard_, unit * 0.5);
    const qreal share = area.height() / static_cast<qreal>(kinds_.size());
    for (const EndlessKind& kind : std::as_const(kinds_)) {
        QRectF part = takeTop(area, share);
        place(kind.name, takeTop(part, unit * 1.7).adjusted(unit * 0.2, 0, 0, 0));
        const qreal tall = std::min(unit * 2.8, part.height() / static_cast<qreal>(kind.levels.size()) - gap);
        for (Button* level : kind.levels) {
            place(level, takeTop(part, tall, gap));
        }
    }
}

void PuzzleOverview::arrange() {
    const qreal unit = em(this);
    const qreal gap = unit * 0.6;
    QRectF area = rect();
    place(today_, takeRight(area, std::max(unit * 14, area.width() * 0.24), gap));
    endlessCard_ = takeRight(area, std::max(unit * 11, area.width() * 0.18), gap);
    courseCard_ = area;
    place(endless_, takeTop(endlessCard_, unit * 2.1));
    place(course_, takeTop(courseCard_, unit * 2.1));
    QRectF lines = courseCard_.adjusted(unit * 0.8, unit * 0.4, -unit * 0.4, -unit * 0.2);
    const qreal tall = lines.height() / static_cast<qreal>(chapters_.size());
    for (int chapter = 0; chapter < chapters_.size(); ++chapter) {
        QRectF line = takeTop(lines, tall);
        place(chapters_[chapter], takeLeft(line, unit * 14).adjusted(0, 0, 0, -std::min(tall * 0.28, unit)));
        const qreal wide = line.width() / proof::puzzlesPerChapter;
        for (int step = 0; step < proof::puzzlesPerChapter; ++step) {
            place(stops_[chapter * proof::puzzlesPerChapter + step], takeLeft(line, wide));
        }
    }
    arrangeEndless();
    update();
}

void PuzzleOverview::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(courseCard_);
    canvas.card(endlessCard_);
}

} // namespace guesswork::ui
