#include "core/text/unicode.h"
#include "core/words/draft_list.h"
#include "core/words/reading/reading.h"
#include "tests/app/console/run_console.h"
#include "tests/support/any.h"
#include "tests/support/test_files.h"

#include <nlohmann/json.hpp>

/// A list is read right, or a question is asked.
namespace guesswork::test {
namespace {

using nlohmann::json;
using testing::HasSubstr;
using Options = std::vector<std::string>;

json readAsJson(const std::filesystem::path& path, Options options = {}) {
    options.insert(options.begin(), {"words", path.string(), "--json"});
    const std::string out = cli(options).out;
    return out.empty() ? json() : json::parse(out);
}

json readText(const std::string& text, const Options& options = {}) {
    const ScratchFolder folder;
    return readAsJson(folder.write("list", text), options);
}

/// "word=clue|word"
std::string entriesIn(const json& read) {
    std::string all;
    for (const json& entry : read.at("entries")) {
        const auto clue = entry.at("clue").get<std::string>();
        all +=
            (all.empty() ? "" : "|") + entry.at("word").get<std::string>() + (clue.empty() ? "" : '=' + clue);
    }
    return all;
}

/// Each expected entry has a text that its clue must hold, or null for no clue.
bool agrees(const json& read, const json& expected) {
    return std::ranges::equal(read.at("entries"), expected, [](const json& entry, const json& wanted) {
        const auto clue = entry.at("clue").get<std::string>();
        return entry.at("word") == wanted.at(0) &&
               (wanted.at(1).is_null() ? clue.empty()
                                       : clue.find(wanted.at(1).get<std::string>()) != std::string::npos);
    });
}

TEST(Questions, TheListsThatWereMisreadAreRightAtOnce) {
    const auto folder = std::filesystem::path(sourceFolder) / "tests" / "samples" / "misread-lists";
    const json all = json::parse(contentOf(folder / "expected.json"));
    ASSERT_EQ(all.size(), 40);
    for (const auto& [name, expected] : all.items()) {
        const json read = readAsJson(folder / name);
        EXPECT_TRUE(expected == "refused" ? read.is_null() : agrees(read, expected)) << name << ": " << read;
    }
}

TEST(Questions, OrdinaryListsGetNone) {
    for (const char* text :
         {"otter\nbadger\nheron",
          "otter,swims\nbadger,digs\nheron,wades",
          "otter, vidra\nbadger, borz\nheron, gém",
          "word;clue\ncat;a pet",
          "English;Català\ncat;gat\ndog;gos",
          "cat,\ndog,a friend\nhen,",
          "Peru,Lima\nChile,Santiago\nSouth Africa,Pretoria",
          "hot,cold\nbig,small\nup,down\nwet,dry",
          "one\t1\ntwo\t2\nthree\t3",
          "because, friend, people, school, their",
          "because, friend, people, school,\nthere, where, which, would,\nshould, enough",
          "give up\nlook after\nlook up\ntake off\nput on\nget on\ntake up\nrun into",
          "der Hund\ndie Katze\ndas Haus\nder Baum\ndie Maus\ndas Auto",
          "polar bear\nice cream\nhot dog\nfire engine",
          "How are you?\nWhat is your name?\nNice to meet you\nSee you later\nWhere do you live?\nI am fine",
          "Monday\nTuesday\napple\nLondon\ntable\nchair\nParis\nriver",
          "cat\ndog\nhen\n\nred\nblue\ngreen",
          "to be - ser\nto have - tenir\nto look forward to - tenir ganes\nto run - córrer",
          "# Pets\n- cat\n- dog\n# Birds\n- hen\n- owl",
          "abandon 放弃\nability 能力\nabsorb v.吸收"}) {
        EXPECT_EQ(readText(text).at("questions"), json::array()) << text;
    }
}

TEST(Questions, EachAnswerGivesItsReadingAndSettlesTheQuestion) {
    struct Case {
        const char* text;
        const char* question;
        std::vector<std::pair<Options, const char*>> answers;
    };
    for (const auto& [text, question, answers] : std::vector<Case>{
             {"word,palabra\nbook,libro",
              "Is the first row a header?",
              {{{"--header", "no"}, "word=palabra|book=libro"}, {{"--header", "yes"}, "book=libro"}}},
             {"stoat,wren,toad\nvole,newt,lark",
              "Which are the words to guess?",
              {{{"--column", "1"}, "stoat=wren|vole=newt"},
               {{"--column", "0"}, "stoat|wren|toad|vole|newt|lark"}}},
             {"cat-gat\ndog-gos",
              "Where does each word end?",
              {{{"--separator", "none"}, "cat-gat|dog-gos"}, {{"--separator", "hyphen"}, "cat=gat|dog=gos"}}},
             {"- otter\n  - vidra\n- stoat\n  - hermelin",
              "Which lines are the words?",
              {{{"--depth", "1"}, "otter=vidra|stoat=hermelin"}, {{"--depth", "0"}, "vidra|hermelin"}}}}) {
        const json read = readText(text);
        json expected{{"text", question}, {"answers", json::array()}};
        for (const auto& [options, entries] : answers) {
            expected["answers"].push_back(json(options));
            const json answered = readText(text, options);
            EXPECT_EQ(entriesIn(answered), entries) << text;
            EXPECT_EQ(answered.at("questions"), json::array()) << text;
        }
        EXPECT_EQ(read.at("questions"), json::array({expected})) << text;
        EXPECT_EQ(entriesIn(read), answers.front().second) << text;
    }
}

TEST(Questions, WithoutJsonEachIsALineOnStandardError) {
    const ScratchFolder folder;
    const Ran ran = cli({"words", folder.write("list", "cat-gat\ndog-gos").string()});
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.err, "question: Where does each word end? Taken: --separator none (cat-gat; dog-gos). "
                       "Or: --separator hyphen (cat = gat; dog = gos)\n");
}

TEST(Questions, AnAnswerIsAboutItsOwnTable) {
    const std::string text = "| Clue | Word |\n|-|-|\n| it swims | otter |\n| it digs | badger |\n\n"
                             "| | | |\n|-|-|-|\n| stoat | wren | toad |\n| vole | newt | lark |";
    const json read = readText(text);
    EXPECT_EQ(entriesIn(read), "otter=it swims|badger=it digs|stoat=wren|vole=newt");
    const Options answer = read.at("questions").at(0).at("answers").at(1);
    EXPECT_EQ(answer, (Options{"--table", "2", "--column", "0"}));
    EXPECT_EQ(entriesIn(readText(text, answer)),
              "otter=it swims|badger=it digs|stoat|wren|toad|vole|newt|lark");
    EXPECT_EQ(
        entriesIn(readText(text, {"--table", "1", "--clue-column", "0", "--table", "2", "--column", "3"})),
        "otter|badger|toad=stoat|lark=vole");
    const ScratchFolder folder;
    expectFault(cli({"words", folder.write("list", text).string(), "--table", "3", "--column", "1"}),
                "the last is table 2");
}

TEST(Questions, ARowThatIsUnlikeTheRestIsLeftOutWithItsReason) {
    const json read = readText("otter\nbadger\nLearn all of these by next Friday.\nheron\nlook (sth) up");
    EXPECT_EQ(entriesIn(read), "otter|badger|heron");
    EXPECT_EQ(read.at("skipped").at(0), (json{{"place", "line 3"},
                                              {"text", "Learn all of these by next Friday."},
                                              {"reason", "it is unlike the other rows"}}));
    EXPECT_THAT(read.at("skipped").at(1).at("reason").get<std::string>(), HasSubstr("note in its middle"));
}

TEST(Questions, ChangingAnAnswerKeepsTheTicksAndCorrectionsThatStillApply) {
    const auto draftOf = [](const words::Choices& choices, const words::DraftList* earlier) {
        const auto raw = words::readBytes("cat,gat,Katze\ndgo,gos,Hund\nhen,gallina,Henne\ncat,moix,Kater",
                                          {.choices = choices});
        return words::DraftList(sift(raw.value(), "en"), earlier);
    };
    const auto played = [](const words::DraftList& draft) {
        std::string all;
        for (const words::ListPointer list = draft.list(); const words::Entry& entry : list->entries) {
            all += entry.word + '=' + entry.clue + '|';
        }
        return all;
    };
    words::DraftList first = draftOf({.column = 1, .clueColumn = 2}, nullptr);
    first.mend(1, {"dog", "gos"});
    first.mend(2, {"hen", "it clucks"});
    first.tick(3, false);

    const words::DraftList german = draftOf({.column = 1, .clueColumn = 3}, &first);
    EXPECT_EQ(played(german), "cat=Katze|dog=Hund|hen=it clucks|");
    const words::DraftList swapped = draftOf({.column = 2, .clueColumn = 3}, &german);
    EXPECT_EQ(played(swapped), "gat=Katze|gos=Hund|gallina=Henne|moix=Kater|");
    EXPECT_EQ(played(draftOf({.column = 1, .clueColumn = 2}, &swapped)), "cat=gat|dog=gos|hen=it clucks|");
}

TEST(Questions, ARowStaysUntickedWhenItIsPartedElsewhere) {
    const auto read = [](words::Separator separator) {
        return sift(words::readBytes("cat-gat\ndog-gos", {.choices = {.separator = separator}}).value(),
                    "en");
    };
    words::DraftList whole(read(words::Separator::None));
    whole.tick(0, false);
    const words::ListPointer list = words::DraftList(read(words::Separator::Hyphen), &whole).list();
    ASSERT_EQ(list->entries.size(), 1);
    EXPECT_EQ(list->entries.front().word, "dog");
}

/// A file of made-up words that are all different, in any layout, with some lines that follow none.
struct AnyList {
    std::string text;
    std::vector<std::string> words;

    explicit AnyList(Random& random) {
        const Options signs{",", ", ", ";",   "\t", " - ", ": ", "=",      "|",
                            " ", "-",  "   ", "/",  " / ", "\n", "\n  - ", " → "};
        const Options starts{"", "", "", "", "1. ", "- ", "# ", "\n", "  ", "> ", "| "};
        const std::string usualSign = anyOf(signs, random);
        const std::string usualStart = anyOf(starts, random);
        const int usualWidth = 1 + random.below(4);
        text =
            anyOf(Options{"", "", "word" + usualSign + "clue\n", "Week 2\n\n", "| a | b |\n|-|-|\n"}, random);
        for (int rows = 1 + random.below(9); rows > 0; --rows) {
            const bool isOdd = random.below(5) == 0;
            text += isOdd ? anyOf(starts, random) : usualStart;
            for (int cells = isOdd ? 1 + random.below(4) : usualWidth; cells > 0; --cells) {
                addCell(random);
                text += cells == 1 ? "\n" : isOdd ? anyOf(signs, random) : usualSign;
            }
        }
    }

    void addCell(Random& random) {
        const Options shapes{"@",       "@",     "@",   "@",       "@ @",  "@ @ @ @.", "@ (@)",
                             "@ (@) @", "(@) @", "@/@", "@ @/@ @", "@, @", "@:"};
        for (const char each : anyOf(shapes, random)) {
            if (each == '@') {
                const auto letter = [](std::size_t number) { return static_cast<char>('a' + number % 26); };
                words.push_back(std::string{random.below(4) == 0 ? 'Q' : 'q', letter(words.size() / 26),
                                            letter(words.size()), 'z'});
            }
            text += each == '@' ? words.back() : std::string(1, each);
        }
    }
};

/// The likeliest reading, and that of each answer.
void forEveryReading(const std::function<void(const AnyList&, const words::Sifted&)>& check) {
    forManySeeds(400, [&check](Random& random) {
        const AnyList list(random);
        SCOPED_TRACE(list.text);
        const words::ReadResult raw = words::readBytes(list.text);
        ASSERT_TRUE(raw);
        const words::Sifted likeliest = sift(*raw, "en");
        check(list, likeliest);
        for (const words::Question& question : likeliest.layout.questions) {
            for (const words::Answer& answer : question.answers) {
                words::ReadOptions options;
                options.take(question, answer);
                check(list, sift(words::readBytes(list.text, options).value(), "en"));
            }
        }
    });
}

TEST(AnyFile, EveryWordThatIsPlayedStandsInItAsOnePiece) {
    forEveryReading([](const AnyList& list, const words::Sifted& sifted) {
        for (const words::Entry& entry : sifted.list->entries) {
            EXPECT_THAT(text::tidy(list.text), HasSubstr(entry.word));
        }
    });
}

TEST(AnyFile, EveryPieceOfTextIsAWordOrAClueOrReported) {
    forEveryReading([](const AnyList& list, const words::Sifted& sifted) {
        std::string shown;
        std::ranges::for_each(sifted.list->entries,
                              [&](const auto& each) { shown += each.word + each.clue; });
        std::ranges::for_each(sifted.skipped, [&](const auto& each) { shown += each.word + each.clue; });
        std::ranges::for_each(sifted.layout.unread, [&](const auto& each) { shown += each.text; });
        std::ranges::for_each(sifted.layout.headers, [&](const auto& each) { shown += each.second; });
        if (shown.find("…") != std::string::npos) { // A long line is reported by its start alone.
            return;
        }
        for (const std::string& word : list.words) {
            EXPECT_THAT(shown, HasSubstr(word));
        }
    });
}

} // namespace
} // namespace guesswork::test
