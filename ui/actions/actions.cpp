#include "ui/actions/actions.h"

#include <QMenu>

namespace guesswork::ui {
namespace {

/// What decides whether an action is offered.
struct Situation {
    Policy policy = {.hints = false};
    bool presented = false;
    bool isClassroom = false;
    bool isLesson = false;
    bool isWord = false;
    bool hasSecret = false;
    bool isGuessingCode = false;
    bool hasDigitRows = false;
    bool hasListToKeep = false;
    bool teamsPlay = false;
    bool canRestorePoints = false;
    bool hasClass = false;
};

struct Declaration {
    const char* text;
    bool (*isOffered)(const Situation&);
    QKeyCombination keys = {};
    bool isSwitch = false;
};

bool always(const Situation& /*now*/) {
    return true;
}

bool inClassroom(const Situation& now) {
    return now.isClassroom;
}

bool withTeacherTools(const Situation& now) {
    return now.policy.teacherTools;
}

/// These show the words of a list.
bool inPrivate(const Situation& now) {
    return (now.policy.playsLists || now.isClassroom) && !now.presented;
}

/// In the order of Action.
const auto& declarations() {
    using Now = const Situation&;
    static const auto all = std::to_array<Declaration>({
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "How to play"), always, Qt::Key_F1},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "New game"), always, Qt::CTRL | Qt::Key_N},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Back to my last game"),
         [](Now now) { return now.policy.dealsAgain; }, Qt::CTRL | Qt::Key_Z},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Hint"), [](Now now) { return now.policy.hints; },
         Qt::Key_F2},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Show working"),
         [](Now now) { return now.policy.working; }, Qt::Key_F3},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Small letters: a b c"),
         [](Now now) { return now.isWord; },
         {},
         true},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Always show the clue"),
         [](Now now) { return now.isWord && now.policy.playsLists; },
         {},
         true},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Confirm each row"),
         [](Now now) { return now.hasDigitRows; },
         {},
         true},
        {"", always, Qt::CTRL | Qt::Key_1},
        {"", always, Qt::CTRL | Qt::Key_2},
        {"", always, Qt::CTRL | Qt::Key_3},
        {"", always, Qt::CTRL | Qt::Key_4},
        //: A verb: show it full screen, to a class
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Present"), always, Qt::Key_F5},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Teacher’s window"), withTeacherTools, Qt::Key_F6},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Show this game’s code…"),
         [](Now now) { return now.policy.teacherTools && now.hasSecret; }},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Enter a game code…"), withTeacherTools},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Weigh a guess…"),
         [](Now now) { return now.policy.teacherTools && now.isGuessingCode; }, Qt::Key_F4},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Compare strategies…"),
         [](Now now) { return now.policy.teacherTools && !now.isWord; }},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Play in teams…"),
         [](Now now) {
             return now.isClassroom || now.isLesson || (now.presented && now.policy.teacherTools);
         }},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Final scores…"), [](Now now) { return now.teamsPlay; }},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Bring the points back"),
         [](Now now) { return now.canRestorePoints; }},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "New class…"), inClassroom},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Rename…"), [](Now now) { return now.hasClass; }},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Remove…"), [](Now now) { return now.hasClass; }},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Worksheets…"), inClassroom},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Set homework…"), inClassroom},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Paste receipts"),
         [](Now now) { return now.isClassroom || now.policy.teacherTools; }, Qt::CTRL | Qt::Key_V},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Back up…"), inClassroom},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Restore…"), inClassroom},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Open a file…"), always, Qt::CTRL | Qt::Key_O},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Type or paste a list…"), inPrivate},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "My lists…"), inPrivate},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Keep this list"),
         [](Now now) { return now.hasListToKeep; }},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Statistics…"),
         [](Now now) { return !now.presented && !now.isLesson; }},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Sound"), always, {}, true},
        {QT_TRANSLATE_NOOP("guesswork::ui::Actions", "Quit"), always, Qt::CTRL | Qt::Key_Q},
    });
    static_assert(std::tuple_size_v<decltype(all)> == static_cast<std::size_t>(Action::Quit) + 1);
    return all;
}

Situation situationOf(const PageView& view, bool presented) {
    Situation now{.presented = presented};
    if (const Frame* frame = frameOf(view)) {
        now.policy = frame->policy;
        now.isLesson = frame->lesson.has_value();
        now.teamsPlay = frame->lesson && frame->lesson->teams;
        now.canRestorePoints = now.teamsPlay && frame->lesson->teams->canRestorePoints;
    }
    std::visit(Overloaded{
                   [&](const HangmanBoardView& word) {
                       const bool isSlippery = word.frame.mode == Mode::Slippery;
                       now.isWord = true;
                       now.hasSecret = word.round && !word.isAnswered() &&
                                       (!isSlippery || word.round->outcome != Outcome::Playing);
                       now.hasListToKeep = word.list && !word.list->isKept;
                   },
                   [&](const MemoBoardView& code) {
                       now.hasSecret = !code.setting && !code.marking;
                       now.isGuessingCode = code.isGuessing();
                       now.hasDigitRows = code.isDigits() && !code.puzzle;
                   },
                   [&](const ClassroomView& room) {
                       now.isClassroom = true;
                       now.hasClass = !room.classes.at(room.chosen).id.empty();
                       now.hasListToKeep = room.list && !room.list->isKept;
                   },
                   [](const OverviewView&) {},
                   [](const OpeningView&) {},
               },
               view);
    return now;
}

} // namespace

const Frame* frameOf(const PageView& view) {
    if (const auto* word = std::get_if<HangmanBoardView>(&view)) {
        return &word->frame;
    }
    const auto* code = std::get_if<MemoBoardView>(&view);
    return code != nullptr ? &code->frame : nullptr;
}

Actions::Actions(QWidget& window) : QObject(&window) {
    for (const Declaration& declared : declarations()) {
        auto* action = new QAction(this);
        action->setCheckable(declared.isSwitch);
        if (declared.keys.key() != Qt::Key_unknown) {
            action->setShortcut(declared.keys);
            action->setAutoRepeat(false);
            window.addAction(action);
        }
        actions_ << action;
    }
}

QString Actions::text(Action action) {
    return tr(declarations().at(static_cast<int>(action)).text);
}

void Actions::on(Action action, const QObject* receiver, const std::function<void()>& carryOut) const {
    connect(&(*this)[action], &QAction::triggered, receiver, carryOut);
}

void Actions::addTo(QMenu& menu, std::initializer_list<Action> listed) const {
    for (const Action action : listed) {
        if (QAction& item = (*this)[action]; item.isEnabled()) {
            item.setText(text(action)); // The language may have changed.
            menu.addAction(&item);
        }
    }
}

void Actions::offerFor(const PageView& view, bool presented) {
    const Situation now = situationOf(view, presented);
    if (const auto* word = std::get_if<HangmanBoardView>(&view)) {
        (*this)[Action::SmallLetters].setChecked(word->alphabet.writing.lowerCase);
        (*this)[Action::AlwaysShowClue].setChecked(word->alwaysShowsClue);
    } else if (const auto* code = std::get_if<MemoBoardView>(&view)) {
        (*this)[Action::ConfirmRows].setChecked(code->confirmRows);
    }
    for (int index = 0; index < actions_.size(); ++index) {
        actions_[index]->setEnabled(declarations().at(index).isOffered(now));
    }
}

} // namespace guesswork::ui
