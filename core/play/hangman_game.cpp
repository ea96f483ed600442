#include "core/play/hangman_game.h"

#include <utility>

namespace guesswork {

std::optional<hangman::View> HangmanState::view() const {
    if (answered) {
        return answered->view();
    }
    return round ? std::optional(round->view()) : std::nullopt;
}

void HangmanState::clearRound() {
    attempt = {};
    round.reset();
    answered.reset();
    wordTopic.reset();
    wordIsUnlisted = false;
    slips.clear();
}

const words::Entry& HangmanState::drawEntry(Random& random) {
    if (!lesson) {
        return *deck.deal(rules, chosenTopic, random);
    }
    if (std::exchange(lessonWordIsSpent, false)) {
        lesson->advance(random);
    }
    return lesson->entry();
}

} // namespace guesswork
