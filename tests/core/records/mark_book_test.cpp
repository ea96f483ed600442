#include "core/records/hard_words.h"
#include "core/records/mark_book.h"
#include "core/records/pupil_list.h"
#include "tests/support/play.h"

namespace guesswork::test {
namespace {

using namespace markbook;
using testing::ElementsAre;
using testing::IsEmpty;

/// Three homeworks of ten items for the class "oak".
class Oak {
public:
    explicit Oak(const std::vector<std::string>& names) {
        filing.setFor = {{1, {"oak"}}, {2, {"oak"}}, {3, {"oak"}}};
        filing.addListed("oak", names);
    }

    ReceiptId handIn(const std::string& name, HomeworkId homework, int solved = 5, bool settles = true) {
        const ReceiptId id = ++last_;
        filing.receipts[id] = {id, homework, name, id, nobody, Score{solved}};
        if (settles) {
            filing.settle();
        }
        return id;
    }

    [[nodiscard]] Book book() const {
        std::vector<Pupil> pupils;
        std::vector<KeptReceipt> receipts;
        pupils.reserve(filing.pupils.size());
        for (const auto& [id, pupil] : filing.pupils) {
            pupils.push_back(pupil);
        }
        receipts.reserve(filing.receipts.size());
        for (const auto& [id, receipt] : filing.receipts) {
            receipts.push_back(receipt);
        }
        return bookOf(pupils, {{1, "", 10}, {2, "", 10}, {3, "", 10}}, receipts);
    }

    /// Such as "Ana 5--".
    [[nodiscard]] std::vector<std::string> rows() const {
        std::vector<std::string> all;
        for (const Row& row : book().rows) {
            all.push_back(row.name + ' ');
            for (const std::optional<Score>& mark : row.marks) {
                all.back() += mark ? std::to_string(mark->solved) : "-";
            }
        }
        return all;
    }

    /// The name of the pupil that the first question offers.
    [[nodiscard]] std::string offered() const {
        const Book shown = book();
        return shown.doubts.at(0).row ? shown.rows.at(*shown.doubts[0].row).name : "";
    }

    void agree() {
        const Book shown = book();
        filing.answer(shown.doubts.at(0).receipt, shown.rows.at(shown.doubts[0].row.value()).id);
        filing.settle();
    }

    Filing filing;

private:
    ReceiptId last_ = 0;
};

TEST(MarkBook, ReadsAPastedListOfNames) {
    EXPECT_THAT(pupilsListedIn("1. Ana  Novak\r\n\n2\tKos\tBor\tbor@school.invalid\n- Mia\nA. Horvat\n"),
                ElementsAre("Ana Novak", "Kos Bor", "Mia", "A. Horvat"));
    EXPECT_THAT(pupilsListedIn("Ana, Bor, Mia"), ElementsAre("Ana", "Bor", "Mia"));
    EXPECT_THAT(pupilsListedIn("Novak, Ana"), ElementsAre("Novak, Ana"));
    for (const std::string heading :
         {"First name\tSurname", "Nom i cognoms", "IME IN PRIIMEK", "Sorszám\tNév", "Név", "Alumne/a",
          "Nom de l'alumne", "Núm.\tNom\tPrimer cognom\tSegon cognom"}) {
        EXPECT_THAT(pupilsListedIn(heading + "\nAna\tNovak\nIme\n"), ElementsAre("Ana Novak", "Ime"))
            << heading;
    }
    for (const std::string first : {"Nev", "Neve", "Ime Udo"}) {
        EXPECT_THAT(pupilsListedIn(first + "\nAna"), ElementsAre(first, "Ana"));
    }
    EXPECT_THAT(pupilsListedIn("Ime"), ElementsAre("Ime"));
    Oak oak({"Sam", "Ana", "Sam"});
    oak.filing.addListed("oak", {"ANA", "Sam", "Sam", "Bor"});
    oak.filing.addListed("oak", {"Ana"});
    EXPECT_THAT(oak.rows(), ElementsAre("Ana ---", "Ana (2) ---", "Bor ---", "Sam ---", "Sam (2) ---"));
}

TEST(MarkBook, TakesOnlyTheColumnsOfNamesFromASpreadsheet) {
    for (const std::string list :
         {"No.\tPupil name\tGender\tDOB\n4\tAna Novak\tF\t6 June 2018\n5\tBor Kos\tM\t\n",
          "\tFirst\tSurname\tParent’s name\r\n1\tAna\tNovak\tEva Novak\r\n2\tBor\tKos\r\n",
          "Student ID\tName\nS12\tAna Novak\nS13\tBor Kos", "Ime\tRazred\nAna Novak\t4. a\nBor Kos\t4. b",
          "Grup\tNom\tCognoms\nA\tAna\tNovak\nA\tBor\tKos",
          "Tanuló neve\tAnyja neve\nAna Novak\tKiss Éva\nBor Kos\tNagy Anna"}) {
        EXPECT_THAT(pupilsListedIn(list), ElementsAre("Ana Novak", "Bor Kos")) << list;
    }
    EXPECT_THAT(
        pupilsListedIn("Ana\tF\tOak\nBor\tM\tOak\nČrt\tM\tOak\nEva\tF\tOak\nMia\tF\tOak\nSam\tM\tOak"),
        ElementsAre("Ana", "Bor", "Črt", "Eva", "Mia", "Sam"));
    EXPECT_THAT(pupilsListedIn("Ime\tUdo\nAna\tUdo"), ElementsAre("Ime Udo", "Ana Udo"));
    EXPECT_THAT(pupilsListedIn("Class\tName\nOak\tAna\nBor"), ElementsAre("Ana", "Bor"));
    EXPECT_THAT(pupilsListedIn("\t\n12\n"), IsEmpty());
}

TEST(MarkBook, OffersTheNearestName) {
    for (const auto& [typed, nearest] :
         std::vector<std::pair<std::string, std::string>>{{"Oilver", "Oliver Kos"},
                                                          {"oli", "Oliver Kos"},
                                                          {"Crt", "Črt"},
                                                          {"Novak Ana", "Ana Novak"},
                                                          {"Ana H.", "Ana Horvat"},
                                                          {"Batman", ""},
                                                          {"Zoe N", ""},
                                                          {"?", ""}}) {
        Oak oak({"Ana Novak", "Ana Horvat", "Bor", "Črt", "Oliver Kos"});
        oak.handIn(typed, 1);
        EXPECT_EQ(oak.offered(), nearest) << typed;
    }
}

TEST(MarkBook, AsksAboutANameOnce) {
    Oak oak({"Ana", "Oliver"});
    oak.handIn("ANA", 1, 9);
    oak.handIn("Oilver", 1, 7);
    oak.handIn("Oilver", 2, 6);
    oak.agree();
    oak.handIn("oilver", 3, 8);
    EXPECT_THAT(oak.rows(), ElementsAre("Ana 9--", "Oliver 768"));
    EXPECT_THAT(oak.book().doubts, IsEmpty());
}

TEST(MarkBook, ANameThatTwoShareIsAlwaysAskedAbout) {
    for (const std::vector<std::string>& names :
         {std::vector<std::string>{"Sam", "Sam"}, {"Sam K.", "Sam T."}}) {
        Oak oak(names);
        oak.handIn("Sam", 1, 3);
        oak.agree();
        oak.handIn("Sam", 2, 5);
        oak.handIn("Sam", 1, 4);
        ASSERT_EQ(oak.book().doubts.size(), 2U);
        oak.agree();
        oak.agree();
        EXPECT_THAT(oak.rows(), ElementsAre(testing::EndsWith(" 35-"), testing::EndsWith(" 4--")));
    }
}

TEST(MarkBook, ASlipThatFitsTwoPupilsIsAskedAboutAgainButAnInitialIsNot) {
    Oak oak({"Mara", "Mira", "Sam", "Sam"});
    for (const char* name : {"Mra", "Sam T"}) {
        oak.handIn(name, 1, 3);
        oak.agree();
    }
    oak.handIn("Mra", 2, 4);
    oak.handIn("Sam T", 2, 4);
    EXPECT_THAT(oak.rows(), ElementsAre("Mara 3--", "Mira ---", "Sam 34-", "Sam (2) ---"));
    EXPECT_THAT(oak.book().doubts, ElementsAre(testing::Field(&Doubt::name, "Mra")));
}

TEST(MarkBook, ASecondReceiptIsKeptAndTheFirstCounts) {
    Oak oak({"Sam"});
    const ReceiptId first = oak.handIn("Sam", 1, 3);
    oak.handIn("Sam", 1, 9);
    EXPECT_EQ(oak.book().doubts.at(0).kind, Doubt::Kind::Second);
    oak.agree();
    EXPECT_THAT(oak.rows(), ElementsAre("Sam 3--"));
    oak.filing.receipts.erase(first);
    EXPECT_THAT(oak.rows(), ElementsAre("Sam 9--"));
}

TEST(MarkBook, ADoubtSaysWhomTheNameFits) {
    using enum Doubt::Kind;
    Oak oak({"Ana Kos", "Ana Novak", "Mara", "Mira", "Oliver", "Zala"});
    for (const char* name : {"Oliver", "Batman", "Zalla", "Oilver", "Ana", "Mera"}) {
        oak.handIn(name, 1, 3);
    }
    const auto is = [](Doubt::Kind kind, std::optional<int> row, const std::vector<int>& namesakes) {
        return testing::AllOf(testing::Field(&Doubt::kind, kind), testing::Field(&Doubt::row, row),
                              testing::Field(&Doubt::namesakes, namesakes));
    };
    EXPECT_THAT(oak.book().doubts,
                ElementsAre(is(UnknownName, std::nullopt, {}), is(UnknownName, 5, {}), is(Second, 4, {}),
                            is(SharedName, 0, {0, 1}), is(LikeSeveral, 2, {2, 3})));
}

TEST(MarkBook, AClassWithoutAListTakesItsFirstNames) {
    Oak oak({});
    oak.handIn("Bor", 1, 4, false);
    oak.handIn("Ana", 1, 6);
    oak.handIn("Mia", 1);
    EXPECT_THAT(oak.rows(), ElementsAre("Ana 6--", "Bor 4--"));
    EXPECT_EQ(oak.book().doubts.at(0).name, "Mia");
}

TEST(MarkBook, HomeworkOfTwoClassesFindsThePupilInEither) {
    Oak oak({"Ana", "Sam"});
    oak.filing.setFor[1].emplace_back("elm");
    const PupilId bor = oak.filing.add("elm", "Bor");
    oak.filing.add("elm", "Sam");
    const ReceiptId his = oak.handIn("Bor", 1);
    const ReceiptId either = oak.handIn("Sam", 1);
    EXPECT_EQ(oak.filing.receipts[his].pupil, bor);
    EXPECT_EQ(oak.filing.receipts[either].pupil, nobody);
}

TEST(MarkBook, UndoLeavesWhatOthersHaveDoneSince) {
    Oak oak({"Ana", "Oliver"});
    const ReceiptId receipt = oak.handIn("Oilver", 1);
    const Filing before = oak.filing;
    oak.agree();
    const Change change = oak.filing.changeSince(before);
    Filing undone = oak.filing;
    EXPECT_TRUE(undone.takeBack(change));
    EXPECT_EQ(undone.pupils, before.pupils);
    EXPECT_EQ(undone.receipts, before.receipts);

    oak.filing.move(receipt, oak.book().rows.at(0).id);
    EXPECT_FALSE(oak.filing.takeBack(change));
    oak.handIn("Oilver", 2);
    EXPECT_THAT(oak.rows(), ElementsAre("Ana 5--", "Oliver ---"));
}

TEST(MarkBook, ATrendLeavesOutWhatIsNotIn) {
    Oak oak({"Ana", "Bor"});
    oak.handIn("Ana", 1, 4);
    oak.handIn("Ana", 3, 9);
    oak.handIn("Bor", 1, 7);
    const Trend ana = oak.book().trendOf(0);
    EXPECT_THAT(ana.latest, ElementsAre(0.4, 0.9));
    EXPECT_EQ(std::pair(ana.solved, ana.items), std::pair(13, 20));
    EXPECT_EQ(ana.way(), Trend::Way::Rising);
    EXPECT_EQ(oak.book().trendOf(1).way(), Trend::Way::Steady);
    EXPECT_EQ(oak.book().handedIn(0), 2);
}

TEST(MarkBook, AWordThatHasSinceGoneWellIsNotHard) {
    const auto resultsOf = [](const std::u32string& cat, const std::u32string& dog) {
        return Results{petsHomework(), {{{}, mark(petsHomework(), {"Ana", {{cat}, {dog}}}).value()}}};
    };
    const auto hardest = [](const std::vector<Results>& latestFirst) {
        std::string all;
        if (const auto found = hardestWords(latestFirst)) {
            for (const words::Entry& entry : found->list->entries) {
                all += entry.word + ':' + entry.clue + ' ';
            }
        }
        return all;
    };
    EXPECT_EQ(hardest({resultsOf(U"XYCAT", U"XYZ")}), "dog:clue cat:clue ");
    EXPECT_EQ(hardest({resultsOf(U"XYCAT", U"XDOG"), resultsOf(U"CAT", U"XYZ")}), "cat:clue ");
    EXPECT_EQ(hardest({resultsOf(U"CAT", U"DOG")}), "");
}

} // namespace
} // namespace guesswork::test
