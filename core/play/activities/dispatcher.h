#pragma once

#include "core/play/activities/play_state.h"

namespace guesswork {

/// Carries out one command: it finds the board, the teams or the match that the command is for.
/// match/referee.cpp has the part that concerns a match, and classroom.cpp that for teams and classes.
class Dispatcher {
public:
    Dispatcher(PlayState& state, Environment& environment) : state_(state), environment_(environment) {}

    Effects run(const Command& command) &&;

    void operator()(const command::Move& move);
    void operator()(const command::Undo& /*undo*/) { change(state_.inView).undo(contextOf(state_.inView)); }
    void operator()(const command::NoteSecretSeen& /*note*/) {
        change(state_.inView).noteSecretSeen(contextOf(state_.inView));
    }
    void operator()(const command::NoteCodeShown& /*note*/) {
        change(state_.inView).game().attempt.hasCode = true;
    }
    void operator()(const command::NoteGuessWeighed& /*note*/) {
        change(state_.inView).game().attempt.hinted = true;
    }
    void operator()(const command::TryAgain& again) {
        change(state_.inView).tryAgain(again.move, contextOf(state_.inView));
    }
    void operator()(const command::PlayDaily& daily);
    void operator()(const command::TeamCommand& command);
    void operator()(const command::ClassCommand& command);
    void operator()(const command::MatchCommand& command);
    void operator()(const command::Setup& setup);
    void operator()(const command::ShowBoard& show);
    void operator()(const command::UpdateList& update);
    void operator()(const command::Start& start);

private:
    BoardContext contextOf(BoardId id);
    Board& change(BoardId id);
    void setUp(BoardId id, const command::Setup& setup) { change(id).setUp(setup, contextOf(id)); }
    void achieve(const Achievement& achievement);
    void playList(const command::PlayList& choice);
    void openPuzzle(const command::OpenPuzzle& wanted);
    [[nodiscard]] std::optional<Achievement> achievementOn(BoardId id) const;
    void startBoard(const BoardInfo& info, const command::Start& start);

    void guessWord(const std::string& typed);
    void chooseClass(const std::string& name);

    void startMatch(const MatchPlan& plan, int firstSetter);
    void dealMatchRound();
    /// What New game means in a match: giving up, the next round, or the winner's screen.
    void goOnWithMatch();
    void scoreMatchRound();
    /// Gives the match's board its own rules back.
    void releaseMatchBoard(Mode mode);
    void endMatch(Mode next);

    PlayState& state_;
    Environment& environment_;
    Effects effects_;
};

} // namespace guesswork
