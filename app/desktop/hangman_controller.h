#pragma once

#include "app/desktop/controller.h"
#include "core/hangman/round.h"
#include "core/random.h"
#include "core/words/deck.h"

namespace guesswork::ui {
class HangmanPage;
}

namespace guesswork::desktop {

struct HangmanState {
    hangman::Rules rules;
    words::Deck deck;
    std::optional<words::Topic> chosenTopic = {};
    std::optional<words::Topic> wordTopic = {};
    std::optional<hangman::Round> round = {}; ///< None while the setter enters the word.
};

class HangmanController : public Controller<HangmanState> {
public:
    HangmanController(ui::HangmanPage& page, const hangman::Rules& rules,
                      std::shared_ptr<const words::WordList> words, std::optional<Seed> seed);

private:
    void deal() final;
    void resume() final;
    void guess(const QString& typed);
    void setSecret(const QString& word, const QString& clue, const hangman::Rules& rules);
    void chooseRules(const hangman::Rules& rules);
    void show(const std::optional<hangman::SecretFault>& fault = {});

    ui::HangmanPage& page_;
    Random random_;
    std::optional<hangman::Answer> answer_;
};

} // namespace guesswork::desktop
