#include "core/hangman/clue.h"
#include "core/hangman/round.h"
#include "core/random.h"
#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"
#include "core/words/deck.h"
#include "core/words/drill.h"

#include <gmock/gmock.h>

#include <map>
#include <set>

namespace guesswork::words {
namespace {

using hangman::Rules;

class BuiltInWords : public testing::TestWithParam<std::string> {
protected:
    std::shared_ptr<const WordList> list = builtInWords(GetParam());
};

TEST_P(BuiltInWords, AreManyAndDifferentWithSixLetterWordsInEveryTopic) {
    std::set<std::string> words;
    for (const Entry& entry : list->entries) {
        EXPECT_TRUE(words.insert(entry.word).second) << entry.word;
    }
    EXPECT_GE(words.size(), 500);
    EXPECT_GE(list->topics.size(), 15);
    // The last five topics, such as the numbers, have only so many words.
    for (std::size_t topic = 0; topic < list->topics.size(); ++topic) {
        for (const bool digraphs : {true, false}) {
            const WordFilter filter{Rules::penjat(), static_cast<Topic>(topic), false, digraphs};
            EXPECT_GE(std::ranges::count_if(list->entries,
                                            [&](const Entry& entry) { return filter.admits(entry); }),
                      digraphs && topic + 5 < list->topics.size() ? 10 : 2)
                << list->topics[topic];
        }
    }
}

TEST_P(BuiltInWords, AreTidyAsTheyStand) {
    for (const Entry& entry : list->entries) {
        EXPECT_EQ(entry.word, text::tidy(entry.word));
        EXPECT_EQ(entry.clue, text::tidy(entry.clue));
    }
    for (const std::string& topic : list->topics) {
        EXPECT_EQ(topic, text::tidy(topic));
    }
}

TEST_P(BuiltInWords, HaveManyPicturesAndEveryEasyOneHasItsOwn) {
    std::set<std::string> pictures;
    for (const Entry& entry : list->entries) {
        const hangman::ClueParts parts = hangman::partsOf(entry.clue);
        EXPECT_TRUE(parts.picture.empty() ? !entry.isEasy : pictures.insert(parts.picture).second)
            << entry.word;
        EXPECT_TRUE(text::isLetter(text::codePoints(parts.text).at(0)) ||
                    text::isPunctuation(text::codePoints(parts.text).at(0)))
            << entry.clue;
        EXPECT_TRUE(!entry.isEasy || entry.letters <= 7) << entry.word;
    }
    EXPECT_GE(pictures.size(), 150);
    EXPECT_GE(std::ranges::count_if(list->entries, &Entry::isEasy), 100);
}

TEST_P(BuiltInWords, CanBeWonWithTheKeysOnScreen) {
    for (const Entry& entry : list->entries) {
        auto round = hangman::Round::start(Rules::classic(), list->alphabet, entry.word).value();
        for (const text::Key key : list->alphabet.allKeys()) {
            if (auto trial = round; trial.guess(text::textOf(key)).kind == hangman::Answer::Kind::Hit) {
                round = trial;
            }
        }
        EXPECT_EQ(round.outcome(), Outcome::Won) << entry.word;
    }
}

TEST_P(BuiltInWords, HaveCluesThatDoNotHoldThem) {
    for (const Entry& entry : list->entries) {
        EXPECT_NE(entry.clue, "") << entry.word;
        EXPECT_EQ(hangman::withWordBlanked(entry.clue, entry.word, list->alphabet), entry.clue);
    }
}

// A tripwire, not a proof: the starts of words that no school list may hold.
TEST_P(BuiltInWords, AreFitForChildren) {
    std::map<std::string, std::vector<std::string>> unfit{
        {"en", {"fuck", "shit", "bitch", "piss", "sex", "kill", "murder", "gun", "whisky", "vodka"}},
        {"ca", {"merda", "puta", "collon", "cony", "sexe", "assassin", "pistola", "whisky"}},
        {"sl", {"kurb", "pizd", "jeba", "drek", "seks", "umor", "pištol", "žganj"}},
        {"hu", {"fasz", "kurva", "geci", "szex", "gyilk", "pisztoly", "pálinka"}}};
    for (const Entry& entry : list->entries) {
        std::u32string letters = text::codePoints(' ' + entry.word + ' ' + entry.clue);
        std::ranges::transform(letters, letters.begin(), text::small);
        for (const std::string& start : unfit[GetParam()]) {
            EXPECT_THAT(text::toUtf8(letters), testing::Not(testing::HasSubstr(' ' + start)));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Languages, BuiltInWords, testing::ValuesIn(text::languageCodes()),
                         [](const auto& each) { return each.param; });

std::shared_ptr<const WordList> fiveWords() {
    return std::make_shared<WordList>(WordList{"en",
                                               {},
                                               {"Animals", "Food"},
                                               {{"rabbit", "", 6, 0},
                                                {"cat", "", 3, 0},
                                                {"monkey", "", 6, 0},
                                                {"banana", "", 6, 1},
                                                {"egg", "", 3, 1}}});
}

TEST(Deck, NoWordRepeatsUntilTheListIsUsedUpNorTwiceRunning) {
    Deck deck(fiveWords());
    Random random(3);
    std::string last;
    for (int pass = 0; pass < 50; ++pass) {
        std::set<std::string> dealt;
        for (int word = 0; word < 5; ++word) {
            const std::string next = deck.deal({Rules::classic()}, random)->word;
            EXPECT_NE(std::exchange(last, next), next);
            dealt.insert(next);
        }
        EXPECT_EQ(dealt.size(), 5);
    }
}

TEST(Deck, RemembersAcrossRulesAndTopics) {
    Deck deck(fiveWords());
    Random random(3);
    EXPECT_EQ(deck.deal({Rules::penjat(), 1}, random)->word, "banana");
    const std::set animals{deck.deal({Rules::penjat()}, random)->word,
                           deck.deal({Rules::penjat()}, random)->word};
    EXPECT_THAT(animals, testing::ElementsAre("monkey", "rabbit"));
    EXPECT_EQ(deck.deal({Rules::classic(), 0}, random)->word, "cat");
    EXPECT_EQ(deck.deal({Rules::classic()}, random)->word, "egg");
    EXPECT_EQ(deck.deal({Rules::classic(), 2}, random), nullptr);
}

TEST(Drill, GoesThroughEveryWordAndThenThroughTheMissedOnes) {
    Random random(3);
    Drill drill(fiveWords(), random);
    EXPECT_FALSE(drill.fitsPenjat(true));
    for (int word = 1; word <= 5; ++word) {
        EXPECT_EQ(drill.progress().word, word);
        if (drill.entry().letters == 6) {
            drill.record(true, drill.progress().found == 1 ? U"XY" : U"");
        }
        if (word < 5) {
            drill.advance(random);
        }
    }
    EXPECT_EQ(drill.progress(), (ListPosition{5, 5, 3}));
    std::vector<int> missed;
    std::vector<std::size_t> misses;
    for (const Bookmark::Word& word : drill.hardestFirst()) {
        word.found ? misses.push_back(word.misses.size()) : missed.push_back(word.entry);
    }
    EXPECT_FALSE(drill.hardestFirst().at(1).found);
    EXPECT_THAT(misses, testing::ElementsAre(2, 0, 0));
    drill.repeat(missed, random);
    std::set again{drill.entry().word};
    drill.advance(random);
    again.insert(drill.entry().word);
    EXPECT_THAT(again, testing::ElementsAre("cat", "egg"));
    drill.advance(random);
    EXPECT_EQ(drill.progress(), (ListPosition{1, 5, 0}));
}

} // namespace
} // namespace guesswork::words
