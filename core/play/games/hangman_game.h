#pragma once

#include "core/hangman/answered_round.h"
#include "core/play/games/game.h"
#include "core/play/games/word_source.h"

namespace guesswork {

class HangmanGame final : public Game {
public:
    HangmanGame(const hangman::Rules& chosen, WordSource source) : rules(chosen), words(std::move(source)) {}

    hangman::Rules rules;      ///< As chosen. A list may overrule them.
    bool wantsDigraphs = true; ///< As chosen: SZ and its like are one tile.
    bool digraphs = true;      ///< In this round. An old save or game code may overrule the choice.
    WordSource words;
    std::optional<words::Topic> wordTopic;
    bool wordIsUnlisted = false;                    ///< It came by a game code, and the deck lacks it.
    bool wordIsEasy = false;                        ///< It was dealt from the easy words alone.
    bool clueIsGiven = false;                       ///< It showed from the start, so it is no help.
    bool dictionaryLacksWord = false;               ///< A setter has insisted on it.
    hangman::Secret typed;                          ///< What a setter has entered so far.
    std::optional<hangman::Round> round;            ///< None while the setter enters the word.
    std::optional<hangman::AnsweredRound> answered; ///< Instead, when the computer guesses.
    std::vector<hangman::Slip> slips;               ///< Of the slippery setter.

    [[nodiscard]] bool playsOwnList() const {
        return words.list && !roles().personSets() && !roles().computerGuesses();
    }
    /// Whether the words of the user's list come one after another.
    [[nodiscard]] bool goesThroughList() const {
        return playsOwnList() && roles().setter == Setter::Computer;
    }
    /// The user's list or the built-in words, whichever is in play.
    [[nodiscard]] const words::ListPointer& list() const;
    [[nodiscard]] text::Alphabet alphabet() const { return list()->alphabet.withDigraphs(digraphs); }
    /// The words of list() that the next round may have.
    [[nodiscard]] words::WordFilter filter() const;
    [[nodiscard]] std::optional<words::Topic> topic() const {
        return playsOwnList() ? std::nullopt : words.topic;
    }
    [[nodiscard]] std::optional<ListInPlay> listInPlay() const;
    /// In every list that has been played, the open one first.
    [[nodiscard]] std::vector<ListPlace> places() const;
    /// The board moves to the place of its list, if that is another.
    void takePlaces(const std::vector<ListPlace>& taken, const Preferences& preferences);
    /// Takes over the present words of a list, if it is the open one.
    void updateList(const words::OwnList& own, const GameContext& context);
    /// Says, until the next move, that a team has guessed a wrong word.
    void refuseWord(const std::string& guessed);

    [[nodiscard]] AnyRules rulesInForce() const override;
    [[nodiscard]] AnyRules chosenRules() const override { return rules; }
    [[nodiscard]] bool hasSecret() const override { return round.has_value(); }
    [[nodiscard]] Outcome outcome() const override;
    [[nodiscard]] int guessCount() const override;
    [[nodiscard]] int pointsForLastGuess() const override;
    [[nodiscard]] bool showsHelp(const Preferences& preferences) const override;
    [[nodiscard]] bool usesClue() const override;
    [[nodiscard]] int triesSpent() const override;
    [[nodiscard]] int stars() const override;
    [[nodiscard]] bool hasHints() const override;
    [[nodiscard]] bool hasWorking() const override { return roles().computerGuesses(); }
    [[nodiscard]] bool canTakeBack() const override;
    [[nodiscard]] bool canTryAgain() const override;
    void tryAgain(int moves, const GameContext& context) override;
    [[nodiscard]] bool accepts(const command::Setup& setup) const override;
    void clearRound() override;
    void deal(const command::Setup& setup, const GameContext& context) override;
    void play(const command::Move& move, const GameContext& context) override;
    void resume() override;
    [[nodiscard]] BoardView view(Frame frame, const Preferences& preferences,
                                 const SolverAnswer* answer) const override;
    [[nodiscard]] std::optional<SolverQuery> query(const Preferences& preferences,
                                                   solver::WordPools& pools) const override;
    [[nodiscard]] SolverQuery hintQuery(solver::WordPools& pools) const override;
    [[nodiscard]] std::optional<Challenge> challenge() const override;
    [[nodiscard]] TeacherView teacherView(const GameContext& context) const override;

private:
    [[nodiscard]] hangman::Rules rulesForNewRound() const;
    [[nodiscard]] std::optional<hangman::View> roundView() const;
    /// The words that the computer may have picked.
    [[nodiscard]] std::shared_ptr<solver::WordPool> pool(solver::WordPools& pools) const;
    /// For hints, and for a person's word. A short list would be as good as the secret.
    [[nodiscard]] std::shared_ptr<solver::WordPool> wholeLanguage(solver::WordPools& pools) const;
    /// Of the open list, with the word that is on the board.
    [[nodiscard]] std::optional<PausedWord> wordInPlay() const;
    void setUp(const command::Setup& setup, Random& random);
    void startWord(const hangman::Rules& under, const words::Entry& entry);
    void startCode(const WordChallenge& code);
    /// Whether the next word depends on how many a new player has won.
    [[nodiscard]] bool dealsFirstWords() const;
    void startFirstWord(Random& random);
    void startDeckWord(const words::WordFilter& chosen, bool showsClue, Random& random);
    void startRound(Random& random);
    void startListWord();
    void setSecret(const command::SetSecret& offer, const SpellCheck& isSpeltRightly);
    void guess(const std::string& letter, const GameContext& context);
    /// Lets the slippery setter change its word before it answers `key`.
    void dodge(text::Key key, solver::WordPool& candidates, Random& random);
    void takeBack();
    /// After a move or a new round: shows the clue if it always shows, and tells the drill how the word
    /// stands.
    void settle(const Preferences& preferences);
    void settleNewRound(const Preferences& preferences);

    // These are not saved.
    std::optional<hangman::Answer> answer_;
    std::optional<hangman::SecretFault> fault_;
    bool showsHint_ = false;
    bool wordIsUnknown_ = false;
    std::string wrongWord_;
};

} // namespace guesswork
