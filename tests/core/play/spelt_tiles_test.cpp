#include "core/formats/game_code/game_code.h"
#include "core/formats/homework/receipt_search.h"
#include "core/solver/words/shortlist.h"
#include "core/text/language.h"
#include "core/text/parting.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"
#include "core/words/kept_list.h"
#include "core/words/sifting.h"
#include "core/words/tasks/word_search.h"
#include "tests/support/play.h"

namespace guesswork {
namespace {

const text::Alphabet& hungarian() {
    return text::language("hu").alphabet;
}

std::string spacedTiles(const hangman::View& view) {
    std::string faces;
    for (const hangman::Tile& tile : view.tiles) {
        faces += (faces.empty() ? "" : " ") + (tile.face.empty() ? "*" : tile.face);
    }
    return faces;
}

/// By way of its kept file.
words::ListPointer keptHungarian(const std::vector<std::string>& all) {
    std::vector<words::Entry> entries;
    entries.reserve(all.size());
    for (const std::string& word : all) {
        entries.push_back({word, {}});
    }
    return words::sift(words::readKeptFile(words::toKeptFile("Szavak", "hu", entries, {})).value(), "hu", {})
        .list;
}

TEST(SpeltTiles, ReadAsEveryBuiltInWordIsWritten) {
    for (const text::Language& language : text::languages()) {
        for (const words::Entry& entry : words::builtInWords(language.code)->entries) {
            auto round =
                hangman::Round::start(hangman::Rules::classic(), language.alphabet, entry.word).value();
            round.giveUp();
            EXPECT_EQ(words::asOnTiles(test::tiles(round.view())), words::asOnTiles(entry.word));
        }
    }
}

TEST(SpeltTiles, ADoubledDigraphIsUncoveredByItsOwnKeyAlone) {
    auto round = hangman::Round::start(hangman::Rules::classic(), hungarian(), "hattyú").value();
    EXPECT_EQ(round.guess("t").kind, hangman::Answer::Kind::Miss);
    EXPECT_EQ(round.guess("ty").kind, hangman::Answer::Kind::Hit);
    EXPECT_EQ(spacedTiles(round.view()), "* * T TY *");
}

TEST(SpeltTiles, FillTheBoxesAndGridsOnPaper) {
    Random random(1);
    const auto fillIns = words::makeFillIns(*keptHungarian({"hattyú"}), {hangman::Rules::classic()},
                                            solver::Difficulty::Easy, 1, random);
    EXPECT_EQ(fillIns.at(0).spelling.at(2).face, U"T");
    const words::WordSearch search =
        words::makeWordSearches(fillIns, hungarian(), "hu", solver::Difficulty::Easy, random).grids.at(0);
    const auto [row, column] = search.words.at(0).first;
    const int down = search.words.at(0).last.row > row ? 1 : 0;
    std::u32string cells;
    for (int step = 0; step < 5; ++step) {
        cells += search.rows.at(row + step * down).at(column + step * (1 - down));
    }
    EXPECT_EQ(text::writeKeys(cells), "HAT[TY]Ú");
}

TEST(SpeltTiles, TheSolverTellsAShortenedDigraphFromASingleLetterAndAFullOne) {
    const words::ListPointer list = keptHungarian({"asszony", "as|szonk", "aszszont"});
    const solver::Lexicon lexicon(*list);
    for (int entry = 0; entry < lexicon.size(); ++entry) {
        auto round = hangman::Round::start(hangman::Rules::classic(), hungarian(), list->entries[entry].word);
        round->guess("sz");
        EXPECT_THAT(solver::shortlistFor(lexicon, round->view()).entries, testing::ElementsAre(entry));
    }
}

TEST(SpeltTiles, AWordInTheHeadIsShortenedToo) {
    hangman::View view;
    view.tiles.assign(3, {hangman::Tile::State::Found, "SZ"});
    view.shortenDoubles(hungarian());
    view.shortenDoubles(hungarian());
    EXPECT_EQ(spacedTiles(view), "S SZ SZ");
    const words::ListPointer list = keptHungarian({"sszsz"});
    view.hits += text::keyOf(U"SZ");
    EXPECT_EQ(
        solver::shortlistFor(solver::Lexicon(*list, solver::Lexicon::Accents::Ignored), view).entries.size(),
        1);
}

TEST(SpeltTiles, AClickPartsADigraphAndAnotherJoinsItAgain) {
    const auto toggled = [](const char* word, int piece) {
        return text::piecesOf(word, hungarian()).at(piece).toggled;
    };
    EXPECT_EQ(toggled("Község", 2), "Köz|ség");
    EXPECT_EQ(toggled("Köz|ség", 3), "Község");
    EXPECT_EQ(toggled("Község", 1), "");
    EXPECT_EQ(toggled("vasszeg", 2), "vas|szeg");
    EXPECT_EQ(toggled("vasszeg", 3), "vas|szeg");
    EXPECT_EQ(toggled("vadzsálya", 2), "vad|zsálya");
    EXPECT_EQ(toggled("kis ház|sor, nyolcszög", 16), "kis ház|sor, nyolc|szög");
    EXPECT_TRUE(text::piecesOf("r2d2", hungarian()).empty());
}

class SpeltTilesSurvive : public testing::TestWithParam<std::pair<const char*, const char*>> {
protected:
    words::ListPointer list = keptHungarian({GetParam().first});
    test::Play play;

    void expectTilesAtTheEnd() {
        play.send(command::GiveUp());
        EXPECT_EQ(spacedTiles(play.hangman().round.value()), GetParam().second);
    }
};

TEST_P(SpeltTilesSurvive, KeepingAndSaving) {
    play.send(command::PlayList{words::OwnList(list)});
    play.send(command::GuessLetter{"sz"});
    const hangman::View before = play.hangman().round.value();
    play.restart();
    EXPECT_EQ(play.hangman().round, before);
    expectTilesAtTheEnd();
}

TEST_P(SpeltTilesSurvive, AGameCode) {
    play.send(command::PlayList{words::OwnList(list)});
    const std::string code = toGameCode(play.game().challenge().value()).value();
    play = test::Play();
    play.send(command::PlayCode{readGameCode(code).value()});
    expectTilesAtTheEnd();
}

TEST_P(SpeltTilesSurvive, HomeworkAndItsReceipt) {
    const homework::Homework set = test::sentOut(homework::Words{hangman::Rules::classic(), list});
    play.openHomework(set, "Anna");
    play.send(command::GuessLetter{"x"});
    for (const text::Glyph& glyph : text::Spelling(text::spell(GetParam().first, hungarian()).value())) {
        play.send(command::GuessLetter{text::textOf(*glyph.key)});
    }
    EXPECT_EQ(spacedTiles(play.hangman().round.value()), GetParam().second);
    homework::Marking marking(set);
    homework::markReceipts(marking, homework::toReceipt(set, play.state.assignment->work()), "");
    EXPECT_THAT(marking.toCsv("\n"), testing::EndsWith("\"Anna\",1,1,0,1,1\n"));
}

INSTANTIATE_TEST_SUITE_P(Words, SpeltTilesSurvive,
                         testing::Values(std::pair{"asszony", "A S SZ O NY"},
                                         std::pair{"köz|ség", "K Ö Z S É G"},
                                         std::pair{"vas|szeg", "V A S SZ E G"},
                                         std::pair{"kulcscsomó", "K U L CS CS O M Ó"}));

} // namespace
} // namespace guesswork
