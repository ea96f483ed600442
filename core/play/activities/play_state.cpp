#include "core/play/activities/play_state.h"

#include <algorithm>
#include <utility>

namespace guesswork {

using namespace command;

Effects PlayState::apply(const Command& command, Environment& environment) {
    date = environment.today();
    Context context{environment, progress, date};
    if (std::holds_alternative<Move>(command)) { // A first move must not land on yesterday's board.
        settleScreen(context);
    }
    std::visit(Overloaded{
                   [&](const Start& flags) { start(flags, context); },
                   [&](const Navigation& way) { navigate(way, context); },
                   [&](const UpdateList& update) { updateList(update.list, context); },
                   [&](const ClassCommand& aboutClass) {
                       if (screen == Screen::Classroom) {
                           classes.apply(aboutClass, environment.ids);
                       }
                   },
                   [&](const OpeningCommand& answer) {
                       if (screen == Screen::Opening) {
                           screen = puzzle.answerOpening(answer, context);
                       }
                   },
                   [&](const auto&) { sendToActivity(command, context); },
               },
               command);
    settleScreen(context); // The command may have come back to a game of the day.
    if (isOnPuzzlesTab(screen)) {
        puzzlesTab = screen;
    }
    return std::move(context.effects);
}

/// Turns the day over, and goes where the activity leads.
void PlayState::settleScreen(Context& context) {
    if (screen == Screen::Today) {
        today.followDate(context);
    }
    screen = std::exchange(context.nextScreen, std::nullopt).value_or(screen);
}

void PlayState::sendToActivity(const Command& command, Context& context) {
    switch (screen) {
    case Screen::Free: freePlay.apply(command, context); break;
    case Screen::Today: today.apply(command, context); break;
    case Screen::Puzzle: puzzle.apply(command, context); break;
    case Screen::Match: matches.front().apply(command, context); break;
    case Screen::Homework: assignment->apply(command, context); break;
    case Screen::Lesson:
        classes.change(context.environment.ids, [&](Lesson& lesson) { lesson.apply(command, context); });
        break;
    case Screen::Overview:
    case Screen::Opening:
    case Screen::Classroom: break;
    }
}

const Activity* PlayState::activity() const {
    switch (screen) {
    case Screen::Free: return &freePlay;
    case Screen::Today: return &today;
    case Screen::Puzzle: return &puzzle;
    case Screen::Match: return &matches.front();
    case Screen::Lesson: return classes.lesson();
    case Screen::Homework: return &*assignment;
    case Screen::Overview:
    case Screen::Opening:
    case Screen::Classroom: break;
    }
    return nullptr;
}

const ThreeBoards& PlayState::openBoards() const {
    if (screen == Screen::Lesson) {
        return *classes.lesson();
    }
    return freePlay;
}

void PlayState::start(const Start& flags, Context& context) {
    context.environment.language = flags.language;
    const bool isForTwo = flags.mode == Mode::TwoPlayers && flags.board != BoardId::Puzzles;
    Start forFreePlay = flags;
    if (flags.lesson || isForTwo) { // The choices are for that activity.
        forFreePlay = {flags.language};
    }
    freePlay.launch(forFreePlay, context);
    for (MatchPlay& waiting : matches) {
        waiting.resume();
    }
    if (flags.lesson) {
        classes.chosen = *flags.lesson;
        Start forLesson = flags;
        forLesson.afresh = false; // A seed must not cost a class its rules and its list.
        classes.change(context.environment.ids, [&](Lesson& lesson) { lesson.start(forLesson, context); });
        openLesson(context);
    } else if (isForTwo) {
        const BoardId usual = screen == Screen::Match ? matches.front().boardId() : freePlay.inView;
        playTwo({flags.board.value_or(usual), flags.names, flags.rules, flags.afresh}, context);
    } else if (flags.board == BoardId::Puzzles) {
        screen = flags.afresh ? Screen::Overview : puzzlesTab;
    } else if (flags.board || flags.mode || flags.afresh) {
        screen = Screen::Free;
    } else if (screen == Screen::Lesson && classes.lessons.contains(classes.chosen)) {
        openLesson(context);
    } else if (screen == Screen::Lesson) {
        screen = Screen::Classroom;
    }
}

void PlayState::navigate(const Navigation& way, Context& context) {
    std::visit(Overloaded{
                   [&](const ShowBoard& show) { showBoard(show.board, context); },
                   [&](const PlayFreely& wanted) {
                       screen = Screen::Free;
                       freePlay.show(wanted.board.value_or(freePlay.inView));
                       if (wanted.guesser && wanted.guesser != freePlay.game().roles().guesser) {
                           freePlay.apply(ChooseMode{wanted.guesser == Guesser::Person
                                                         ? Mode::Solo
                                                         : Mode::ComputerGuesses},
                                          context);
                       }
                   },
                   [&](const ShowOverview&) { screen = Screen::Overview; },
                   [&](const ShowClassroom&) { screen = Screen::Classroom; },
                   [&](const OpenLesson& wanted) {
                       if (wanted.withoutClass) {
                           classes.chosen.clear();
                       }
                       openLesson(context);
                   },
                   [&](const PlayTwo& wanted) { playTwo(wanted, context); },
                   [&](const OpenHomework& wanted) { openHomework(wanted); },
                   [&](const OpenPuzzle& wanted) { screen = puzzle.open(wanted, context); },
                   [&](const PlayDaily& daily) {
                       if (const DailyGame wanted{daily.day.value_or(date), daily.board};
                           today.canOpen(wanted, progress, date)) {
                           today.open(wanted, context);
                           screen = Screen::Today;
                       }
                   },
                   [](const NoteDate&) {},
               },
               way);
}

/// A tab or its shortcut. A lesson has tabs of its own, and homework has none.
void PlayState::showBoard(BoardId board, Context& context) {
    if (screen == Screen::Lesson) {
        classes.change(context.environment.ids, [board](Lesson& lesson) { lesson.show(board); });
    } else if (screen == Screen::Homework) {
        return;
    } else if (board != BoardId::Puzzles) {
        screen = Screen::Free;
        freePlay.show(board);
    } else {
        const bool isStale =
            puzzlesTab == Screen::Today && today.inView.first != date && today.game().isOver();
        screen = isStale ? Screen::Overview : puzzlesTab;
    }
}

void PlayState::playTwo(const PlayTwo& wanted, Context& context) {
    if (wanted.board == BoardId::Puzzles) {
        return;
    }
    std::erase_if(matches, [](const MatchPlay& each) { return each.match.showsWinner; });
    const auto waiting = std::ranges::find_if(matches, [&](const MatchPlay& each) {
        const MatchPlan& plan = each.match.plan;
        return plan.has(wanted.board) && (!wanted.rules || plan.games == std::vector{*wanted.rules});
    });
    if (waiting != matches.end() && !wanted.afresh) {
        std::rotate(matches.begin(), waiting, waiting + 1);
        matches.front().resume();
    } else {
        // One on another board waits too, with its rules and a half-typed secret.
        std::erase_if(matches, [&wanted](const MatchPlay& each) {
            return !each.hasStarted() && each.match.plan.has(wanted.board);
        });
        matches.resize(std::min(matches.size(), mostWaitingMatches));
        const MatchPlan plan{{Seat{wanted.names[0]}, Seat{wanted.names[1]}},
                             {wanted.rules.value_or(infoOf(wanted.board).firstRules)}};
        matches.emplace(matches.begin())->start(plan, 0, context);
    }
    screen = Screen::Match;
}

void PlayState::openLesson(Context& context) {
    classes.change(context.environment.ids, [&](Lesson& lesson) { lesson.resume(context); });
    screen = Screen::Lesson;
}

void PlayState::openHomework(const OpenHomework& wanted) {
    // The moves in this window may be ahead of those that the disk could take.
    if (!assignment || !assignment->isOf(*wanted.homework, wanted.work.name)) {
        const Preferences chosen{.confirmRows = assignment && assignment->board().preferences.confirmRows,
                                 .lowerCase = wanted.homework->look.lowerCase};
        assignment.emplace(wanted.homework, wanted.work);
        assignment->restore(assignment->item(), {}, chosen);
    }
    screen = Screen::Homework;
}

/// An edit is to the list itself, so it reaches whoever has that list in use.
void PlayState::updateList(const words::OwnList& list, Context& context) {
    freePlay.updateList(list, context);
    const auto isThisList = [&list](const words::OwnList& open) { return open.id.isSameList(list.id); };
    for (auto& [id, lesson] : classes.lessons) {
        if (std::ranges::any_of(lesson->openLists(), isThisList)) {
            auto updated = std::make_shared<Lesson>(*lesson);
            updated->updateList(list, context);
            lesson = std::move(updated);
        }
    }
}

void PlayState::take(const RecordNews& news) {
    for (const auto& [id, changed] : news.lessons) {
        // At a launch no class is known yet, and the Start command prepares the one that was in view.
        const bool isInView =
            screen == Screen::Lesson && id == classes.chosen && classes.lessons.contains(id);
        if (changed) {
            classes.lessons[id] = changed;
        } else {
            classes.lessons.erase(id);
        }
        if (isInView && (!changed || !changed->isPrepared())) {
            screen = Screen::Classroom;
        }
    }
    if (news.places) {
        freePlay.takePlaces(*news.places);
    }
    if (news.work && assignment) {
        assignment->takeWork(*news.work);
    }
}

PageView PlayState::view(const SolverAnswer* answer) const {
    if (const Activity* inView = activity()) {
        return std::visit([](auto&& board) -> PageView { return std::forward<decltype(board)>(board); },
                          inView->view(answer, progress, date));
    }
    if (screen == Screen::Classroom) {
        return classes.view();
    }
    if (screen == Screen::Opening) {
        OpeningView questions = *puzzle.opening;
        questions.leadsToPuzzle = progress.starsOfPuzzle(questions.puzzle) == 0;
        return questions;
    }
    OverviewView overview{progress, date};
    for (const auto& [daily, board] : today.boards) {
        if (board.game().isOver()) {
            overview.finishedHere.insert(daily);
        } else if (today.isUnderWay(daily)) {
            overview.underWay.insert(daily);
        }
    }
    return overview;
}

bool PlayState::hasGameInProgress() const {
    const auto isInProgress = [](const auto& each) { return each.second.game().isInProgress(); };
    const auto isUnderWay = [](const MatchPlay& each) {
        return each.hasStarted() && !each.match.showsWinner;
    };
    return std::ranges::any_of(freePlay.boards, isInProgress) ||
           std::ranges::any_of(today.boards, isInProgress) || std::ranges::any_of(matches, isUnderWay) ||
           puzzle.hasPuzzleInProgress();
}

} // namespace guesswork
