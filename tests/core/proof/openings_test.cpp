#include "core/proof/opening_questions.h"
#include "core/text/language.h"
#include "tests/support/play.h"

#include <set>

using namespace guesswork;
using namespace guesswork::proof;
using namespace guesswork::proof::opening;
using test::Play;

namespace {

std::vector<Question> everyQuestion() {
    std::vector<Question> all;
    for (int puzzle = 0; puzzle < courseLength; ++puzzle) {
        std::ranges::copy(questionsBefore(puzzle), std::back_inserter(all));
    }
    return all;
}

/// The secrets that the board leaves possible. A supposition is followed through the first row only, since
/// the second is there to refute it.
std::vector<memo::Code> codesLeftBy(const Question& question) {
    const bool supposes = !question.supposed.empty() && question.about != question.supposed.front();
    std::vector<Fact> facts = question.known;
    std::vector<memo::Row> rows = question.board.rows;
    if (supposes) {
        facts = question.supposed;
        rows.resize(1);
    }
    std::vector<memo::Code> codes = memo::allCodes(question.board.rules);
    std::erase_if(codes, [&](const memo::Code& code) {
        const auto fits = [&](const memo::Row& row) {
            return memo::score(code, row.guess, question.board.rules.marking) == row.marks;
        };
        return !std::ranges::all_of(rows, fits) ||
               !std::ranges::all_of(facts, [&](const Fact& fact) { return fact.isTrueOf(code); });
    });
    return codes;
}

bool follows(const Fact& fact, const std::vector<memo::Code>& codes) {
    return std::ranges::all_of(codes, [&](const memo::Code& code) { return fact.isTrueOf(code); });
}

int sentencesIn(const std::string& text) {
    return static_cast<int>(
        std::ranges::count_if(text, [](char each) { return each == '.' || each == '?'; }));
}

OpeningView openingOf(const Play& play) {
    return std::get<OpeningView>(play.view());
}

void answerRightly(Play& play) {
    const OpeningView view = openingOf(play);
    play.send(command::AnswerQuestion{questionsBefore(view.puzzle).at(view.question).rightChoice()});
    play.send(command::NextQuestion());
}

void solve(Play& play, int number) {
    play.send(command::UseGuess{coursePuzzle(number).puzzle.solution});
    play.send(command::Check());
}

} // namespace

TEST(Openings, OnlyTheRightAnswerFollowsFromTheBoard) {
    for (const Question& question : everyQuestion()) {
        SCOPED_TRACE(question.key);
        ASSERT_EQ(std::ranges::count_if(question.choices, &Choice::isRight), 1);
        const std::vector<memo::Code> codes = codesLeftBy(question);
        ASSERT_FALSE(codes.empty());
        for (const Fact& fact : question.learnt) {
            EXPECT_TRUE(follows(fact, codes));
        }
        for (int choice = 0; choice < std::ssize(question.choices); ++choice) {
            const Choice& offered = question.choices[choice];
            if (const auto claim = question.claimOf(choice)) {
                EXPECT_EQ(follows(*claim, codes), offered.isRight) << choice;
            } else if (const auto* heap = std::get_if<memo::Marks>(&offered.reply)) {
                const memo::Marks earned =
                    memo::score(*question.board.top, question.board.rows[0].guess, memo::Marking::Counts);
                EXPECT_EQ(*heap == earned, offered.isRight) << choice;
            }
        }
    }
}

TEST(Openings, EveryChapterAndEveryNewRuleHasQuestions) {
    std::set<std::string> seen;
    for (int puzzle = 0; puzzle < courseLength; ++puzzle) {
        const memo::Rules rules = coursePuzzle(puzzle).rules;
        std::set<std::string> taught;
        for (const Question& question : questionsBefore(puzzle)) {
            taught.emplace(question.key.substr(0, question.key.find('.')));
        }
        const std::map<std::string, bool> has{{"heap", rules.marking == memo::Marking::Counts},
                                              {"digits", rules.board == memo::Board::Digits},
                                              {"repeats", rules.repeats}};
        for (const auto& [rule, applies] : has) {
            const bool isNew = applies && seen.insert(rule).second;
            EXPECT_EQ(taught.erase(rule) == 1, isNew) << rule << " in puzzle " << puzzle;
        }
        EXPECT_EQ(taught.size(), puzzle % puzzlesPerChapter == 0 ? 1U : 0U) << puzzle;
    }
}

TEST(Openings, TheGuideSaysAtMostTwoShortSentencesInEveryLanguage) {
    for (const Question& question : everyQuestion()) {
        std::vector<std::optional<int>> answers(question.choices.size() + 1);
        for (int choice = 0; choice < std::ssize(question.choices); ++choice) {
            answers[choice] = choice;
        }
        for (const std::optional<int> picked : answers) {
            const Speech english = speechFor(question, picked, "en");
            const std::string said = english.text + (picked ? "" : ' ' + english.question);
            EXPECT_LE(sentencesIn(said), 2) << said;
            EXPECT_LE(std::ranges::count(said, ' '), 22) << said;
            for (const std::string& language : text::languageCodes()) {
                const Speech speech = speechFor(question, picked, language);
                EXPECT_EQ((speech.text + speech.question).find('{'), std::string::npos) << speech.text;
                EXPECT_EQ(speech.text == english.text, language == "en") << speech.text;
            }
        }
    }
}

TEST(Openings, AQuestionWaitsForItsRightAnswerAndTheLastLeadsToThePuzzle) {
    Play play;
    play.send(command::OpenPuzzle{0});
    play.send(command::AnswerQuestion{2});
    play.send(command::NextQuestion());
    EXPECT_EQ(openingOf(play), (OpeningView{0, 0, 2}));
    answerRightly(play);
    play.restart();
    play.send(command::ShowOverview());
    play.send(command::OpenPuzzle{0});
    EXPECT_EQ(openingOf(play), (OpeningView{0, 1}));
    for (std::size_t left = questionsBefore(0).size() - 1; left > 0; --left) {
        answerRightly(play);
    }
    solve(play, 0);
    EXPECT_EQ(play.state.progress.starsOfPuzzle(0), 3);
}

TEST(Openings, ANewRuleIsTaughtOnTheWayFromThePuzzleBeforeAndOnlyOnce) {
    Play play;
    play.send(command::OpenPuzzle{firstWithDigits - 1});
    solve(play, firstWithDigits - 1);
    play.send(command::NewGame());
    EXPECT_EQ(openingOf(play).puzzle, firstWithDigits);
    play.send(command::SkipQuestions());
    play.send(command::ShowOverview());
    play.send(command::OpenPuzzle{firstWithDigits});
    EXPECT_EQ(play.state.screen, Screen::Puzzle);
}

TEST(Openings, APuzzleWithOnlyANoteIsInProgressAlsoWhileItIsSetAside) {
    Play play;
    play.send(command::OpenPuzzle{0});
    play.send(command::SkipQuestions());
    EXPECT_FALSE(play.state.hasGameInProgress());
    play.send(command::CrossOut{0});
    EXPECT_TRUE(play.state.hasGameInProgress());
    play.send(command::OpenPuzzle{1});
    EXPECT_TRUE(play.state.hasGameInProgress());
    play.send(command::OpenPuzzle{0});
    EXPECT_EQ(play.state.screen, Screen::Puzzle);
}

TEST(Openings, QuestionsThatAreAskedForAgainLeaveTheWaitingPuzzleAlone) {
    Play play;
    play.send(command::OpenPuzzle{0});
    play.send(command::SkipQuestions());
    solve(play, 0);
    play.send(command::NewGame());
    play.send(command::CrossOut{0});
    const MemoBoardView waiting = play.memo();
    play.send(command::OpenPuzzle{0, true});
    EXPECT_FALSE(openingOf(play).leadsToPuzzle);
    while (play.state.screen == Screen::Opening) {
        answerRightly(play);
    }
    EXPECT_EQ(play.state.screen, Screen::Overview);
    play.send(command::OpenPuzzle{1});
    EXPECT_EQ(play.memo().notes, waiting.notes);
}
