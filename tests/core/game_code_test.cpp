#include "core/formats/game_code.h"
#include "core/formats/game_code/checksum.h"
#include "core/formats/game_code/lettering.h"
#include "core/hangman/secret.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"
#include "tests/core/solver_cases.h"

#include <gmock/gmock.h>

#include <set>

namespace guesswork::test {
namespace {

using enum GameCodeFault::Reason;
using enum memo::Board;
using enum memo::Marking;

constexpr std::string_view signs = "23456789CDFHJKLMNPRTVWX";
constexpr hangman::Rules penjat = hangman::Rules::penjat();

hangman::Rules classic(int misses = 6) {
    return hangman::Rules::classic(misses);
}

Challenge memoGame(const memo::Rules& rules, std::string_view secret) {
    return MemoChallenge{rules, memo::parseCode(secret, rules).value()};
}

std::string bareCode(const Challenge& challenge) {
    std::string code = toGameCode(challenge).value();
    std::erase(code, '-');
    return code;
}

std::size_t lengthOf(const std::string& language, const std::string& word) {
    return bareCode(WordChallenge{classic(), language, word}).size();
}

std::optional<GameCodeFault> faultIn(std::string_view typed) {
    const auto read = readGameCode(typed);
    return read ? std::nullopt : std::optional(read.error());
}

std::u32string tilesOf(const WordChallenge& game) {
    const auto spelling = hangman::spellSecret(game.word, text::language(game.language).alphabet, game.rules);
    std::u32string tiles;
    for (const text::Glyph& glyph : spelling.value()) {
        tiles += text::decomposed(glyph.face) + glyph.key.value_or(U'_');
    }
    return tiles;
}

void expectSurvives(const WordChallenge& game) {
    const auto code = toGameCode(game);
    ASSERT_TRUE(code) << game.word;
    const auto read = readGameCode(*code);
    ASSERT_TRUE(read) << game.word;
    const auto& back = std::get<WordChallenge>(*read);
    EXPECT_EQ(back.rules, game.rules);
    EXPECT_EQ(back.language, game.language);
    EXPECT_TRUE(tilesOf(back) == tilesOf(game)) << game.word << " came back as " << back.word;
}

/// People hold these codes. Add to the table, but never change or remove a line.
std::vector<std::pair<std::string, Challenge>> frozenCodes() {
    return {
        {"458-D34", memoGame({4, 6, false, Positions, 6, Colours}, "YRGB")},
        {"9LJ-4T4P", memoGame({4, 6, true, Positions, 6, Colours}, "YYOR")},
        {"C8N-9W5", memoGame({4, 6, false, Counts, 6, Colours}, "VGBR")},
        {"RN2-WWVW", memoGame({4, 6, true, Counts, 10, Colours}, "OOVY")},
        {"JHVV-C9HX", memoGame({5, 8, true, Counts, 12, Colours}, "CPYYR")},
        {"CVL-737R", memoGame({4, 10, false, Counts, 10, Digits}, "7052")},
        {"VMR5-5P47", memoGame({3, 2, true, Positions, 4, Digits}, "101")},
        {"VW7-4R7H-D26L", memoGame({6, 10, false, Counts, 15, Colours}, "STCPYO")},
        {"74R-C73-W67H", memoGame({5, 7, true, Counts, 9, Digits}, "60613")},
        {"868T-5PR2-NWPK", WordChallenge{penjat, "en", "RABBIT"}},
        {"W6C9-N3P8", WordChallenge{classic(3), "en", "OX"}},
        {"MPH-7R5-CRH4", WordChallenge{classic(6), "en", "CAFÉ"}},
        {"FRP-FWX-KP3-23HN-4JCT", WordChallenge{classic(10), "en", "ICE CREAM"}},
        {"3JJ-HC5-TXMC-FMP4-83VX-WRWH", WordChallenge{classic(7), "en", "ŁÓDŹ"}},
        {"76M-LJXN-NDNN-X9L8-P3LP-JF9F", WordChallenge{classic(6), "en", "SPIN\u0308AL"}},
        {"799-W3MN-XTN7-348R", WordChallenge{classic(6), "ca", "COL·LEGI"}},
        {"5P7J-PWTL-VLT4", WordChallenge{penjat, "sl", "ČEBELA"}},
        {"V8J-TDLN-KJN9", WordChallenge{classic(5), "hu", "SZŐLŐ"}},
        {"6WFP-LX22-399V-FWPW-DKTJ-MNRP-5KVT-XHXX-XM9F-LL9T-D4PT-XJVF-HHNL-66RL-HFLX-C9DV",
         WordChallenge{classic(6), "en", "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÇÈÉÊËÍÎÏÑÓÔÖØÚÛÜ"}},
        {"F8V-XD5-JDHN-5TH4-JMFF-P2C4-VKHR-56VJ-8M5P-RDXK-XLL9-3R2L",
         WordChallenge{classic(6), "ca", "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÇÈÉÍÏÒÓÚÜ"}},
        {"F8KT-4FT5-R4HJ-WRJ7-P7K2-3FKL-5KVK-L2C2-RM62-X6CC-V29T-N6WD-PPR4-RFHK-3H88-V6TL",
         WordChallenge{classic(6), "sl", "ABCDEFGHIJKLMNOPQRSTUVWXYZČŠŽĆĐÀÁÂÈÉÊẸÌÍÎÒÓÔỌŔÙÚ"}},
        {"RWF-396-JPL-NL7V-TCCV-RN2T-W4CH-FJT2-7KJM-XRHJ-7P8C-TM7C",
         WordChallenge{classic(6), "hu", "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÖŐÚÜŰ"}},
        {"79M-7ND-V68-JD9P-PCHL-85M8-RH92-9C9L-NWTL-DWLN-JXPP",
         WordChallenge{classic(6), "en", "A .-\u2010\u2011\u2013'\u2018\u2019\u02BC\u00B4`·\u2027B"}},
    };
}

TEST(GameCode, FrozenCodesKeepTheirMeaning) {
    for (const auto& [code, challenge] : frozenCodes()) {
        EXPECT_TRUE(readGameCode(code) == challenge) << code;
        EXPECT_EQ(toGameCode(challenge), code);
    }
}

TEST(GameCode, EveryBuiltInWordSurvives) {
    for (const std::string& language : text::languageCodes()) {
        const auto list = words::builtInWords(language);
        for (const words::Entry& entry : list->entries) {
            expectSurvives(
                {entry.letters == hangman::penjatLetters ? penjat : classic(), language, entry.word});
        }
    }
}

TEST(GameCode, EveryCharacterThatASecretMayHoldSurvives) {
    const std::u32string characters = text::membersOf(R"([[:Latin:][\u0020-\u036F\u2010-\u2027]])");
    for (const text::Language& language : text::languages()) {
        for (const char32_t character : characters) {
            const std::string word = "ai" + text::toUtf8(character) + "z";
            if (hangman::spellSecret(word, language.alphabet, classic())) {
                expectSurvives({classic(), language.code, word});
            }
        }
    }
}

TEST(GameCode, TheLongestAndOddestSecretsSurvive) {
    for (int length = hangman::classicLength.least; length <= hangman::classicLength.most; ++length) {
        expectSurvives({classic(3 + length % 8), "hu", std::string(length, 'a')});
        expectSurvives({classic(), "en", std::string(length - 1, '.') + "ü"});
    }
    std::string heaped;
    for (int letter = 0; letter < hangman::classicLength.most; ++letter) {
        heaped += "x\u0323\u0301\u0308";
    }
    expectSurvives({classic(), "en", heaped});
    expectSurvives({penjat, "en", "o'clock"});
}

TEST(GameCode, EverySecretOfTheNamedRulesSurvivesInAShortCodeOfOneLength) {
    for (const auto& [name, rules] : memo::ruleSets) {
        std::set<std::size_t> lengths;
        for (const memo::Code& secret : memo::allCodes(rules)) {
            const Challenge game = MemoChallenge{rules, secret};
            const std::string code = bareCode(game);
            ASSERT_TRUE(readGameCode(code) == game) << code;
            lengths.insert(code.size());
        }
        EXPECT_THAT(lengths, testing::ElementsAre(testing::Le(8U))) << name;
    }
}

TEST(GameCode, CustomRulesSurvive) {
    Random random(1);
    for (int trial = 0; trial < 3000; ++trial) {
        memo::Rules rules = randomRules(random, {1, 1'000'000});
        rules.rows = memo::rowsRange.least + random.below(memo::rowsRange.most - memo::rowsRange.least + 1);
        rules.board = random.below(2) == 0 ? Colours : Digits;
        const Challenge game = MemoChallenge{rules, memo::randomCode(rules, random)};
        ASSERT_TRUE(readGameCode(bareCode(game)) == game) << rules;
        ASSERT_LE(bareCode(game).size(), 12U) << rules;
    }
}

TEST(GameCode, WhatIsNoGameHasNoCode) {
    EXPECT_FALSE(toGameCode(WordChallenge{classic(), "en", "λόγος"}));
    EXPECT_FALSE(toGameCode(WordChallenge{classic(), "hu", "čebela"}));
    EXPECT_FALSE(toGameCode(WordChallenge{classic(), "xx", "rabbit"}));
    EXPECT_FALSE(toGameCode(WordChallenge{classic(2), "en", "rabbit"}));
    EXPECT_FALSE(toGameCode(WordChallenge{penjat, "en", "hare"}));
    EXPECT_FALSE(toGameCode(MemoChallenge{named("memo"), memo::Code(4)}));
    EXPECT_FALSE(toGameCode(MemoChallenge{{4, 6, true, Counts, 99}, memo::Code(4)}));
}

TEST(GameCode, ItsLengthTellsNoMoreThanTheEmptyBoard) {
    for (const text::Language& language : text::languages()) {
        for (const char32_t letter : language.alphabet.allKeys() + language.alphabet.spellingKeys) {
            if (text::isLetter(letter)) {
                EXPECT_EQ(lengthOf(language.code, text::toUtf8(std::u32string(6, letter))), 12U);
            }
        }
    }
    EXPECT_EQ(lengthOf("en", "café"), lengthOf("en", "aaaa"));
    EXPECT_EQ(lengthOf("en", "crème brûlée"), lengthOf("en", "apple squash"));
    EXPECT_EQ(lengthOf("sl", "gôra"), lengthOf("sl", "miza"));
}

TEST(GameCode, SimilarSecretsHaveUnlikeCodes) {
    const std::string original = bareCode(WordChallenge{penjat, "en", "aaaaaa"});
    int same = 0;
    int compared = 0;
    for (int place = 0; place < hangman::penjatLetters; ++place) {
        for (std::string word = "aaaaaa"; ++word[place] <= 'z';) {
            const std::string code = bareCode(WordChallenge{penjat, "en", word});
            for (std::size_t sign = 0; sign < code.size(); ++sign, ++compared) {
                same += code[sign] == original[sign] ? 1 : 0;
            }
        }
    }
    EXPECT_LT(same, compared / 15); // Unrelated codes agree in one place of 23.
}

TEST(GameCode, ReadingForgivesHowItIsWritten) {
    for (const auto& [code, challenge] : frozenCodes()) {
        const std::map<char, std::string> others{
            {'-', " \u2013\u200B\u2212\u00A0"}, {'8', "b"}, {'6', "G"}, {'5', "s"}, {'2', "Z"}, {'V', "u"}};
        std::string typed = "\uFEFF\t";
        for (const char sign : code) {
            typed += others.contains(sign) ? others.at(sign) : text::toUtf8(text::small(sign));
        }
        EXPECT_TRUE(readGameCode(typed + "\r\n") == challenge) << typed;
    }
}

TEST(GameCode, FaultsNameTheirCause) {
    EXPECT_EQ(faultIn(""), GameCodeFault{Empty});
    EXPECT_EQ(faultIn(" - \u200B\n"), GameCodeFault{Empty});
    EXPECT_EQ(faultIn("CDF-0HJ"), (GameCodeFault{BadCharacter, "0"}));
    EXPECT_EQ(faultIn("c\u030Cdf"), (GameCodeFault{BadCharacter, "č"}));
    EXPECT_EQ(faultIn("X\u0301DF"), (GameCodeFault{BadCharacter, "X\u0301"}));
    EXPECT_EQ(faultIn("CD\xFF"), (GameCodeFault{BadCharacter, "\uFFFD"}));
    EXPECT_EQ(faultIn("C"), GameCodeFault{Mistyped});
    EXPECT_EQ(faultIn("NRNN-CVP3"), GameCodeFault{Newer});
    EXPECT_EQ(faultIn("5HX-6THM-RH7P"), GameCodeFault{Mistyped}); // Five letters under El penjat.
    EXPECT_EQ(faultIn(std::string(1'000'000, '?')), GameCodeFault{Mistyped});
}

TEST(GameCode, EveryWrongCharacterAndEverySwapIsCaught) {
    for (const auto& [written, challenge] : frozenCodes()) {
        const std::string code = bareCode(challenge);
        std::set<std::string> slips;
        for (std::size_t place = 0; place < code.size(); ++place) {
            for (const char sign : signs) {
                slips.insert(std::string(code).replace(place, 1, 1, sign));
            }
            std::string swapped = code;
            std::swap(swapped[place], swapped[place == 0 ? 0 : place - 1]);
            slips.insert(swapped);
        }
        slips.erase(code);
        for (const std::string& slip : slips) {
            ASSERT_EQ(faultIn(slip), GameCodeFault{Mistyped}) << written << " as " << slip;
        }
    }
}

TEST(GameCode, OtherSlipsAreNearlyAlwaysCaught) {
    Random random(2);
    const int trials = isSlowBuild ? 10'000 : 1'000'000;
    std::map<std::string, int> accepted;
    for (int trial = 0; trial < trials; ++trial) {
        const memo::Rules& rules = memo::ruleSets[random.below(memo::ruleSets.size())].rules;
        std::string word(2 + random.below(9), ' ');
        std::ranges::generate(word, [&] { return static_cast<char>('a' + random.below(26)); });
        const std::string code = trial % 2 == 0
                                     ? bareCode(MemoChallenge{rules, memo::randomCode(rules, random)})
                                     : bareCode(WordChallenge{classic(), "en", word});
        const int place = random.below(static_cast<int>(code.size()));
        std::string noise = code;
        std::ranges::generate(noise, [&] { return signs[random.below(signs.size())]; });

        accepted["dropped"] += readGameCode(std::string(code).erase(place, 1)) ? 1 : 0;
        accepted["doubled"] += readGameCode(std::string(code).insert(place, 1, code[place])) ? 1 : 0;
        accepted["random"] += readGameCode(noise) ? 1 : 0;
    }
    for (const auto& [slip, count] : accepted) {
        RecordProperty(slip, count);
        EXPECT_LE(count, trials / 2500) << slip;
    }
}

void expectPlayable(const WordChallenge& game) {
    EXPECT_TRUE(hangman::missesRange.contains(game.rules.misses));
    EXPECT_TRUE(hangman::spellSecret(game.word, text::language(game.language).alphabet, game.rules));
}

void expectPlayable(const MemoChallenge& game) {
    ASSERT_FALSE(memo::faultOf(game.rules));
    EXPECT_FALSE(memo::faultOf(game.secret, game.rules));
}

TEST(GameCode, WhateverPassesTheCheckIsPlayableOrRefused) {
    Random random(3);
    std::set<std::size_t> gamesSeen;
    for (int trial = 0; trial < 20'000; ++trial) {
        coding::Digits contents(1 + random.below(trial % 10 == 0 ? 120 : 12));
        std::ranges::generate(contents, [&] { return random.below(coding::base); });
        if (const auto read = readGameCode(coding::written(coding::addChecksum(contents)))) {
            std::visit([](const auto& game) { expectPlayable(game); }, *read);
            gamesSeen.insert(read->index());
        }
    }
    EXPECT_EQ(gamesSeen.size(), std::variant_size_v<Challenge>);
}

} // namespace
} // namespace guesswork::test
