// The dispatcher's part for teams and classes.
#include "core/play/activities/dispatcher.h"

namespace guesswork {

using namespace command;

void Dispatcher::operator()(const TeamCommand& command) {
    std::optional<TeamGame>& teams = state_.teams;
    if (const auto* chosen = std::get_if<SetTeams>(&command)) {
        if (const Roles& roles = state_.game().roles(); !roles.teamsCanPlay()) {
            setUp(state_.inView, ChooseMode{roles.personChallengesPeople() ? Mode::ForClass : Mode::Solo});
        }
        teams = teams.value_or(TeamGame());
        teams->setTeams(chosen->names, chosen->turnSeconds);
    } else if (teams) {
        std::visit(Overloaded{
                       [&](const EndTeams&) { teams.reset(); },
                       [&](const ResetTeamScores&) { teams->resetScores(); },
                       [&](const GiveTurn& choice) { teams->giveTurn(choice.team); },
                       [&](const AddPoints& change) { teams->addPoints(change.team, change.points); },
                       [&](const GuessWord& guess) { guessWord(guess.typed); },
                       [&](const ToggleTimer&) { teams->toggleTimer(); },
                       [&](const SecondPassed&) {
                           if (const auto view = state_.teamsView(); view && view->timerRuns()) {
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
void Dispatcher::guessWord(const std::string& typed) {
    if (const auto view = state_.teamsView(); !view || !view->canGuessWord) {
        return;
    }
    auto& game = std::get<HangmanGame>(change(BoardId::Hangman).now);
    const int team = state_.teams->teams.turn;
    if (const auto letters = game.round->lettersLeftIf(typed)) {
        for (const text::Key key : *letters) {
            state_.teams->giveTurn(team);
            (*this)(Move(GuessLetter{text::textOf(key)}));
        }
    } else {
        game.refuseWord(typed);
        state_.teams->giveTurn(team + 1);
        effects_.cue = Cue::Miss;
    }
}

void Dispatcher::operator()(const ClassCommand& command) {
    const std::string old = state_.className;
    std::visit(Overloaded{
                   [&](const ChooseClass& choice) {
                       if (choice.name != old) {
                           chooseClass(choice.name);
                       }
                   },
                   [&](const RenameClass& choice) {
                       if (!choice.name.empty() && !state_.otherClasses.contains(choice.name)) {
                           state_.className = choice.name;
                       }
                   },
                   [&](const RemoveClass&) {
                       if (!old.empty()) {
                           chooseClass({});
                           state_.otherClasses.erase(old);
                       }
                   },
               },
               command);
}

/// The list in play stays, and goes to where the other class has come in it.
void Dispatcher::chooseClass(const std::string& name) {
    SchoolClass next = std::exchange(state_.otherClasses[name], {});
    state_.otherClasses.erase(name);
    Board& board = change(BoardId::Hangman);
    auto& game = std::get<HangmanGame>(board.now);
    const std::optional<OpenList> open = game.words.list;
    const bool wasLesson = game.goesThroughList();
    if (wasLesson) {
        game.clearRound();
    }
    game.words.closeList();
    state_.otherClasses[std::exchange(state_.className, name)] = {
        std::exchange(state_.teams, std::move(next.teams)),
        std::exchange(game.words.closedLists, std::move(next.lists))};
    if (open) {
        game.words.open(words::OwnList(open->drill.list(), open->id),
                        environment_.random.at(BoardId::Hangman));
    }
    if (wasLesson) {
        setUp(BoardId::Hangman, ChooseMode{game.mode});
    }
    board.abandoned.reset(); // It holds the other class's place in the lists.
    if (state_.teams) {
        state_.teams->restartTimer();
        state_.teams->timerIsPaused = true;
    }
}

} // namespace guesswork
