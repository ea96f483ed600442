#include "core/play/activities/free_play.h"

namespace guesswork {

Policy FreePlay::ownPolicy() const {
    return {.modes = {Mode::Solo, Mode::Slippery, Mode::ComputerGuesses, Mode::ComputerWatched},
            .choosesRules = true,
            .playsLists = true,
            .dealsAgain = true,
            .reenters = true,
            .working = true,
            .takingBack = Policy::TakingBack::InTeachersWindow,
            .teacherTools = true,
            .givesUp = true,
            .givesStars = true};
}

void FreePlay::dealFirst(BoardId id, Context& context) {
    if (id == BoardId::Hangman) {
        send(id, command::StartEasy(), context);
    } else {
        ThreeBoards::dealFirst(id, context);
    }
}

void FreePlay::launch(const command::Start& flags, Context& context) {
    std::vector<BoardId> unplayed;
    for (const BoardId id : {BoardId::Colours, BoardId::Digits}) {
        if (!boards.contains(id)) {
            unplayed.push_back(id);
        }
    }
    start(flags, context);
    for (const BoardId id : unplayed) {
        std::get<MemoGame>(boards.at(id).now).isFirstGame = true;
    }
    // The usual language of the words waits for the end of a game.
    if (!hangman().words.list && flags.language != hangman().list()->language && !hangman().isInProgress()) {
        send(BoardId::Hangman, command::ChooseLanguage{flags.language}, context);
    }
}

} // namespace guesswork
