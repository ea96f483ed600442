#include "core/play/activities/puzzle_play.h"

#include "core/proof/endless.h"

#include <algorithm>

namespace guesswork {

bool PuzzlePlay::isBegun() const {
    if (!current || puzzle().isOver()) {
        return false;
    }
    const PuzzleGame& now = puzzle();
    return now.attempt.hinted || now.wrongAnswers > 0 || !now.notebook.facts.empty() ||
           now.draft.holes().count(std::nullopt) < now.rules.pegs;
}

void PuzzlePlay::open(const PuzzleChoice& choice, Context& context) {
    if (!current || puzzle().choice != choice || puzzle().isOver()) {
        if (isBegun()) {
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
        open(choice, context);
    } else if (proof::opensChest(*number)) {
        context.wantsOverview = true;
    } else {
        open(*number + 1, context);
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
