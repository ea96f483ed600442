#include "core/play/activities/puzzle_play.h"

#include "core/proof/endless.h"
#include "core/proof/openings.h"

#include <algorithm>

namespace guesswork {

Screen PuzzlePlay::open(const command::OpenPuzzle& wanted, Context& context) {
    const int* number = std::get_if<int>(&wanted.choice);
    const bool isUnsolved = number != nullptr && context.progress.starsOfPuzzle(*number) == 0;
    const bool wasLeft = isUnsolved && opening && opening->puzzle == *number;
    if (number != nullptr && (wanted.withOpening || wasLeft) && startOpening(*number)) {
        return Screen::Opening; // A puzzle that is under way keeps waiting.
    }
    const bool isFresh = makeCurrent(wanted.choice, context) && !game().isInProgress();
    return isUnsolved && isFresh && startOpening(*number) ? Screen::Opening : Screen::Puzzle;
}

bool PuzzlePlay::makeCurrent(const PuzzleChoice& choice, Context& context) {
    const bool isOther = !current || puzzle().choice != choice || puzzle().isOver();
    if (isOther) {
        if (current && game().isInProgress()) {
            setAside.insert(setAside.begin(), *current);
        }
        const auto begun = std::ranges::find(
            setAside, choice, [](const Board& each) { return std::get<PuzzleGame>(each.now).choice; });
        if (begun != setAside.end()) {
            current = *begun;
            setAside.erase(begun);
        } else {
            current = Board{PuzzleGame::chosen(choice, context.progress.endlessLevel(),
                                               context.environment.randomFor(screen(), boardId()))};
            current->game().attempt.id = newAttemptId(context.environment.ids);
        }
        if (setAside.size() > mostSetAside) {
            setAside.pop_back();
        }
    }
    current->resume();
    return isOther;
}

bool PuzzlePlay::startOpening(int number) {
    if (proof::opening::questionsBefore(number).empty()) {
        return false;
    }
    if (!opening || opening->puzzle != number) {
        opening = OpeningView{number};
    }
    return true;
}

Screen PuzzlePlay::answerOpening(const command::OpeningCommand& command, Context& context) {
    const int number = opening->puzzle;
    const auto questions = proof::opening::questionsBefore(number);
    const proof::opening::Question& question = questions.at(opening->question);
    const bool isAnswered = opening->picked == question.rightChoice();
    if (const auto* answer = std::get_if<command::AnswerQuestion>(&command)) {
        if (!isAnswered && answer->choice >= 0 && answer->choice < std::ssize(question.choices)) {
            opening->picked = answer->choice;
            context.effects.cue = answer->choice == question.rightChoice() ? Cue::Hit : Cue::Row;
        }
    } else if (isAnyOf<command::SkipQuestions>(command) || (isAnswered && &question == &questions.back())) {
        opening.reset();
        if (context.progress.starsOfPuzzle(number) > 0) {
            return Screen::Overview;
        }
        makeCurrent(number, context);
        return Screen::Puzzle;
    } else if (isAnswered) {
        opening = OpeningView{number, opening->question + 1};
    }
    return Screen::Opening;
}

bool PuzzlePlay::hasPuzzleInProgress() const {
    return !setAside.empty() || (current && game().isInProgress());
}

void PuzzlePlay::carryOut(const Command& command, Context& context) {
    const PuzzleChoice choice = puzzle().choice;
    const int* number = std::get_if<int>(&choice);
    if (!isNewGame(command)) {
        const bool wasOver = game().isOver();
        current->apply(command, contextFor(boardId(), context));
        if (game().isOver() && !wasOver) {
            record(context);
        }
    } else if (number == nullptr) {
        makeCurrent(choice, context);
    } else if (proof::opensChest(*number)) {
        context.nextScreen = Screen::Overview;
    } else {
        context.nextScreen = open({*number + 1}, context);
    }
}

void PuzzlePlay::record(Context& context) const {
    if (const int* number = std::get_if<int>(&puzzle().choice)) {
        context.achieve(SolvedPuzzle{*number, game().stars()});
        return;
    }
    const int level = puzzle().level.value_or(context.progress.endlessLevel()) + puzzle().changeOfLevel();
    context.achieve(SolvedEndless{game().attempt.id, context.progress.endlessSolved() + 1,
                                  std::clamp(level, proof::endlessLevels.least, proof::endlessLevels.most)});
}

} // namespace guesswork
