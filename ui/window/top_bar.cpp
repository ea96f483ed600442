#include "ui/window/top_bar.h"

#include "ui/board/frame_text.h"
#include "ui/board/match_text.h"
#include "ui/homework/homework_text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {
namespace {

/// None on the Classroom page.
std::optional<Tab> tabOf(const PageView& view) {
    if (isAnyOf<ClassroomView>(view)) {
        return std::nullopt;
    }
    const auto* code = std::get_if<MemoBoardView>(&view);
    if (isAnyOf<OverviewView, OpeningView>(view) || frameOf(view)->daily ||
        (code != nullptr && code->puzzle)) {
        return Tab::Puzzles;
    }
    return code != nullptr ? Tab::Memo : Tab::Hangman;
}

} // namespace

TopBar::TopBar(const Actions& actions, QWidget* parent)
    : Panel(parent), hangmanTab_(new Button("hangmanTab", Button::Look::Tab, this)),
      memoTab_(new Button("memoTab", Button::Look::Tab, this)),
      puzzlesTab_(new Button("puzzlesTab", Button::Look::Tab, this)),
      homeworkTab_(new Button("homeworkTab", Button::Look::Tab, this)),
      homework_(new Label("homework", 1.15, QFont::DemiBold, this)), scoreboard_(new Scoreboard(this)),
      lesson_(new Button("lesson", Button::Look::Plain, this)),
      present_(new Button("present", Button::Look::Plain, this)),
      classroom_(new Button("classroom", Button::Look::Segment, this)),
      leave_(new Button("leave", Button::Look::Plain, this)),
      help_(new Button("help", Button::Look::Plain, this)),
      sound_(new Button("sound", Button::Look::Segment, this)),
      menu_(new Button("menu", Button::Look::Plain, this)) {
    const auto onClick = [this](Button* button, const std::function<Command()>& command) {
        connect(button, &Button::clicked, this, [this, command] { Q_EMIT commanded(command()); });
    };
    onClick(hangmanTab_, [] { return command::ShowBoard{BoardId::Hangman}; });
    onClick(memoTab_, [this] { return command::ShowBoard{memoInView_}; });
    onClick(puzzlesTab_, [] { return command::ShowBoard{BoardId::Puzzles}; });
    onClick(classroom_, [] { return command::ShowClassroom(); });
    onClick(leave_, [this] { return isLesson_ ? Command(command::ShowClassroom()) : command::PlayFreely(); });
    connect(homeworkTab_, &Button::clicked, this,
            [this] { Q_EMIT homeworkWanted(mapToGlobal(homeworkTab_->geometry().bottomLeft())); });
    connect(present_, &Button::clicked, &actions[Action::Present], &QAction::trigger);
    connect(help_, &Button::clicked, &actions[Action::Help], &QAction::trigger);
    connect(sound_, &Button::clicked, &actions[Action::Sound], &QAction::trigger);
    connect(scoreboard_, &Scoreboard::clicked, this, &TopBar::namesWanted);
    homework_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    lesson_->setMenu([this](QMenu& menu) { Q_EMIT lessonMenuOpening(menu); });
    menu_->setSign(Icon::Menu);
    menu_->setMenu([this](QMenu& menu) { Q_EMIT menuOpening(menu); });
}

void TopBar::showSound(bool on) {
    hasSound_ = true;
    sound_->setChecked(on);
    sound_->setSign(on ? Icon::Sound : Icon::Silence);
}

void TopBar::showTabs(const PageView& view) {
    const Frame* frame = frameOf(view);
    const bool hasTabs = !isPresented(this) && (frame == nullptr || !frame->homework);
    const Picture picture = displayOptionsOf(this).picture;
    const auto show = [&](Button* button, Tab tab, const QString& caption) {
        button->setCaption(caption);
        button->setChecked(tabOf(view) == tab);
        button->setVisible(hasTabs && (tab != Tab::Puzzles || !isLesson_));
    };
    show(hangmanTab_, Tab::Hangman, FrameText::boardName(BoardId::Hangman, picture));
    show(memoTab_, Tab::Memo, tr("Memo"));
    show(puzzlesTab_, Tab::Puzzles, FrameText::boardName(BoardId::Puzzles, picture));
    homeworkTab_->setCaption(tr("Homework"));
    // It is the pupil's, so it is not on a teacher's screens. A match needs the room.
    homeworkTab_->setVisible(offersHomework_ && hasTabs && tabOf(view) && !isLesson_ &&
                             (frame == nullptr || !frame->match));
}

void TopBar::showView(const PageView& view, BoardId memoTab, const Names& usualNames) {
    static const Frame none;
    const Frame& frame = frameOf(view) != nullptr ? *frameOf(view) : none;
    memoInView_ = memoTab;
    isLesson_ = frame.lesson.has_value();
    const auto show = [this](Button* button, const QString& caption, bool shown) {
        button->setCaption(caption);
        button->setVisible(shown && !isPresented(this));
    };
    showTabs(view);
    const bool isClosed = frame.lesson || frame.homework;
    const QString className = frame.lesson ? toQString(frame.lesson->className) : QString();
    show(lesson_, className.isEmpty() ? tr("Lesson") : className, isLesson_);
    show(present_, Actions::text(Action::Present), !frame.match && !frame.homework); // Those need the room.
    show(classroom_, tr("Classroom"), !isClosed);
    show(leave_, isLesson_ ? tr("Leave the lesson") : tr("Leave the homework"), isClosed);
    show(help_, Actions::text(Action::Help), true);
    show(sound_, Actions::text(Action::Sound), hasSound_);
    show(menu_, tr("Menu"), true);
    classroom_->setChecked(isAnyOf<ClassroomView>(view));
    sound_->setToolTip(sound_->accessibleName());
    homework_->say({frame.homework ? HomeworkText::caption(*frame.homework) : QString()});
    homework_->setVisible(frame.homework && !isPresented(this));
    scoreboard_->setVisible(frame.match.has_value());
    if (frame.match) {
        const Match& match = frame.match->match;
        scoreboard_->showScore(MatchText::names(match, usualNames), match.points(),
                               !match.plan.length && !match.showsWinner);
    }
    rearrange();
}

qreal TopBar::usualHeight() const {
    if (!isPresented(this)) {
        return 3.2;
    }
    return scoreboard_->isHidden() ? 0 : 2.8;
}

void TopBar::arrange() {
    const qreal unit = em(this);
    QRectF bar = QRectF(rect()).adjusted(unit * 1.3, 0, -unit * 1.3, 0);
    for (Button* button : {lesson_, present_, classroom_, leave_, help_, sound_, menu_}) {
        button->setMaximumHeight(qRound(unit * 2.3));
    }
    place(homework_, takeLeft(bar, homework_->isHidden() ? 0 : bar.width() * 0.45));
    placeInRow({hangmanTab_, memoTab_, puzzlesTab_, homeworkTab_, nullptr, scoreboard_, nullptr, lesson_,
                present_, classroom_, leave_, help_, sound_, menu_},
               bar, unit * 0.55);
}

void TopBar::paintEvent(QPaintEvent* /*event*/) {
    if (!isPresented(this)) {
        Canvas canvas(this);
        canvas.fillRect(rect(), canvas.theme.card);
        canvas.fillRect(0, height() - 1, width(), 1, canvas.theme.line);
    }
}

} // namespace guesswork::ui
