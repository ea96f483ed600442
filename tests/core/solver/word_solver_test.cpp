#include "core/hangman/round.h"
#include "core/random.h"
#include "core/solver/words/letter_advice.h"
#include "core/solver/words/shortlist.h"
#include "core/solver/words/slippery.h"
#include "core/solver/words/solve_words.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

#include <gmock/gmock.h>

#include <map>

namespace guesswork::solver {
namespace {

using hangman::Round;
using hangman::View;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;
using words::WordList;

WordList listOf(const std::vector<std::string>& written, std::string_view language = "en") {
    WordList list{std::string(language), text::language(language).alphabet, {}, {}};
    for (const std::string& word : written) {
        list.entries.push_back({word, {}});
    }
    return list;
}

/// Short words from few characters, so that many are alike and some are the same.
WordList randomList(Random& random, int count, std::u32string_view characters) {
    std::vector<std::string> written;
    for (; count > 0; --count) {
        std::u32string word(1, characters[random.below(3)]);
        for (int more = 1 + random.below(2); more > 0; --more) {
            word += characters[random.below(static_cast<int>(characters.size()))];
        }
        written.push_back(text::toUtf8(word));
    }
    return listOf(written);
}

View viewAfter(const WordList& list, std::string_view word, std::u32string_view keys, int misses = 10) {
    Round round = Round::start(hangman::Rules::classic(misses), list.alphabet, word).value();
    for (const text::Key key : keys) {
        round.guess(text::toUtf8(key));
    }
    return round.view();
}

std::vector<int> entriesAnsweringAlike(const WordList& list, const View& view, std::u32string_view keys) {
    std::vector<int> alike;
    for (int entry = 0; entry < std::ssize(list.entries); ++entry) {
        if (viewAfter(list, list.entries[entry].word, keys) == view) {
            alike.push_back(entry);
        }
    }
    return alike;
}

bool adviceWins(const Lexicon& lexicon, const WordList& list, std::string_view word, int misses) {
    Round round = Round::start(hangman::Rules::classic(misses), list.alphabet, word).value();
    while (round.outcome() == Outcome::Playing) {
        const auto answer = round.guess(text::toUtf8(adviseLetter(lexicon, round.view()).value().key));
        if (answer.kind != hangman::Answer::Kind::Hit && answer.kind != hangman::Answer::Kind::Miss) {
            ADD_FAILURE() << "a key that cannot be played: " << answer.letter;
            break;
        }
    }
    return round.outcome() == Outcome::Won;
}

int wonByAdvice(const WordList& list, int misses) {
    const Lexicon lexicon(list);
    return static_cast<int>(std::ranges::count_if(
        list.entries, [&](const auto& entry) { return adviceWins(lexicon, list, entry.word, misses); }));
}

/// Tries every order of `letters` on words that have answered alike.
int mostThatCanBeWon(const std::vector<std::string>& alike, const std::string& letters, int missesLeft) {
    if (missesLeft == 0) {
        return 0;
    }
    int most = 0;
    bool whole = true;
    for (const char letter : letters) {
        std::map<std::string, std::vector<std::string>> byAnswer;
        for (const std::string& word : alike) {
            std::string answer = word;
            std::ranges::replace_if(answer, [letter](char each) { return each != letter; }, '*');
            byAnswer[answer].push_back(word);
            whole = whole && word.find(letter) == std::string::npos;
        }
        std::string rest = letters;
        std::erase(rest, letter);
        int won = 0;
        for (const auto& [answer, group] : byAnswer) {
            won += mostThatCanBeWon(group, rest,
                                    missesLeft - (answer.find(letter) == std::string::npos ? 1 : 0));
        }
        most = std::max(most, won);
    }
    return whole ? static_cast<int>(alike.size()) : most;
}

TEST(WordWorking, CountsTheWordsLeftAndTheKeysThatTheyHold) {
    const WordList list = listOf({"cat", "cot", "tat", "bat", "Cab", "cart", "c-a"});
    const WordWorking working = workOut(Lexicon(list), viewAfter(list, "cat", U"TZ"));
    EXPECT_EQ(working.wordsLeft, 3);
    EXPECT_THAT(shortlistFor(Lexicon(list), viewAfter(list, "cat", U"TZ")).entries, ElementsAre(0, 1, 3));
    EXPECT_THAT(working.holding, ElementsAre(Pair(U'A', 2), Pair(U'C', 2), Pair(U'B', 1), Pair(U'O', 1)));
}

TEST(WordWorking, TreatsTheUnfoundTilesOfALostGameAsHidden) {
    const WordList list = listOf({"cat", "bat", "cow"});
    const View lost = viewAfter(list, "cat", U"TXYZ", 3);
    ASSERT_EQ(lost.outcome, Outcome::Lost);
    EXPECT_THAT(shortlistFor(Lexicon(list), lost).entries, ElementsAre(0, 1));
}

TEST(WordWorking, TellsAccentsApartUnlessTheSetterCannotShowThem) {
    const WordList list = listOf({"cafe", "café", "cafe\u0301", "caﬁ"});
    const View plain = viewAfter(list, "cafe", U"E");
    EXPECT_THAT(shortlistFor(Lexicon(list), plain).entries, ElementsAre(0));
    EXPECT_THAT(shortlistFor(Lexicon(list), viewAfter(list, "CAFÉ", U"E")).entries, ElementsAre(1, 2));
    EXPECT_THAT(shortlistFor(Lexicon(list), viewAfter(list, "cafi", U"I")).entries, ElementsAre(3));
    EXPECT_THAT(shortlistFor(Lexicon(list), viewAfter(list, "cafè", U"E")).entries, IsEmpty());
    EXPECT_THAT(shortlistFor(Lexicon(list, Lexicon::Accents::Ignored), plain).entries, ElementsAre(0, 1, 2));
}

TEST(WordWorking, SeesSpacesAndPunctuationFromTheStart) {
    const WordList list = listOf({"ice cap", "ice-cap", "icecaps", " ice  age "});
    EXPECT_THAT(shortlistFor(Lexicon(list), viewAfter(list, "hot dog", U"")).entries, ElementsAre(0, 3));
}

TEST(WordWorking, AgreesWithPlayingEveryWord) {
    Random random(1);
    for (int game = 0; game < 40; ++game) {
        const WordList list = randomList(random, 70, U"abeéE-");
        const std::u32string keys = std::u32string(U"EZAB").substr(random.below(3), random.below(3));
        const View view = viewAfter(list, list.entries.front().word, keys);
        const std::vector<int> alike = entriesAnsweringAlike(list, view, keys);
        const WordWorking working = workOut(Lexicon(list), view);
        EXPECT_EQ(working.wordsLeft, std::ssize(alike));
        EXPECT_EQ(shortlistFor(Lexicon(list), view).entries, alike);
    }
}

TEST(Lexicon, RefusesAWordOutsideItsAlphabet) {
    EXPECT_THROW(Lexicon(listOf({"cat", "кот"})), std::invalid_argument);
}

TEST(LetterAdvice, PassesOverTheCommonestLetterWhenAnotherWinsMore) {
    // A is commonest, but then one letter must tell three words apart. E tells its two apart itself.
    const WordList list = listOf({"ab", "ac", "ad", "ex", "ye"});
    const Lexicon lexicon(list);
    EXPECT_EQ(adviseLetter(lexicon, viewAfter(list, "ab", U"", 1)), (LetterAdvice{U'E', 5, 2}));

    std::stop_source stop; // NOLINT(misc-const-correctness): the standard does not make stopping const.
    stop.request_stop();
    EXPECT_EQ(adviseLetter(lexicon, viewAfter(list, "ab", U"", 1), stop.get_token()),
              (LetterAdvice{U'A', 5, 3}));
}

TEST(LetterAdvice, GoesByTheNeighboursWhenNoWordFits) {
    const WordList list = listOf({"queen", "quiet", "quest", "equal", "seen", "tree", "eel", "essence"});
    const Lexicon lexicon(list);
    EXPECT_EQ(adviseLetter(lexicon, viewAfter(list, "xx", U"")), (LetterAdvice{U'E', 0, 0}));
    EXPECT_EQ(adviseLetter(lexicon, viewAfter(list, "qua", U"QA")), (LetterAdvice{U'U', 0, 0}));
}

TEST(LetterAdvice, PlaysOnUntilNoKeyIsLeftEvenWithoutWords) {
    const WordList list = listOf({}, "hu");
    const Lexicon lexicon(list);
    View view = viewAfter(list, "tűz", U"");
    for (std::size_t key = 0; key < list.alphabet.allKeys().size(); ++key) {
        view.misses += adviseLetter(lexicon, view).value().key;
    }
    EXPECT_TRUE(std::ranges::is_permutation(view.misses, list.alphabet.allKeys()));
    EXPECT_EQ(adviseLetter(lexicon, view), std::nullopt);
    EXPECT_EQ(solveWords(lexicon, 3), WordTotals{});
}

TEST(SolveWords, WinsJustTheWordsThatTheAdviceWinsInRealRounds) {
    Random random(2);
    const WordList list = randomList(random, 100, U"abcdeéfghijklm'");
    const Lexicon lexicon(list);
    const WordTotals totals = solveWords(lexicon, 3, 1);
    EXPECT_EQ(totals, (WordTotals{100, wonByAdvice(list, 3)}));
    EXPECT_EQ(solveWords(lexicon, 3, 2), totals);
    EXPECT_LT(totals.won, totals.words);
    EXPECT_GT(totals.won, solveWords(lexicon, 3, 1, LetterStrategy::Commonest).won);
}

TEST(SolveWords, PlaysAnAlphabetOfManyKeys) {
    std::vector<std::string> written;
    for (const text::Key key : text::language("hu").alphabet.allKeys()) {
        written.push_back(text::textOf(key) + text::textOf(key));
    }
    ASSERT_GT(written.size(), 32U);
    written.insert(written.end(), 3, "zű");
    const WordList list = listOf(written, "hu");
    // Each of the three tries finds one doubled letter, and one of them finds the copies too.
    EXPECT_EQ(solveWords(Lexicon(list), 3).won, 6);
    EXPECT_EQ(wonByAdvice(list, 3), 6);
}

TEST(SolveWords, CannotBeBeatenOnASmallList) {
    Random random(3);
    for (int game = 0; game < 12; ++game) {
        std::vector<std::string> written(14, "...");
        for (std::string& word : written) {
            std::ranges::generate(word, [&] { return static_cast<char>('a' + random.below(6)); });
        }
        const int misses = 1 + game % 2;
        EXPECT_EQ(solveWords(Lexicon(listOf(written)), misses).won,
                  mostThatCanBeWon(written, "abcdef", misses));
    }
}

TEST(Slippery, MostlyMissesOrKeepsManyWordsButNotAlwaysAlike) {
    const WordList list = listOf({"cat", "cot", "cut", "tub", "dog"});
    const Lexicon lexicon(list);
    Random random(1);
    std::map<int, int> chosen;
    for (int game = 0; game < 1800; ++game) {
        ++chosen[dodge(lexicon, viewAfter(list, "cat", U""), U'T', random).entry];
    }
    // The weights are 9 for the three words that end in T, 1 for "tub", and 8 for the miss.
    EXPECT_NEAR(chosen[0], 300, 60);
    EXPECT_NEAR(chosen[3], 100, 40);
    EXPECT_NEAR(chosen[4], 800, 80);

    View lastHeart = viewAfter(list, "cat", U"");
    lastHeart.rules.misses = 1;
    for (int game = 0; game < 20; ++game) {
        EXPECT_EQ(dodge(lexicon, lastHeart, U'T', random), (Dodge{4, 5, 1}));
    }
    EXPECT_EQ(dodge(lexicon, viewAfter(list, "cat", U"T"), U'Ж', random).after, 3);
    EXPECT_THROW(dodge(lexicon, viewAfter(list, "horse", U""), U'T', random), std::invalid_argument);
}

TEST(LetterAdvice, LooksUpEachWordOfAPhraseAlone) {
    const WordList list = listOf({"fizz", "ox", "seven", "green", "three", "eel"});
    const Lexicon lexicon(list);
    auto round = hangman::Round::start(hangman::Rules::classic(), list.alphabet, "fizz ox").value();
    while (round.outcome() == Outcome::Playing) {
        round.guess(text::textOf(adviseLetter(lexicon, round.view()).value().key));
    }
    EXPECT_EQ(round.view().misses, U"");
}

TEST(Slippery, NeverTakesBackAnAnswer) {
    Random random(4);
    for (int game = 0; game < 15; ++game) {
        const WordList list = randomList(random, 50, U"abeécd-");
        const Lexicon lexicon(list);
        std::u32string keys;
        View view = viewAfter(list, list.entries.front().word, keys);
        for (const text::Key key : std::u32string_view(U"EABCD")) {
            if (view.outcome != Outcome::Playing) {
                break;
            }
            const Dodge dodged = dodge(lexicon, view, key, random);
            const std::vector<int> before = entriesAnsweringAlike(list, view, keys);
            EXPECT_THAT(before,
                        testing::AllOf(testing::Contains(dodged.entry), testing::SizeIs(dodged.before)));
            keys += key;
            view = viewAfter(list, list.entries[dodged.entry].word, keys);
            EXPECT_THAT(entriesAnsweringAlike(list, view, keys), testing::SizeIs(dodged.after));
        }
    }
}

} // namespace
} // namespace guesswork::solver
