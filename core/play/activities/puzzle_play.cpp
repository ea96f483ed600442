#include "core/play/activities/puzzle_play.h"

namespace guesswork {

void PuzzlePlay::open(const PuzzleChoice& choice, Context& context) {
    if (!current || puzzle().choice != choice || puzzle().isOver()) {
        current = Board{PuzzleGame::chosen(choice, context.environment.randomFor(screen(), boardId()))};
        current->game().attempt.id = newAttemptId(context.environment.ids);
    }
    current->resume();
}

void PuzzlePlay::carryOut(const Command& command, Context& context) {
    const PuzzleChoice choice = puzzle().choice;
    const int* number = std::get_if<int>(&choice);
    if (!isNewGame(command)) {
        current->apply(command, contextFor(boardId(), context));
        if (number != nullptr && game().isOver()) {
            context.achieve(SolvedPuzzle{*number, game().stars()});
        }
    } else if (number == nullptr) {
        open(choice, context);
    } else if (*number + 1 < proof::courseLength) {
        open(*number + 1, context);
    } else {
        context.wantsOverview = true;
    }
}

} // namespace guesswork
