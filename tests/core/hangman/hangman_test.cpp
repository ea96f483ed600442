#include "core/hangman/clue.h"
#include "core/hangman/figure.h"
#include "core/hangman/round.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "tests/support/any.h"

#include <gmock/gmock.h>

namespace guesswork::hangman {
namespace {

using Kind = Answer::Kind;
using Reason = SecretFault::Reason;

Round classic(std::string_view word, std::string_view language = "en", std::string_view clue = {}) {
    return Round::start(Rules::classic(), text::language(language).alphabet, word, clue).value();
}

void play(Round& round, std::string_view letters) {
    for (const char32_t letter : text::codePoints(letters)) {
        round.guess(text::toUtf8(letter));
    }
}

std::string shown(const Round& round) {
    std::string faces;
    for (const Tile& tile : round.view().tiles) {
        faces += tile.state == Tile::State::Hidden ? '*' + tile.face : tile.face;
    }
    return faces;
}

std::optional<SecretFault> faultOf(std::string_view word, const Rules& rules) {
    const auto secret = spellSecret(word, text::language("en").alphabet, rules);
    return secret ? std::nullopt : std::optional(secret.error());
}

TEST(Hangman, ALetterShowsInEveryPlaceAndAWholeWordWins) {
    Round round = classic("banana");
    EXPECT_EQ(round.guess("a"), (Answer{Kind::Hit, "A"}));
    EXPECT_EQ(shown(round), "*A*A*A");
    play(round, "xb");
    EXPECT_EQ(round.outcome(), Outcome::Playing);
    play(round, "N");
    EXPECT_EQ(round.outcome(), Outcome::Won);
    EXPECT_EQ(round.guess("z").kind, Kind::GameOver);
    EXPECT_EQ(round.view().missesLeft(), 5);
}

TEST(Hangman, ALostWordIsShownWithItsUnfoundLettersMarked) {
    Round round = classic("cat");
    play(round, "abdefg");
    EXPECT_EQ(shown(round), "*A*");
    play(round, "h");
    EXPECT_EQ(round.outcome(), Outcome::Lost);
    using enum Tile::State;
    EXPECT_EQ(round.view().tiles, (std::vector<Tile>{{Unfound, "C"}, {Found, "A"}, {Unfound, "T"}}));
}

TEST(Hangman, AUsedLetterCostsNothing) {
    Round round = classic("cat");
    play(round, "xa");
    EXPECT_EQ(round.guess("X"), (Answer{Kind::AlreadyPlayed, "X"}));
    EXPECT_EQ(round.guess("á"), (Answer{Kind::AlreadyPlayed, "A"}));
    EXPECT_EQ(round.view().missesLeft(), 5);
}

TEST(Hangman, SecretsAreHeldToTheRules) {
    EXPECT_EQ(faultOf("rabbit", Rules::penjat()), std::nullopt);
    EXPECT_EQ(faultOf("cel·les", Rules::penjat()), std::nullopt);
    EXPECT_EQ(faultOf("ab-cde", Rules::penjat()), (SecretFault{Reason::NotSixLetters, {}, 5}));
    EXPECT_EQ(faultOf("giraffe", Rules::penjat()), (SecretFault{Reason::NotSixLetters, {}, 7}));
    EXPECT_EQ(faultOf("cat5", Rules::penjat()), (SecretFault{Reason::NotALetter, "5"}));
    EXPECT_EQ(faultOf(" - ", Rules::classic()), SecretFault{Reason::NoLetters});
    EXPECT_EQ(faultOf("a", Rules::classic()), SecretFault{Reason::TooShort});
    EXPECT_EQ(faultOf("ox", Rules::classic()), std::nullopt);
    EXPECT_EQ(faultOf(std::string(64, 'a'), Rules::classic()), std::nullopt);
    EXPECT_EQ(faultOf(std::string(65, 'a'), Rules::classic()), SecretFault{Reason::TooLong});
}

TEST(Hangman, TheClueWaitsToBeAskedFor) {
    Round round = classic("cat", "en", "It purrs");
    EXPECT_TRUE(round.view().hasClue);
    EXPECT_EQ(round.view().clue, "");
    round.showClue();
    EXPECT_EQ(round.view().clue, "It purrs");
}

TEST(Figure, EveryMissAddsToItAndTheLastCompletesIt) {
    for (int allowed = missesRange.least; allowed <= missesRange.most; ++allowed) {
        EXPECT_EQ(strokesAfter(0, allowed), 0);
        for (int misses = 1; misses <= allowed; ++misses) {
            EXPECT_GT(strokesAfter(misses, allowed), strokesAfter(misses - 1, allowed));
        }
        EXPECT_EQ(strokesAfter(allowed, allowed), strokeCount);
    }
}

TEST(HangmanFaults, PunctuationShowsFromTheStart) {
    EXPECT_EQ(shown(classic("ice-cream")), "***-*****");
    EXPECT_EQ(shown(classic("¿Yes, please?")), "¿***, ******?");
    EXPECT_EQ(shown(classic("l’ós", "ca")), "*’**");
    EXPECT_EQ(shown(classic("St. John's")), "**. ****'*");
}

TEST(HangmanFaults, AnInvisibleCharacterIsNoTile) {
    EXPECT_EQ(shown(classic("ratolí\u00AD", "ca")), "******");
}

TEST(HangmanFaults, CapitalsMatch) {
    Round round = classic("Paris");
    play(round, "p");
    EXPECT_EQ(shown(round), "P****");
}

TEST(HangmanFaults, AKeyThatUncoversNothingIsAMiss) {
    EXPECT_EQ(classic("szőlő", "hu").guess("O").kind, Kind::Miss);
    EXPECT_EQ(classic("čebela", "sl").guess("C").kind, Kind::Miss);
}

TEST(HangmanFaults, AnAccentIsReachedAndKept) {
    Round round = classic("café");
    play(round, "E");
    EXPECT_EQ(shown(round), "***É");
}

TEST(HangmanFaults, AStrayKeyCostsNothing) {
    Round round = classic("cat");
    for (const std::string_view stray : {"5", ",", "", " ", "-", "´", "\u0301", "ab", "\xFF"}) {
        EXPECT_EQ(round.guess(stray).kind, Kind::NotALetter) << stray;
    }
    EXPECT_EQ(round.guess("ж").kind, Kind::NotInAlphabet);
    EXPECT_FALSE(round.view().hasMoves());
}

TEST(HangmanFaults, TheClueDoesNotGiveTheWordAway) {
    Round round = classic("Luxemburg", "en", "Capital of Luxemburg");
    round.showClue();
    EXPECT_EQ(round.view().clue, "Capital of _____");
}

TEST(Hangman, EveryAcceptedSecretIsWonWithItsKeys) {
    const std::u32string pool = U"aAzZoO čćđçéőŐøñß'-·.\u00AD\u0301\u030C\u0327";
    int accepted = 0;
    test::forManySeeds(500, [&](Random& random) {
        const text::Alphabet alphabet = test::anyOf(text::languages(), random).alphabet;
        auto round =
            Round::start(Rules::classic(), alphabet, text::toUtf8(U"ab" + test::someOf(pool, 4, random)));
        if (!round) {
            return;
        }
        ++accepted;
        for (const text::Key key : alphabet.allKeys()) {
            if (Round trial = *round; trial.guess(text::textOf(key)).kind == Kind::Hit) {
                EXPECT_NE(trial.view().tiles, round->view().tiles);
                *round = trial;
            }
        }
        EXPECT_EQ(round->outcome(), Outcome::Won);
    });
    EXPECT_GT(accepted, 100);
}

} // namespace
} // namespace guesswork::hangman
