#include "tests/app/console/run_console.h"

#include <nlohmann/json.hpp>

namespace guesswork::test {
namespace {

using Json = nlohmann::json;
using testing::HasSubstr;

TEST(Explain, PrintsTheStepsOfTheContract) {
    const Json proof =
        Json::parse(cli({"explain", "--rules", "digits", "--json", "1234=1,1", "5678=1,1", "1590=0,1"}).out);
    EXPECT_EQ(proof["steps"][0], Json::parse(R"({"technique": "count-the-pegs", "rows": [1, 2],
        "facts": [{"symbols": "09", "least": 0, "most": 0}],
        "text": "Rows 1 and 2 already hold all four digits. So 0 and 9 are out."})"));
    EXPECT_EQ(proof["steps"][1]["facts"][0], Json::parse(R"({"symbol": "1", "place": 1, "holds": false})"));
    EXPECT_TRUE(proof["solution"].is_null());
    EXPECT_EQ(cli({"explain", "--json"}).out, "{\"steps\": [], \"solution\": null}\n");
}

TEST(Explain, ASuppositionHasStepsOfItsOwnThatEndInTheImpossible) {
    const Json proof = Json::parse(
        cli({"explain", "--rules", "digits", "--json", "9476=1,2", "5426=1,1", "4859=1,1", "1064=1,1"}).out);
    int suppositions = 0;
    for (const Json& step : proof["steps"]) {
        EXPECT_LE(step["facts"].size(), 4);
        EXPECT_EQ(step.contains("suppose"),
                  step["technique"] == "what-if" || step["technique"] == "try-it-out");
        if (step.contains("suppose")) {
            ++suppositions;
            EXPECT_EQ(step["steps"].back()["impossible"], true);
            EXPECT_NE(step["facts"][0], step["suppose"]);
        }
    }
    EXPECT_GT(suppositions, 0);
    EXPECT_THAT(cli({"hint", "--rules", "digits", "9476=1,2", "5426=1,1", "4859=1,1", "1064=1,1"}).out,
                HasSubstr(proof["solution"].get<std::string>()));
}

TEST(Explain, SpeaksEachLanguageWithTheConsolesOwnLetters) {
    EXPECT_THAT(cli({"explain", "YORB=WW-W", "OBGY=WWBW"}).out, testing::EndsWith("Solution: BYGO\n"));
    EXPECT_THAT(cli({"explain", "--language", "hu", "YORB=WW-W"}).out,
                HasSubstr("Az 1. sorban R nem kapott jelet. Tehát R kiesik."));
    EXPECT_THAT(cli({"explain", "--language", "sl", "YORB=WW--"}).out, HasSubstr("R in B nista v rešitvi"));
}

TEST(CourseCommand, PrintsEachPuzzleWithItsNotesAndItsProof) {
    const Json course = Json::parse(cli({"course", "--json"}).out);
    ASSERT_EQ(course.size(), 56);
    Json heap = course[16];
    EXPECT_EQ(heap["rows"][0]["marks"], "0,3");
    EXPECT_EQ(heap["steps"][0]["technique"], "count-the-places");
    EXPECT_EQ(heap["solution"].get<std::string>().size(), 3);
    for (const char* key : {"rows", "steps", "solution"}) {
        heap.erase(key);
    }
    EXPECT_EQ(heap,
              Json::parse(R"({"chapter": 3, "technique": "count-the-places", "pegs": 3, "symbols": "YOR",
        "repeats": false, "marks": "counts", "given": []})"));
    EXPECT_TRUE(std::ranges::any_of(course, [](const Json& puzzle) { return !puzzle["given"].empty(); }));
}

TEST(Explain, RefusesRowsThatCannotBeTrue) {
    expectFault(cli({"explain", "--rules", "digits", "1234=0,0", "5678=1,1", "1290=3,0"}),
                "rows 1, 3 cannot all be true");
    expectFault(cli({"explain", "YORB"}), "row 1 is not of the form GUESS=MARKS");
}

} // namespace
} // namespace guesswork::test
