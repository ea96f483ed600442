#include "core/formats/homework/homework_file.h"
#include "core/formats/homework/receipt.h"
#include "core/formats/records/owners.h"
#include "core/formats/saves/words_file.h"
#include "core/records/marking.h"
#include "core/words/reading/reading.h"
#include "core/zip_file.h"
#include "tests/support/play.h"
#include "tests/support/test_files.h"

#include <sstream>

namespace guesswork::test {
namespace {

using namespace homework;

Receipt receiptIn(const std::string& bracketed) {
    return readReceipt(bracketed.substr(1));
}

std::string pageAround(const std::string& file) {
    return "<!DOCTYPE html><html " + std::string(pageAttribute) + "><script " + std::string(fileElementId) +
           '>' + file + "</script></html>";
}

std::string packageAround(const std::string& page, std::string_view name = packagedPage) {
    const std::array<std::pair<std::string, std::string_view>, 1> parts{{{std::string(name), page}}};
    return zipped(parts).value();
}

/// The title, the name, the starts, and for each item its answer, whether it was found, and its cost.
std::string summaryOf(const Homework& set, const Work& work) {
    std::string summary = set.title + ", " + work.name + ", " + std::to_string(work.starts) + ':';
    const Pupil pupil = mark(set, work).value();
    for (int item = 0; item < set.size(); ++item) {
        summary += ' ' + set.answer(item) + (pupil.marks[item].outcome == Outcome::Won ? '+' : '-') +
                   std::to_string(pupil.marks[item].cost);
    }
    return summary;
}

TEST(HomeworkFile, ItsIdIsThatOfTheTaskWhateverItIsCalledAndHoweverItLooks) {
    const Homework pets = petsHomework();
    Homework renamed{"Pets </script>", true, pets.items, pets.serial};
    renamed.look = {.flower = true, .lowerCase = true};
    const std::string file = toHomeworkFile(renamed);
    EXPECT_EQ(file.find('<'), std::string::npos);
    const Homework read = readHomeworkFile(file).value();
    EXPECT_EQ(read.id, pets.id);
    EXPECT_EQ(read.title, renamed.title);
    EXPECT_EQ(read.look, renamed.look);
    EXPECT_NE(petsHomework(false).id, pets.id);
    EXPECT_NE(petsHomework(true, 2).id, pets.id);
}

TEST(HomeworkFile, APageAndAPackageHoldTheSameHomework) {
    const ScratchFolder folder;
    const std::string file = toHomeworkFile(petsHomework());
    const std::string page = pageAround(file);
    for (const std::string& bytes : {page, "<!-- saved from a site -->\r\n" + page, packageAround(page)}) {
        EXPECT_EQ(*readHomeworkFile(bytes).value().file, file);
        EXPECT_TRUE(isHomeworkFile(folder.write("renamed.dat", bytes)));
        EXPECT_EQ(readHomeworkFile(bytes.substr(0, bytes.size() / 2)).error(), FileFault::Damaged);
    }
    for (const std::string& bytes : {std::string("<html><p>cat"), packageAround("cat", "list.txt")}) {
        EXPECT_EQ(readHomeworkFile(bytes).error(), FileFault::NotHomework);
        EXPECT_FALSE(isHomeworkFile(folder.write("other.dat", bytes)));
    }
    EXPECT_EQ(words::readFile(folder.write("week.html", page)).error().reason,
              words::ImportFault::Reason::Homework);
}

TEST(HomeworkFile, CarriesTheLastFortyThatItReplaced) {
    std::string file = sample("homework-1/words.guesswork");
    std::vector ids{readHomeworkFile(file)->id};
    for (Seed week = 1; week <= mostReplaced + 1; ++week) {
        const std::vector<Homework> before = readAllHomework(file).value();
        EXPECT_EQ(readHomeworkFile(*before.back().file)->id, ids.back());
        EXPECT_EQ(before.back().answer(0), readHomeworkFile(sample("homework-1/words.guesswork"))->answer(0));
        file = toHomeworkFile(petsHomework(true, week), before);
        ids.insert(ids.begin(), petsHomework(true, week).id);
    }
    ids.pop_back();
    const std::vector<Homework> all = readAllHomework(file).value();
    EXPECT_TRUE(std::ranges::equal(all, ids, {}, &Homework::id));
    EXPECT_EQ(toHomeworkFile(all.front(), all), file); // Saving it again replaces nothing.
    EXPECT_EQ(*all.front().file, toHomeworkFile(all.front()));
}

TEST(HomeworkFile, ReplacedHomeworkIsSmallAndKeepsTheAccentsOfItsWords) {
    const std::array old{sentOut(Words{hangman::Rules::classic(), listOf("", {"café", "øre"}).words})};
    const std::string file = toHomeworkFile(petsHomework(), old);
    EXPECT_LT(file.size() - toHomeworkFile(petsHomework()).size(), 1500U);
    EXPECT_EQ(mark(readAllHomework(file).value().at(1), {"Ana", {{U"CAFE"}, {U"ORE"}}}).value().solved(), 2);
}

TEST(HomeworkFile, Version1KeepsItsIdAndPicturesWhenItIsWrittenAgain) {
    const Homework old = readHomeworkFile(sample("homework-1/words.guesswork")).value();
    const Homework again = readHomeworkFile(toHomeworkFile(old)).value();
    EXPECT_EQ(again.id, old.id);
    EXPECT_EQ(saving::toWordsFile(*std::get<Words>(again.items).list),
              saving::toWordsFile(*std::get<Words>(old.items).list));
}

// The receipts were made by the pages, in Chromium. The style and the script of words.html are left out.
TEST(HomeworkFile, Version2OfEachKindAndItsReceiptsAreStillMarked) {
    const std::vector<std::pair<const char*, std::vector<std::string>>> expected{
        {"words.html", {"Week 2, Őry Bea, 2: község+0 asszony+1", "Week 1, Ana, 1: cat+1 dog+0"}},
        {"secrets.zip", {"Digits, Črt, 1: 4539+2 2861+1"}},
        {"puzzles.guesswork", {"Puzzle, Ana, 1: BOYV+2"}}};
    for (const auto& [file, rows] : expected) {
        std::vector<std::string> marked;
        const std::vector<Homework> all = readAllHomework(sample(std::string("homework-2/") + file)).value();
        for (const Homework& set : all) {
            std::istringstream receipts(sample("homework-2/receipts.txt"));
            for (std::string line; std::getline(receipts, line);) {
                if (const auto work = workIn(receiptIn(line), set)) {
                    marked.push_back(summaryOf(set, *work));
                }
            }
        }
        EXPECT_EQ(marked, rows);
    }
    const Homework words = readHomeworkFile(sample("homework-2/words.html")).value();
    EXPECT_EQ(words.look, (Look{.flower = true, .lowerCase = true}));
    EXPECT_TRUE(std::ranges::any_of(std::get<Words>(words.items).list->entries, &words::Entry::image));
}

TEST(Receipt, SaysHowOftenTheHomeworkWasStartedWithoutItsHomework) {
    const Homework pets = petsHomework();
    for (const int starts : {0, 1, 2, mostStarts, 1000}) {
        const Work work{"Ana", {{U"CAT"}, {U"XYZ", {}, true}}, starts};
        const std::string written = toReceipt(pets, work);
        const Receipt read = receiptIn(written + "and more");
        EXPECT_EQ('[' + read.characters + ']', written);
        EXPECT_EQ(read.homework, pets.id);
        EXPECT_EQ(workIn(read, pets), (Work{"Ana", work.tries, std::min(starts, mostStarts)}));
        EXPECT_EQ(workIn(read, petsHomework(false)), std::nullopt);
        EXPECT_EQ(receiptIn(std::string(written).replace(3, 1, "1")).fault, Receipt::Fault::Damaged);
    }
    EXPECT_EQ(readReceipt("GW3-AAA").fault, Receipt::Fault::Newer);
    for (const char* broken : {"", "GW", "GW2-", "GW0-AAAAAAAA", "GW2-]]]]]]]]]"}) {
        EXPECT_EQ(readReceipt(broken).fault, Receipt::Fault::Damaged) << broken;
    }
}

TEST(Receipt, CountsAStartInAnotherWindowUntilTheWorkIsFinished) {
    const auto pets = std::make_shared<const Homework>(petsHomework());
    Play ana;
    ana.send(command::OpenHomework{pets, {"Ana", {}, 1}});
    Play other = ana.secondWindow();
    other.send(command::OpenHomework{pets, {"Batman", {}, 2}});
    ana.catchUp();
    ana.type("cat");
    ana.send(command::NewGame());
    ana.type("dog");
    other.send(command::OpenHomework{pets, {"Ben", {}, 3}});
    ana.catchUp();
    EXPECT_EQ(ana.state.assignment->work().starts, 2);
    EXPECT_EQ(ana.records->work(*pets, "Ana")->starts, 2);
    EXPECT_EQ(saving::workUnderWay(ana.records->rows).size(), 3U);
}

TEST(HomeworkFile, TheTeachersLookReachesTheBoard) {
    Homework infants = petsHomework();
    infants.look = {.flower = true, .lowerCase = true};
    Play play;
    play.openHomework(readHomeworkFile(toHomeworkFile(infants)).value(), "Ana");
    play.restart();
    EXPECT_TRUE(play.frame().homework->showsFlower && play.hangman().alphabet.writing.lowerCase);
    play.openHomework(petsHomework(true, 2), "Ana");
    EXPECT_FALSE(play.frame().homework->showsFlower || play.hangman().alphabet.writing.lowerCase);
}

} // namespace
} // namespace guesswork::test
