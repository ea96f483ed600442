#include "core/play/activities/three_boards.h"

namespace guesswork {

using namespace command;

void ThreeBoards::prepare(Context& context) {
    for (const BoardId id : gameBoards) {
        if (!boards.contains(id)) {
            boards.emplace(id, Board::forRules(infoOf(id).firstRules, context.environment.language));
            dealFirst(id, context);
        } else if (!boards.at(id).isDealt()) {
            send(id, ChooseMode{boards.at(id).game().mode}, context);
        }
    }
}

void ThreeBoards::start(const Start& flags, Context& context) {
    for (const BoardId id : gameBoards) {
        const bool rulesAreChosen = flags.rules && boardFor(*flags.rules) == id;
        const AnyRules rules = rulesAreChosen ? *flags.rules : infoOf(id).firstRules;
        const bool isNew = !boards.contains(id);
        if (isNew && (flags.afresh || rulesAreChosen)) {
            boards.emplace(id, Board::forRules(rules, flags.language));
        }
        if (flags.afresh) {
            send(id, StartAfresh{rules, flags.language}, context);
        } else if (rulesAreChosen && (isNew || rules != boards.at(id).game().chosenRules())) {
            send(id, ChooseRules{rules}, context);
        }
    }
    prepare(context);
    if (flags.languageIsChosen && !hangman().words.list && flags.language != hangman().list()->language) {
        send(BoardId::Hangman, ChooseLanguage{flags.language}, context);
    }
    show(flags.board.value_or(inView));
    if (flags.mode && flags.mode != game().mode) {
        apply(ChooseMode{*flags.mode}, context);
    }
}

bool ThreeBoards::isPrepared() const {
    return std::ranges::all_of(gameBoards,
                               [this](BoardId id) { return boards.contains(id) && boards.at(id).isDealt(); });
}

void ThreeBoards::takePlaces(const std::vector<ListPlace>& places) {
    if (!hasWords() && !places.empty()) {
        boards.emplace(BoardId::Hangman, Board::forRules(infoOf(BoardId::Hangman).firstRules,
                                                         std::string(text::defaultLanguage)));
    }
    if (hasWords()) {
        boards.at(BoardId::Hangman).takePlaces(places);
    }
}

void ThreeBoards::show(BoardId id) {
    if (id != BoardId::Puzzles) {
        inView = id;
        memoInView = isMemo(id) ? id : memoInView;
    }
}

void ThreeBoards::updateList(const words::OwnList& list, Context& context) {
    if (hasWords()) {
        boards.at(BoardId::Hangman).updateList(list, contextFor(BoardId::Hangman, context));
    }
}

std::vector<words::OwnList> ThreeBoards::openLists() const {
    std::vector<words::OwnList> lists;
    if (!hasWords()) {
        return lists;
    }
    const auto& abandoned = boards.at(BoardId::Hangman).abandoned;
    for (const HangmanGame* each : {&hangman(), abandoned ? &std::get<HangmanGame>(*abandoned) : nullptr}) {
        if (each != nullptr && each->words.list) {
            lists.emplace_back(each->words.list->drill.list(), each->words.list->id);
        }
    }
    return lists;
}

BoardId ThreeBoards::boardOf(const Command& command) const {
    if (const auto* toggle = std::get_if<Toggle>(std::get_if<Move>(&command))) {
        const bool isOfWords =
            toggle->option == &Preferences::lowerCase || toggle->option == &Preferences::alwaysShowsClue;
        return isOfWords ? BoardId::Hangman : inView;
    }
    const auto* setup = std::get_if<Setup>(&command);
    if (setup == nullptr) {
        return inView;
    }
    return std::visit(Overloaded{
                          [&](const NewGame&) { return inView; },
                          [&](const ChooseMode&) { return inView; },
                          [](const ChooseRules& choice) { return boardFor(choice.rules); },
                          [](const StartAfresh& start) { return boardFor(start.rules); },
                          [](const PlayCode& code) { return boardFor(rulesOf(code.challenge)); },
                          [](const auto& /*aboutWords*/) { return BoardId::Hangman; },
                      },
                      *setup);
}

void ThreeBoards::carryOut(const Command& command, Context& context) {
    const BoardId id = boardOf(command);
    const auto* setup = std::get_if<Setup>(&command);
    if (setup != nullptr && isAnyOf<PlayCode, PlayList>(*setup)) {
        show(id);
    }
    if (const auto* choice = std::get_if<PlayList>(setup)) {
        playList(*choice, context);
    } else {
        send(id, command, context);
    }
}

void ThreeBoards::playList(const PlayList& choice, Context& context) {
    const bool hasPlayed = hangman().words.hasPlayed(choice.list.id);
    if (hangman().goesThroughList() &&
        hangman().words.isOpen(choice.list.id)) { // It is on the board already.
        updateList(choice.list, context);
    } else {
        send(BoardId::Hangman, choice, context);
    }
    if (choice.fromStart && hasPlayed) {
        send(BoardId::Hangman, RestartList(), context);
    }
}

} // namespace guesswork
