#include "core/play/activities/lesson.h"

namespace guesswork {

using namespace command;

Policy Lesson::ownPolicy() const {
    return {.modes = {Mode::Solo, Mode::ForClass, Mode::Slippery, Mode::Demonstration, Mode::ComputerWatched,
                      Mode::ComputerGuesses},
            .choosesRules = true,
            .playsLists = true,
            .dealsAgain = true,
            .reenters = true,
            .working = true,
            .asksBeforeCodes = true,
            .takingBack = Policy::TakingBack::OnBoard,
            .teacherTools = true,
            .givesUp = true};
}

void Lesson::resume(Context& context) {
    prepare(context);
    if (teams) {
        teams->restartTimer();
        teams->timerIsPaused = true;
    }
}

std::optional<TeamsView> Lesson::teamsView() const {
    if (!teams || !teams->isOn || game().roles().computerGuesses()) {
        return std::nullopt;
    }
    // A slippery word is not yet any one word.
    const bool canGuessWord =
        inView == BoardId::Hangman && game().awaitsGuess() && game().mode != Mode::Slippery;
    return TeamsView{teams->teams,
                     inView,
                     game().awaitsGuess(),
                     teams->secondsLeft,
                     teams->timerIsPaused,
                     canGuessWord,
                     !teams->pointsBeforeReset.empty()};
}

void Lesson::describe(Frame& frame, const Progress& /*progress*/, Day /*today*/) const {
    frame.lesson = {name, showsFlower, teamsView()};
    if (frame.lesson->teams && game().outcome() == Outcome::Won) {
        frame.lesson->finish = teams->lastCreditOf(game().attempt.id);
    }
}

void Lesson::carryOut(const Command& command, Context& context) {
    if (const auto* aboutTeams = std::get_if<TeamCommand>(&command)) {
        manageTeams(*aboutTeams, context);
    } else if (const auto* picture = std::get_if<ChoosePicture>(&command)) {
        showsFlower = picture->flower;
    } else {
        playInTurn(command, context);
    }
}

void Lesson::playInTurn(const Command& command, Context& context) {
    const std::uint64_t round = game().attempt.id;
    const int guesses = game().guessCount();
    const bool hadSecret = game().hasSecret();
    ThreeBoards::carryOut(command, context);
    if (!teamsView()) {
        return;
    }
    if (game().attempt.id != round || game().hasSecret() != hadSecret) {
        teams->restartTimer();
    } else if (game().guessCount() > guesses) {
        teams->score(round, game().pointsForLastGuess());
    } else if (game().guessCount() < guesses) {
        teams->retract(round);
    }
}

void Lesson::manageTeams(const TeamCommand& command, Context& context) {
    if (const auto* chosen = std::get_if<SetTeams>(&command)) {
        if (game().roles().computerGuesses()) {
            send(inView, ChooseMode{Mode::Solo}, context);
        }
        teams = teams.value_or(TeamGame());
        teams->setTeams(chosen->names, chosen->turnSeconds);
    } else if (teams) {
        std::visit(Overloaded{
                       [&](const EndTeams&) { teams->isOn = false; },
                       [&](const ResetTeamScores&) { teams->resetScores(); },
                       [&](const RestoreTeamScores&) { teams->restoreScores(); },
                       [&](const GiveTurn& choice) { teams->giveTurn(choice.team); },
                       [&](const AddPoints& change) { teams->addPoints(change.team, change.points); },
                       [&](const GuessWord& guess) { guessWord(guess.typed, context); },
                       [&](const ToggleTimer&) { teams->toggleTimer(); },
                       [&](const SecondPassed&) {
                           if (const auto view = teamsView(); view && view->timerRuns()) {
                               teams->passSecond();
                           }
                       },
                       [](const SetTeams&) {},
                   },
                   command);
    }
}

/// A right word plays its remaining letters, all for one team, so it scores and is taken back as they would
/// be.
void Lesson::guessWord(const std::string& typed, Context& context) {
    if (const auto view = teamsView(); !view || !view->canGuessWord) {
        return;
    }
    const int team = teams->teams.turn;
    if (const auto letters = hangman().round->lettersLeftIf(typed)) {
        for (const text::Key key : *letters) {
            teams->giveTurn(team);
            playInTurn(GuessLetter{text::textOf(key)}, context);
        }
    } else {
        std::get<HangmanGame>(boards.at(BoardId::Hangman).now).refuseWord(typed);
        teams->giveTurn(team + 1);
        context.effects.cue = Cue::Miss;
    }
}

} // namespace guesswork
