#include "core/proof/course.h"
#include "core/proof/prover.h"
#include "core/proof/question.h"
#include "core/text/language.h"
#include "tests/core/proof/proof_checker.h"

#include <set>

namespace guesswork::test {
namespace {

using namespace proof;

/// Each peg of each row, each key of the tray, each hole and each box.
std::vector<Pointing> everyClick(const memo::Rules& rules, const std::vector<memo::Row>& rows) {
    std::vector<Pointing> clicks;
    for (const Fact& statement : allStatements(rules)) {
        clicks.push_back({statement.symbol, statement.place});
        clicks.push_back({.place = statement.place.value_or(0)});
        for (int row = 0; row < std::ssize(rows); ++row) {
            if (statement.place && statement.isTrueOf(rows[row].guess)) {
                clicks.push_back({statement.symbol, statement.place, row});
            }
        }
    }
    return clicks;
}

void expectSound(const Reply& reply, const CoursePuzzle& content) {
    const auto isTrue = [&content](const Fact& fact) { return fact.isTrueOf(content.puzzle.solution); };
    if (reply.isRight()) {
        EXPECT_TRUE(std::ranges::all_of(reply.step.facts, isTrue));
        EXPECT_THAT(reply.step.facts, testing::Contains(reply.claim));
    } else if (reply.example) {
        EXPECT_FALSE(reply.claim.isTrueOf(*reply.example));
        EXPECT_NE(*reply.example, content.puzzle.solution);
        for (const int row : reply.step.rows) {
            EXPECT_FALSE(
                solver::contradictedRow(content.rules, {&content.puzzle.rows.at(row), 1}, *reply.example));
        }
    } else if (reply.kind == Reply::Kind::Misread || reply.kind == Reply::Kind::Denied) {
        EXPECT_FALSE(isTrue(reply.claim));
    }
}

void expectWords(const Reply& reply, const memo::Rules& rules) {
    for (const std::string& language : text::languageCodes()) {
        const Wording wording(language, rules);
        const std::string said = reply.isRight() ? wording.conclusion(reply.step) : wording.objection(reply);
        EXPECT_THAT(said, testing::EndsWith("."));
        EXPECT_EQ(said.find_first_of("{}#"), std::string::npos) << said;
    }
}

TEST(Question, OnlyWhatIsTrueIsPraisedAndEveryOtherClickHasItsReason) {
    std::set<Reply::Kind> kinds;
    std::set<std::pair<Reply::Kind, Argument>> worded;
    for (int number = 0; number < courseLength; number += 3) {
        SCOPED_TRACE(number);
        const CoursePuzzle content = coursePuzzle(number);
        const auto& [rules, puzzle, given] = content;
        Notes notes(rules, given);
        for (const Step& step : proveFrom(rules, puzzle.rows, given)) {
            const Fact& asked = askedFact(step);
            EXPECT_EQ(replyTo({asked.symbol, asked.place}, step, rules, puzzle.rows, notes).step, step);
            EXPECT_TRUE(replyTo({asked.symbol, asked.place}, step, rules, puzzle.rows, notes).isRight());
            for (const Pointing& click : everyClick(rules, puzzle.rows)) {
                const Reply reply = replyTo(click, step, rules, puzzle.rows, notes);
                kinds.insert(reply.kind);
                expectSound(reply, content);
                if (worded.emplace(reply.kind, reply.step.argument).second) {
                    expectWords(reply, rules);
                }
            }
            notes.add(step.facts);
        }
    }
    EXPECT_EQ(kinds.size(), static_cast<int>(Reply::Kind::Beside) + 1);
}

TEST(Question, AWrongPegIsToldItsOwnMark) {
    const memo::Rules rules;
    const auto rows = rowsOf(rules, {{"YORB", "BW--"}});
    const Step step = nextHint(rules, rows, Notes(rules)).value();
    const Wording wording("en", rules);
    EXPECT_EQ(wording.prompt(step) + ' ' + wording.question(step),
              "A black mark means “right place”. So which peg in row 1 must be in the right place?");
    EXPECT_EQ(spelt(wording.objection(replyTo({1, 1, 0}, step, rules, rows, Notes(rules))), rules),
              "In row 1, O has a white mark.");
    EXPECT_TRUE(replyTo({0}, step, rules, rows, Notes(rules)).isRight());
}

TEST(Question, APegOfAnotherRowIsJudgedByItsOwnPlace) {
    const memo::Rules rules{.pegs = 3};
    const auto rows = rowsOf(rules, {{"YRO", "W-W"}, {"OBG", "BB-"}});
    const Step step{.rows = {1}, .facts = {Fact::at(1, 0), Fact::at(3, 1)}};
    EXPECT_TRUE(replyTo({1, 0, 1}, step, rules, rows, Notes(rules)).isRight());
    EXPECT_EQ(replyTo({1, 2, 0}, step, rules, rows, Notes(rules)).kind, Reply::Kind::Misread);
}

} // namespace
} // namespace guesswork::test
