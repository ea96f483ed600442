#include "core/play/memo_game.h"

namespace guesswork {

memo::View MemoState::view() const {
    if (marked) {
        return marked->view(marksAgree);
    }
    return round ? round->view() : memo::View{rules, {}, Outcome::Playing, {}};
}

void MemoState::clearRound() {
    attempt = {};
    round.reset();
    marked.reset();
    crossed.reset();
}

} // namespace guesswork
