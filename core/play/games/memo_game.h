#pragma once

#include "core/memo/marked_round.h"
#include "core/memo/round.h"
#include "core/play/games/game.h"
#include "core/play/games/notebook.h"

namespace guesswork {

/// The game on either Memo board.
class MemoGame final : public Game {
public:
    explicit MemoGame(const memo::Rules& chosen) : rules(chosen), draft(chosen.pegs) {}

    memo::Rules rules;
    memo::Draft draft;
    Notebook notebook;
    bool isFirstGame = false; ///< Until the player has made two guesses on this board.
    bool hideAsTyped = false;
    std::optional<memo::Round> round;        ///< None while the setter enters the secret.
    std::optional<memo::MarkedRound> marked; ///< Instead, when a person marks the computer's guesses.

    [[nodiscard]] memo::View roundView() const;
    /// Works out whether a person's marks can all be true. Call it after changing the rows of `marked`.
    void checkMarks();

    [[nodiscard]] AnyRules rulesInForce() const override { return rules; }
    [[nodiscard]] bool hasSecret() const override { return round.has_value(); }
    [[nodiscard]] Outcome outcome() const override { return roundView().outcome; }
    [[nodiscard]] int guessCount() const override { return static_cast<int>(roundView().rows.size()); }
    [[nodiscard]] int pointsForLastGuess() const override;
    [[nodiscard]] bool showsHelp(const Preferences& preferences) const override;
    [[nodiscard]] int stars() const override;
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
    [[nodiscard]] bool isDigits() const { return rules.board == memo::Board::Digits; }
    [[nodiscard]] bool isSetting() const { return !round && !marked; }
    [[nodiscard]] bool isComputersTurn() const { return roles().computerGuesses() && !isSetting(); }
    [[nodiscard]] bool masksPegs() const { return !isDigits() && roles().personChallengesPeople(); }
    /// The draft, if it is whole and the rules allow it.
    [[nodiscard]] std::optional<memo::Code> validDraft() const;
    [[nodiscard]] std::optional<int> contradictedRow(const Preferences& preferences) const;
    /// `hasAsked` is whether the last move was refused because it repeated a row.
    void enter(const command::Move& move, const Preferences& preferences, bool hasAsked);
    void check(bool hasAsked);
    void edit(const memo::DraftEdit& change);
    /// Plays the draft, as the secret or as a guess, if it is a valid code.
    void submit();
    void playRound(const command::Move& move);
    void playMarked(const command::Move& move);

    // These are not saved.
    bool marksAgree_ = true;
    std::optional<int> codesShownAt_; ///< The number of rows when the codes that are left were asked for.
    InputError inputError_ = InputError::None;
};

} // namespace guesswork
