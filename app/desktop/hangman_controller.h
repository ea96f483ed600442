#pragma once

#include "app/desktop/controller.h"
#include "core/hangman/round.h"
#include "core/random.h"
#include "core/words/deck.h"
#include "core/words/lesson.h"

namespace guesswork::ui {
class HangmanPage;
}

namespace guesswork::desktop {

struct HangmanState {
    hangman::Rules rules; ///< As chosen. A list may overrule them.
    words::Deck deck;
    std::optional<words::Lesson> lesson = {}; ///< A list of the user's, played instead of the deck.
    bool lessonWordIsSpent = false;
    std::optional<words::Topic> chosenTopic = {};
    std::optional<words::Topic> wordTopic = {};
    std::optional<hangman::Round> round = {}; ///< None while the setter enters the word.
};

class HangmanController : public Controller<HangmanState> {
public:
    HangmanController(ui::HangmanPage& page, const hangman::Rules& rules, std::string_view language,
                      std::optional<Seed> seed);

    void playList(std::shared_ptr<const words::WordList> list);
    void playBuiltIn(std::string_view language);
    /// Empty while a list of the user's is in play.
    [[nodiscard]] std::string builtInLanguage() const { return lesson() != nullptr ? "" : list().language; }

private:
    void deal() final;
    void moveOn() final;
    void resume() final;
    void guess(const QString& typed);
    void setSecret(const QString& word, const QString& clue, const hangman::Rules& rules);
    void chooseRules(const hangman::Rules& rules);
    void show(const std::optional<hangman::SecretFault>& fault = {});

    /// Null when there is none, or two players set their own words.
    [[nodiscard]] const words::Lesson* lesson() const;
    [[nodiscard]] const words::WordList& list() const;
    [[nodiscard]] hangman::Rules rulesInForce() const;

    ui::HangmanPage& page_;
    Random random_;
    std::optional<hangman::Answer> answer_;
};

} // namespace guesswork::desktop
