#pragma once

#include "app/desktop/controller.h"
#include "app/desktop/thinker.h"
#include "app/desktop/word_pool.h"
#include "core/hangman/answered_round.h"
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
    std::optional<hangman::Round> round = {};            ///< None while the setter enters the word.
    std::optional<hangman::AnsweredRound> answered = {}; ///< Instead, when the computer guesses.
    std::vector<ui::Slip> slips = {};                    ///< Of the slippery setter.

    [[nodiscard]] std::optional<hangman::View> view() const;
    [[nodiscard]] Outcome outcome() const { return view().value_or(hangman::View{}).outcome; }
    [[nodiscard]] bool hasMoves() const {
        return round ? round->hasMoves() : answered && answered->hasMoves();
    }
    void clearRound();
};

class HangmanController : public Controller<HangmanState> {
public:
    HangmanController(ui::HangmanPage& page, const hangman::Rules& rules, std::string_view language,
                      std::optional<Seed> seed);

    void playList(std::shared_ptr<const words::WordList> list);
    void playBuiltIn(std::string_view language);
    /// Empty while a list of the user's is in play.
    [[nodiscard]] std::string builtInLanguage() const { return playsOwnList() ? "" : list()->language; }

private:
    void connectReasoning();
    void deal() final;
    void moveOn() final;
    void resume() final;
    void guess(const QString& typed);
    /// Lets the slippery setter change its word before it answers `key`.
    void dodge(text::Key key);
    void setSecret(const QString& word, const QString& clue, const hangman::Rules& rules);
    void chooseRules(const hangman::Rules& rules);
    void show();

    [[nodiscard]] bool isPersonsWord() const;
    [[nodiscard]] bool playsOwnList() const { return table()->lesson && !isPersonsWord(); }
    /// Whether the words of the user's list come one after another.
    [[nodiscard]] bool isLesson() const { return table()->lesson && table().mode() == ui::Mode::Solo; }
    [[nodiscard]] const std::shared_ptr<const words::WordList>& list() const;
    [[nodiscard]] hangman::Rules rulesInForce() const;
    const std::shared_ptr<WordPool>& pool();
    const std::optional<ui::WordReasoning>& reasoning();

    ui::HangmanPage& page_;
    Random random_;
    std::optional<hangman::Answer> answer_;
    std::optional<hangman::SecretFault> fault_;
    bool showsWorking_ = false;
    bool showsHint_ = false;
    std::shared_ptr<WordPool> pool_;
    Thinker<WordEnquiry, ui::WordReasoning> thinker_;
};

} // namespace guesswork::desktop
