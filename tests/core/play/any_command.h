#pragma once

#include "tests/support/any.h"
#include "tests/support/play.h"

/// Random commands for property tests. They take no notice of the policy.
namespace guesswork::test {

/// Two lists, one of them also as it is after an edit.
inline words::OwnList anyList(Random& random) {
    static const std::vector lists{listOf("Pets", {"cat", "dog", "hen"}, "kept"),
                                   listOf("Pets", {"ant", "cat", "hen", "bee"}, "kept"),
                                   listOf("Long", {"banana", "tomato"})};
    return anyOf(lists, random);
}

inline command::Setup anySetup(BoardId board, Random& random) {
    using namespace command;
    std::vector<Setup> setups{NewGame(), NewGame(), ChooseMode{anyOf(allModes, random).mode},
                              ChooseMode{anyOf(allModes, random).mode}};
    if (board == BoardId::Hangman) {
        setups.insert(setups.end(),
                      {ChooseRules{hangman::Rules::classic(3 + random.below(3))},
                       ChooseRules{hangman::Rules::penjat()}, ChooseTopic{random.below(3)},
                       PlayList{anyList(random)}, PlayList{anyList(random)}, RestartList(),
                       RepeatWords{{0, random.below(2) + 1}}, wordCode("banana"),
                       ChooseEasyWords{random.below(2) == 0}, ChooseDigraphs{random.below(2) == 0},
                       ChooseLanguage{random.below(2) == 0 ? "hu" : "en"}});
    } else if (board == BoardId::Digits) {
        setups.emplace_back(memoCode("1234"));
    } else {
        setups.insert(setups.end(), {ChooseRules{memo::Rules{3, 4, true, memo::Marking::Counts, 4}},
                                     memoCode("YORB", "memo")});
    }
    return anyOf(setups, random);
}

inline command::Move anyWordMove(Random& random) {
    using namespace command;
    const char letter = "abcdeghmnot"[random.below(11)];
    if (random.below(3) > 0) {
        return GuessLetter{letter == 'n' && random.below(2) == 0 ? "ny" : std::string(1, letter)};
    }
    return anyOf<std::vector<Move>>({ShowClue(), ShowHint(), TypeSecret{{"banana", "fruit"}},
                                     TypeSecret{{"cat", ""}}, SetSecret{hangman::Rules::classic()},
                                     SetSecret{hangman::Rules::penjat()},
                                     AnswerLetter{static_cast<text::Key>(letter - 'a' + 'A'), {}},
                                     ChooseLength{{5}}, ChooseLength{{2, 3}}, Proceed(), ReenterSecret()},
                                    random);
}

inline command::Move anyMemoMove(const memo::Rules& rules, Random& random) {
    using namespace command;
    using enum memo::DraftEdit::Kind;
    const auto symbol = static_cast<memo::Symbol>(random.below(rules.symbols));
    const memo::Code code = memo::randomCode(rules, random);
    return anyOf<std::vector<Move>>({UseGuess{code},
                                     UseGuess{code},
                                     UseGuess{code},
                                     Check{code},
                                     Check{code},
                                     Check{code},
                                     memo::DraftEdit{Add, symbol},
                                     memo::DraftEdit{Backspace},
                                     memo::DraftEdit{CopyLastRow},
                                     CrossOut{symbol},
                                     AddMark{memo::Mark::White},
                                     AddMark(),
                                     ReopenRow{random.below(3)},
                                     ShowHint(),
                                     Review{0},
                                     CycleNote{proof::Fact::at(symbol, random.below(rules.pegs))},
                                     Toggle{&Preferences::warns},
                                     Toggle{&Preferences::confirmRows},
                                     Proceed(),
                                     ReenterSecret()},
                                    random);
}

inline command::Move anyGuessersMove(const Game& game, Random& random) {
    const AnyRules rules = game.rulesInForce();
    const auto* memoRules = std::get_if<memo::Rules>(&rules);
    return memoRules != nullptr ? anyMemoMove(*memoRules, random) : anyWordMove(random);
}

/// One for the activity in view.
inline Command anyCommandInActivity(const Play& play, Random& random) {
    using namespace command;
    const int kind = random.below(100);
    if (kind < 12) {
        return anySetup(play.state.activity()->boardId(), random);
    }
    if (kind < 22) {
        return anyOf<std::vector<Command>>(
            {Undo(), Undo(), TakeBack(), TakeBack(), GiveUp(), RevealSecret(), NoteSecretSeen(),
             NoteCodeShown(), NoteGuessWeighed(), Toggle{&Preferences::showsWorking},
             Toggle{&Preferences::lowerCase}, Toggle{&Preferences::alwaysShowsClue}, ShowCodes(),
             UpdateList{anyList(random)}, TryAgain{random.below(2)}},
            random);
    }
    if (kind < 28) {
        return anyOf<std::vector<Command>>({SetTeams{{"Ants", "", ""}}, SetTeams{{"", ""}}, EndTeams(),
                                            ResetTeamScores(), RestoreTeamScores(), GiveTurn{1},
                                            AddPoints{random.below(3), random.below(2) == 0 ? 1 : -1},
                                            GuessWord{"banana"}, ChoosePicture{random.below(2) == 0}},
                                           random);
    }
    return anyGuessersMove(play.game(), random);
}

} // namespace guesswork::test
