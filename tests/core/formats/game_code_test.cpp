#include "core/formats/game_code/checksum.h"
#include "core/formats/game_code/game_code.h"
#include "core/formats/game_code/lettering.h"
#include "core/hangman/secret.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"
#include "tests/core/formats/frozen_codes.h"
#include "tests/core/solver/solver_cases.h"

#include <gmock/gmock.h>

#include <set>

namespace guesswork::test {
namespace {

using enum GameCodeFault::Reason;
using enum memo::Board;
using enum memo::Marking;

constexpr std::string_view signs = "23456789CDFHJKLMNPRTVWX";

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
            expectSurvives({entry.letters == hangman::penjatLetters ? penjat : classic(), language,
                            entry.word, list->alphabet.hasDigraphs()});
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
    EXPECT_EQ(faultIn(frozenGermanCodes().front().first), GameCodeFault{Newer});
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
