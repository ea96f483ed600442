#include "core/formats/json_fields.h"
#include "core/formats/records/kept_sheets.h"
#include "core/sheets/making.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"
#include "core/words/selection.h"

#include <gmock/gmock.h>

#include <set>

namespace guesswork::test {
namespace {

using sheets::SheetKind;
using sheets::WordTask;
using testing::IsSupersetOf;
using testing::SizeIs;
using testing::UnorderedElementsAreArray;

constexpr std::array everyTask{WordTask::FillIn, WordTask::WordBank, WordTask::Anagrams,
                               WordTask::WordSearch};

sheets::Order orderOfWords(int count, Seed seed, WordTask task = WordTask::FillIn,
                           const char* language = "en") {
    return {{.kind = SheetKind::Words, .rules = hangman::Rules::classic(), .count = count, .task = task},
            seed,
            words::builtInWords(language)};
}

sheets::Sheet sheetFor(const sheets::Order& order) {
    return sheets::makeSheet(order).value().sheet;
}

std::vector<std::string> answersTo(const sheets::Order& order) {
    std::vector<std::string> answers;
    for (const words::FillIn& word : sheetFor(order).words) {
        answers.push_back(word.word);
    }
    return answers;
}

TEST(Sheets, EachTaskHasTheSameWordsInAnOrderOfItsOwn) {
    for (Seed seed = 0; seed < 60; ++seed) {
        const int count = 3 + static_cast<int>(seed % 4);
        std::set<std::vector<std::string>> orders;
        for (const WordTask task : everyTask) {
            const auto answers = answersTo(orderOfWords(count, seed, task));
            EXPECT_THAT(answers, UnorderedElementsAreArray(answersTo(orderOfWords(count, seed))));
            EXPECT_FALSE(task == WordTask::WordBank && std::ranges::is_sorted(answers, text::sortsBefore));
            orders.insert(answers);
        }
        EXPECT_THAT(orders, SizeIs(everyTask.size())) << seed;
    }
}

TEST(Sheets, PickedWordsComeFirstAndChanceAddsTheRest) {
    sheets::Order order = orderOfWords(3, 1);
    order.picked = {0, 14, 17};
    std::vector<std::string> wanted;
    wanted.reserve(order.picked.size());
    for (const int entry : order.picked) {
        wanted.push_back(order.list->entries.at(entry).word);
    }
    for (order.seed = 0; order.seed < 20; ++order.seed) {
        order.choices.count = 3;
        EXPECT_THAT(answersTo(order), UnorderedElementsAreArray(wanted));
        order.choices.count = 8;
        const auto more = answersTo(order);
        EXPECT_THAT(std::set(more.begin(), more.end()), testing::AllOf(SizeIs(8), IsSupersetOf(wanted)));
        order.choices.count = 2;
        EXPECT_THAT(answersTo(order), testing::AllOf(SizeIs(2), testing::IsSubsetOf(wanted)));
    }
    order.choices.rules = hangman::Rules::penjat();
    order.choices.count = 3;
    EXPECT_THAT(answersTo(order), testing::Each(SizeIs(hangman::penjatLetters)));
}

TEST(Sheets, TheLabelFollowsTheTasksAndNotTheirLooks) {
    sheets::Order order = orderOfWords(10, 5);
    const std::string label = sheetFor(order).label;
    order.choices.paper = sheets::Paper::Letter;
    order.choices.lowerCase = true;
    EXPECT_EQ(sheetFor(order).label, label);
    std::set<std::string> labels{sheetFor(orderOfWords(10, 6)).label};
    for (const WordTask task : everyTask) {
        labels.insert(sheetFor(orderOfWords(10, 5, task)).label);
    }
    EXPECT_THAT(labels, SizeIs(5));
}

TEST(Sheets, AWordSearchHasPicturesForInfantsOrIfEveryWordHasOne) {
    const auto pictures = [](const sheets::Order& order) {
        return std::ranges::count_if(sheetFor(order).words,
                                     [](const words::FillIn& word) { return !word.clue.empty(); });
    };
    sheets::Order order = orderOfWords(2, 1, WordTask::WordSearch);
    const words::WordList list{
        "en", order.list->alphabet, {}, {{"cat", "🐈 It purrs"}, {"dog", "🐕"}, {"ant", "Small"}}};
    order.list = words::listOfEntries(list, {0, 1}, {});
    EXPECT_EQ(pictures(order), 2);
    order.list = words::listOfEntries(list, {0, 2}, {});
    EXPECT_EQ(pictures(order), 0);
    order.choices.lowerCase = true;
    EXPECT_EQ(pictures(order), 1);
}

std::vector<sheets::Sheet> sheetsOfEveryKind() {
    std::vector<sheets::Sheet> all;
    all.reserve(everyTask.size());
    for (const WordTask task : everyTask) {
        all.push_back(sheetFor(orderOfWords(4, 2, task, "hu")));
    }
    const words::ListPointer list = words::builtInWords("hu");
    all.push_back(sheetFor({{.rules = memo::rulesNamed("digits").value(), .count = 2}, ~Seed(), list}));
    all.push_back(sheetFor({{.kind = SheetKind::Boards, .rules = hangman::Rules::penjat()}, 1, list}));
    return all;
}

TEST(KeptSheets, ComeBackAsTheyWere) {
    for (sheets::Sheet& sheet : sheetsOfEveryKind()) {
        sheet.writing.capitals[U'i'] = U'İ';
        const sheets::Sheet read = saving::readSheetCopy(saving::toSheetCopy(sheet)).value();
        EXPECT_TRUE(read.choices == sheet.choices && read.writing == sheet.writing &&
                    read.keys == sheet.keys);
        EXPECT_TRUE(read.seed == sheet.seed && read.label == sheet.label && read.puzzles == sheet.puzzles);
        ASSERT_EQ(read.words.size(), sheet.words.size());
        for (std::size_t index = 0; index < read.words.size(); ++index) {
            EXPECT_EQ(read.words[index].shown, sheet.words[index].shown);
            EXPECT_EQ(read.words[index].jumbled, sheet.words[index].jumbled);
        }
        EXPECT_EQ(saving::toSheetCopy(read), saving::toSheetCopy(sheet));
    }
}

TEST(KeptSheets, ACopyThatLacksAValueOrIsNewerIsRefused) {
    for (const sheets::Sheet& sheet : sheetsOfEveryKind()) {
        const saving::Json whole = saving::parse(saving::toSheetCopy(sheet));
        const saving::Json values = whole.flatten();
        for (const auto& [path, value] : values.items()) {
            saving::Json damaged = whole;
            damaged[saving::Json::json_pointer(path)] = nullptr;
            EXPECT_FALSE(saving::readSheetCopy(damaged.dump())) << path;
        }
        saving::Json newer = whole;
        newer["guesswork-sheet"] = 2;
        EXPECT_FALSE(saving::readSheetCopy(newer.dump()));
    }
}

TEST(KeptSheets, TheOldestGoWhenThereAreTooManyAndPrintingAgainRenewsOne) {
    saving::Rows rows{{"sheet-newer", {R"({"guesswork-sheet":2})"}}};
    sheets::Sheet sheet = sheetFor(orderOfWords(1, 1));
    const auto keep = [&](std::size_t number, std::int64_t now) {
        sheet.subject = std::to_string(number);
        for (const saving::RowChange& change : saving::keeping(sheet, now, rows).changes) {
            if (change.after) {
                rows[change.name] = *change.after;
            } else {
                rows.erase(change.name);
            }
        }
    };
    for (std::size_t number = 0; number < saving::mostKeptSheets; ++number) {
        keep(number, static_cast<std::int64_t>(number));
    }
    keep(0, 1000);
    keep(999, 1001);
    const auto kept = saving::readKeptSheets(rows);
    ASSERT_THAT(kept, SizeIs(saving::mostKeptSheets));
    EXPECT_EQ(kept[0].subject + kept[1].subject + kept.back().subject, "99902");
    EXPECT_TRUE(rows.contains("sheet-newer"));
}

} // namespace
} // namespace guesswork::test
