#include "core/formats/homework/homework_file.h"
#include "core/formats/homework/receipt_search.h"
#include "core/records/marking.h"
#include "core/words/built_in.h"
#include "core/words/reading/reading.h"
#include "core/words/selection.h"
#include "tests/app/console/run_console.h"
#include "tests/support/play.h"
#include "tests/support/test_files.h"

namespace guesswork::test {
namespace {

using namespace command;
using namespace homework;
using Kind = Problem::Kind;
using testing::ElementsAre;

/// Ten items of every kind.
std::vector<Homework> everyKind() {
    Random random(5);
    std::vector<Homework> all;
    for (const char* language : {"en", "ca", "sl", "hu"}) {
        const words::ListPointer list = words::builtInWords(language);
        all.push_back(
            sentOut(Words{hangman::Rules::classic(),
                          words::listOfEntries(*list, words::pickEntries(*list, {}, 10, random), {})}));
    }
    for (const char* name : {"memo", "mastermind", "digits"}) {
        const memo::Rules rules = *memo::rulesNamed(name);
        all.push_back(sentOut(randomSecrets(rules, 10, random)));
        all.push_back(sentOut(
            Puzzles{rules, solver::makePuzzles(rules, solver::Difficulty::Easy, 10, random).value()}));
    }
    return all;
}

class AtHome {
public:
    AtHome(const Homework& homework, const std::string& name) { play.openHomework(homework, name); }

    void send(const Command& command) { play.send(command); }
    /// A space goes on to the next item.
    AtHome& type(std::string_view letters) {
        for (const char letter : letters) {
            send(letter == ' ' ? Command(NewGame()) : GuessLetter{{letter}});
        }
        return *this;
    }
    [[nodiscard]] const Assignment& assignment() const { return play.state.assignment.value(); }
    [[nodiscard]] std::string receipt() const {
        return toReceipt(*assignment().homework(), assignment().work());
    }
    /// In a new window, which has only the records to go by.
    void resume() {
        Play next = play.secondWindow();
        next.openHomework(*assignment().homework(), assignment().work().name);
        play = std::move(next);
    }

    Play play;
};

std::vector<Kind> kindsOf(const Marking& marking) {
    std::vector<Kind> kinds;
    std::ranges::transform(marking.problems(), std::back_inserter(kinds), &Problem::kind);
    return kinds;
}

TEST(Homework, TheFirstTryIsTheOneThatCounts) {
    AtHome ana(petsHomework(false), "Ana");
    EXPECT_EQ(ana.play.hangman().round->clue, "clue");
    ana.type("cx");
    const HangmanBoardView before = ana.play.hangman();
    for (const Command& command :
         std::vector<Command>{NewGame(), Undo(), TakeBack(), GiveUp(), TryAgain{0}, RestartList(), ShowHint(),
                              Toggle{&Preferences::showsWorking}, ChooseMode{Mode::ComputerWatched}}) {
        ana.send(command);
        EXPECT_EQ(ana.play.hangman(), before);
    }
    ana.resume();
    EXPECT_EQ(ana.play.hangman().round, before.round);
    ana.type("yz").resume();
    EXPECT_EQ(ana.assignment().item(), 1);
    ana.type("dog ").resume();
    EXPECT_TRUE(ana.assignment().isFinished());
    EXPECT_EQ(mark(petsHomework(false), ana.assignment().work())->solved(), 1);
}

TEST(Homework, APuzzleTakesThreeAnswers) {
    const Homework set = everyKind().back();
    AtHome ana(set, "Ana");
    const auto& puzzles = std::get<Puzzles>(set.items).puzzles;
    for (int answer = 1; answer <= answersToAPuzzle; ++answer) {
        ana.resume();
        EXPECT_EQ(ana.assignment().item(), 0);
        ana.play.guess(puzzles[answer].solution);
    }
    ana.play.guess(puzzles[0].solution);
    ana.send(NewGame());
    ana.play.guess(puzzles[1].solution);
    const Pupil marked = mark(set, ana.assignment().work()).value();
    EXPECT_EQ(marked.marks[0].outcome, Outcome::Lost);
    EXPECT_EQ(marked.marks[1].outcome, Outcome::Won);
    EXPECT_EQ(marked.marks[2].outcome, Outcome::Playing);
}

TEST(Homework, ARestartBringsBackTheItemInViewAndItsNotes) {
    AtHome ana(everyKind().back(), "Ana");
    const auto puzzles = std::get<Puzzles>(ana.assignment().homework()->items).puzzles;
    ana.send(CrossOut{4});
    ana.play.restart();
    EXPECT_TRUE(ana.play.memo().isOut(4));
    ana.play.guess(puzzles[0].solution);
    ana.play.restart();
    EXPECT_EQ(ana.play.frame().homework->item, 1);
    EXPECT_EQ(ana.play.game().outcome(), Outcome::Won);
    EXPECT_EQ(ana.play.log + ana.play.progressFile, "");
}

TEST(Homework, AHintKnowsNothingOfTheOtherWords) {
    const auto hintAmong = [](const std::vector<std::string>& words) {
        AtHome ana(sentOut(Words{hangman::Rules::classic(), listOf("", words).words}), "Ana");
        ana.send(ShowHint());
        return std::get<HangmanBoardView>(ana.play.fullView()).reasoning.value();
    };
    EXPECT_TRUE(hintAmong({"jinx"}) == hintAmong({"wolf", "lamb"}));
    EXPECT_GT(hintAmong({"jinx"}).wordsLeft, 10);
}

TEST(Receipt, CarriesAnyPlayOfTenItemsInUnder300Characters) {
    Random random(2);
    for (const Homework& set : everyKind()) {
        AtHome pupil(set, "Ødegård-Szőllősi Magdaléna");
        while (!pupil.assignment().isFinished()) {
            pupil.send(NewGame());
            if (const auto* words = std::get_if<Words>(&set.items)) {
                const std::u32string keys = words->list->alphabet.allKeys();
                pupil.send(GuessLetter{text::textOf(keys[random.below(static_cast<int>(keys.size()))])});
            } else {
                pupil.play.guess(memo::randomCode(set.memoRules(), random));
            }
        }
        EXPECT_LT(pupil.receipt().size(), 300U);
        Marking marking(set);
        markReceipts(marking, pupil.receipt(), "mail");
        EXPECT_EQ(marking.pupils().at(0).work, pupil.assignment().work());
        EXPECT_EQ(marking.hardestFirst().size(), 10U);
    }
}

TEST(Receipt, SurvivesABreakAnywhereAndNoChangedCharacter) {
    const Homework set = petsHomework();
    const std::string receipt = AtHome(set, "Ana").type("cxat dog").receipt();
    for (std::size_t place = 1; place + 1 < receipt.size(); ++place) {
        for (const char* inserted :
             {"\r\n> > ", "\n| ", "=\n", "=20\n", "<br>&gt; ", "\u00A0", "\u200B", " "}) {
            Marking marking(set);
            markReceipts(marking,
                         "Well-done, Miss - here:" + std::string(receipt).insert(place, inserted) +
                             "Bye\n-- \nAna",
                         "");
            EXPECT_EQ(marking.pupils().size(), 1U) << place << inserted;
        }
        for (const char* other : {"", "A", "z", "AA"}) {
            Marking marking(set);
            const std::string changed = std::string(receipt).replace(place, 1, other);
            markReceipts(marking, changed, "");
            // A character more at the very end is only the start of whatever follows.
            const bool isWhole = changed.starts_with(receipt.substr(0, receipt.size() - 1));
            EXPECT_EQ(marking.pupils().size(), isWhole ? 1U : 0U) << changed;
            EXPECT_EQ(marking.problems().size(), isWhole ? 0U : 1U) << changed;
        }
    }
}

TEST(Marking, ReportsEachBadReceiptAndMarksTheRest) {
    const Homework set = petsHomework();
    const std::string zala = AtHome(set, "Zala").type("cat xyz").receipt();
    AtHome formula(set, "=1+1, \"Al\"");
    formula.send(ShowHint());
    Marking marking(set);
    EXPECT_EQ(marking.answer(0), "");
    markReceipts(marking,
                 AtHome(set, "Ben").type("cat dog").receipt().substr(0, 20) + '\n' + zala + '\n' +
                     AtHome(petsHomework(true, 2), "Eva").type("cat dog").receipt() + '\n' +
                     AtHome(set, "ZALA").type("cat dog").receipt() + "\n> " + zala + "\n[GW3-abc]" +
                     toReceipt(set, {"Cheat", {{U"XYZCAT"}, {}}}) + formula.type("cxat dxyog").receipt() +
                     AtHome(set, "Črt").type("cat d").receipt(),
                 "mail");
    EXPECT_THAT(kindsOf(marking), ElementsAre(Kind::Damaged, Kind::OtherHomework, Kind::SecondOfName,
                                              Kind::Copy, Kind::Newer, Kind::Damaged));
    EXPECT_EQ(marking.problems()[0].name, "Ben");
    EXPECT_EQ(marking.problems()[1].line, 3);
    EXPECT_EQ(marking.hardestFirst().front().item, 1);
    EXPECT_EQ(
        marking.toCsv("\n"),
        "name,solved,items,hinted,\"1 cat: solved\",\"1 cat: misses\",\"2 dog: solved\",\"2 dog: misses\"\n"
        "\"'=1+1, \"\"Al\"\"\",2,2,1,1,1,1,2\n\"Črt\",1,2,0,1,0,,\n\"Zala\",1,2,0,1,0,0,3\n");
}

TEST(HomeworkFile, ShowsNoAnswerAndNamesItsFaults) {
    const std::string file = toHomeworkFile(petsHomework());
    EXPECT_THAT(file, testing::Not(testing::HasSubstr("dog")));
    EXPECT_EQ(words::readBytes(file).error().reason, words::ImportFault::Reason::Homework);
    EXPECT_EQ(readHomeworkFile("\xEF\xBB\xBF" + file + "\r\n")->id, readHomeworkFile(file)->id);
    EXPECT_EQ(readHomeworkFile("cat\ndog\n").error(), FileFault::NotHomework);
    EXPECT_EQ(readHomeworkFile(file.substr(0, 200)).error(), FileFault::Damaged);
    EXPECT_EQ(readHomeworkFile(std::string(file).replace(200, 2, "")).error(), FileFault::Damaged);
    EXPECT_EQ(readHomeworkFile(R"({"guesswork-homework":3})").error(), FileFault::Newer);
}

TEST(MarkCommand, PrintsARowForEachPupilAndNeedsAReceipt) {
    const ScratchFolder folder;
    const std::string file = folder.write("week.guesswork", toHomeworkFile(petsHomework())).string();
    const std::string receipt = AtHome(petsHomework(), "Ana").type("cat xdog").receipt();
    const Ran ran = cli({"mark", file}, "Hello\n" + receipt + '\n' + receipt.substr(0, 22));
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, testing::EndsWith("misses\"\n\"Ana\",2,2,0,1,0,1,1\n"));
    EXPECT_EQ(ran.err, "standard input, line 3: the receipt of \"Ana\" is damaged\n");

    std::string wide = "\xFF\xFE"; // As Notepad may save it.
    for (const char character : receipt) {
        wide += {character, '\0'};
    }
    const Ran partly = cli({"mark", file, "no-such-file", folder.write("ana.txt", wide).string()});
    EXPECT_EQ(partly.out, ran.out);
    expectFault(partly, "no-such-file: it cannot be read");
    expectFault(cli({"mark", file}, "Hello"), "no receipt");
    expectFault(cli({"mark", folder.write("list.txt", "cat").string()}), "not a homework file");
    expectFault(cli({"words", file}), "it is homework");
}

TEST(MarkCommand, AlsoMarksWhatTheFileHasReplaced) {
    const ScratchFolder folder;
    const std::vector<Homework> earlier{petsHomework(true, 2)};
    const std::string file = folder.write("week.guesswork", toHomeworkFile(petsHomework(), earlier)).string();
    const Ran ran = cli({"mark", file}, AtHome(earlier[0], "Bor").type("cat dog").receipt() +
                                            AtHome(petsHomework(), "Ana").type("cat xdog").receipt());
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, testing::HasSubstr("\"Ana\",2,2,0,1,0,1,1\n\nname,"));
    EXPECT_THAT(ran.out, testing::EndsWith("\"Bor\",2,2,0,1,0,1,0\n"));
    EXPECT_THAT(ran.err, testing::StartsWith("table 2 is of "));
}

TEST(HomeworkFile, Version1AndItsReceiptsAreStillMarked) {
    for (const std::string kind : {"words", "secrets", "puzzles"}) {
        Marking marking(readHomeworkFile(sample("homework-1/" + kind + ".guesswork")).value());
        markReceipts(marking, sample("homework-1/receipts.txt"), "");
        EXPECT_EQ(marking.toCsv("\n"), sample("homework-1/" + kind + ".csv"));
        EXPECT_EQ(marking.pupils().at(0).work.starts, 0);
    }
}

// The marks are those of the program that showed a doubled digraph as two whole ones.
TEST(HomeworkFile, ReceiptsForDoubledAndPartedDigraphsKeepTheirMarks) {
    Marking marking(readHomeworkFile(sample("homework-1-hungarian/words.guesswork")).value());
    markReceipts(marking, sample("homework-1-hungarian/receipts.txt"), "");
    EXPECT_EQ(marking.toCsv("\n"), sample("homework-1-hungarian/words.csv"));
}

TEST(Marking, FindsReceiptsThatASavedMailHoldsInBase64) {
    Marking marking(readHomeworkFile(sample("homework-1/words.guesswork")).value());
    markReceipts(marking, sample("mail-with-attachments.eml"), "");
    EXPECT_EQ(marking.toCsv("\n"), sample("homework-1/words.csv"));
    EXPECT_EQ(marking.problems().at(0).line, 20);
}

TEST(Marking, ReadsAPlusThatHtmlHasEscaped) {
    const Homework set = petsHomework();
    const std::string receipt = AtHome(set, "Ana ||||||").type("cat dog").receipt();
    Marking marking(set);
    markReceipts(marking, std::string(receipt).replace(receipt.find('+'), 1, "&#43;"), "");
    EXPECT_EQ(marking.pupils().size(), 1U);
}

} // namespace
} // namespace guesswork::test
