#include "tests/app/console/run_console.h"
#include "tests/support/test_files.h"

#include <nlohmann/json.hpp>

/// Lists as teachers and learners really make them, read through the console program.
namespace guesswork::test {
namespace {

using testing::HasSubstr;

std::string samplePath(const std::string& name) {
    return (std::filesystem::path(sourceFolder) / "tests" / "samples" / name).string();
}

/// "word=clue|word", and then "|!place" for each entry that was reported.
std::string inShort(const Ran& ran) {
    std::string all;
    std::istringstream out(ran.out);
    for (std::string line; std::getline(out, line);) {
        line.replace(line.find('\t'), 1, line.ends_with('\t') ? "" : "=");
        all += '|' + line;
    }
    std::istringstream err(ran.err);
    for (std::string line; std::getline(err, line);) {
        const std::string place = line.substr(0, line.find(':'));
        all += "|!" + (place.starts_with("line ") ? place.substr(place.find(' ') + 1) : place);
    }
    return all.substr(all.empty() ? 0 : 1);
}

Ran wordsIn(const std::string& text, std::vector<std::string> flags = {}) {
    const ScratchFolder folder;
    flags.insert(flags.begin(), {"words", folder.write("list", text).string()});
    return cli(flags);
}

using Cases = std::initializer_list<std::pair<const char*, const char*>>;

void expectRead(Cases cases) {
    for (const auto& [text, expected] : cases) {
        EXPECT_EQ(inShort(wordsIn(text)), expected) << text;
    }
}

nlohmann::json expectations() {
    return nlohmann::json::parse(sample("hard-lists/expected.json"));
}

std::vector<std::string> hardLists() {
    std::vector<std::string> names;
    const nlohmann::json all = expectations();
    for (const auto& each : all.items()) {
        names.push_back(each.key());
    }
    return names;
}

class HardList : public testing::TestWithParam<std::string> {};

TEST_P(HardList, GivesItsWordsAndClues) {
    const nlohmann::json expected = expectations().at(GetParam());
    std::istringstream out(cli({"words", samplePath("hard-lists/" + GetParam())}).out);
    std::string line;
    for (const nlohmann::json& entry : expected) {
        const auto clue = entry.at(1).get<std::string>();
        ASSERT_TRUE(std::getline(out, line));
        EXPECT_EQ(line.substr(0, line.find('\t')), entry.at(0).get<std::string>());
        EXPECT_TRUE(clue.empty() ? line.ends_with('\t')
                                 : line.find(clue, line.find('\t')) != std::string::npos)
            << line;
    }
    EXPECT_FALSE(std::getline(out, line)) << line;
}

INSTANTIATE_TEST_SUITE_P(Samples, HardList, testing::ValuesIn(hardLists()), [](const auto& each) {
    std::string name = each.param;
    std::ranges::replace_if(name, [](char letter) { return letter == '-' || letter == '.'; }, '_');
    return name;
});

TEST(Notes, GoToTheClueButPhrasesStayWhole) {
    expectRead({
        {"amō, amāre, amāvī\tto love\npuella, -ae f.\tgirl\nsum, esse\tto be\nchien m.\tdog",
         "amō=to love (amāre, amāvī)|puella=girl (-ae f.)|sum=to be (esse)|chien=dog (m.)"},
        {"der Hund, -e - dog\ndas Haus, ¨-er - house", "der Hund=dog (-e)|das Haus=house (¨-er)"},
        {"(se) laver;wash\nel/la artista;artist\nel niño/la niña;child\nLehrer(in);teacher",
         "laver=wash (se)|la artista=artist (el/)|el niño=child (la niña)|Lehrer=teacher (in)"},
        {"run (ran, run),to go fast\nsit [sɪt],to rest", "run=to go fast (ran, run)|sit=to rest (sɪt)"},
        {"puella -ae f.,girl\nbonus -a -um,good\nHund {m},dog\nKatze <-n>,cat",
         "puella=girl (-ae f.)|bonus=good (-a -um)|Hund=dog (m)|Katze=cat (-n)"},
        {"otter*\nbadger ______\n✓ heron\nvole •", "otter|badger|heron|vole"},
        {"cat 🐱,a pet\n🐶 dog,", "cat=🐱 a pet|dog=🐶"},
        {"Good morning!\nYes, please\nThank you\nno, thanks\nHow are you?",
         "Good morning!|Yes, please|Thank you|no, thanks|How are you?"},
    });
}

TEST(Headers, InAnyLanguageOrOfLanguages) {
    expectRead({
        {"Significado\tPalabra\ndog\tperro", "perro=dog"},
        {"Français,Anglais\nchien,dog", "chien=dog|!1"},
        {"Русский,English\nсобака,dog", "собака=dog|!1"},
        {"Nr;Deutsch;Englisch\n1;Hund;dog\n2;Katze;cat", "Hund=dog|Katze=cat|!1"},
        {"Animal,Sound\ncat,meow\ndog,woof", "cat=meow|dog=woof|!1"},
        {"en-GB,fr_FR\ndog,chien", "dog=chien|!1"},
        {"hi-fi,no-go\ndog,chien", "hi-fi=no-go|dog=chien"},
        {"English,anglais\nFrench,français", "English=anglais|French=français"},
        {"cat,clue 1\ndog,clue 2", "cat=clue 1|dog=clue 2"},
        {"cat,a pet\nquestion,answer\ndog,a friend", "cat=a pet|question=answer|dog=a friend"},
        {"Word,Clue,,Word,Clue\ncat,pet,,hen,bird\nWord,Clue,,Word,Clue\ndog,pal",
         "cat=pet|hen=bird|dog=pal|!3"},
    });
    EXPECT_EQ(inShort(wordsIn("beast,noise\ncat,meow", {"--header", "yes"})), "cat=meow|!1");
    EXPECT_EQ(inShort(wordsIn("beasts\ncat\ndog\nhen\nowl\nfox", {"--header", "yes"})),
              "cat|dog|hen|owl|fox|!1");
    EXPECT_EQ(inShort(wordsIn("word,palabra\ncat,gato", {"--header", "no"})), "word=palabra|cat=gato");
}

TEST(Titles, AreReportedAndNotPlayed) {
    expectRead({
        {"Animal Words\ncat\ndog\nhen", "cat|dog|hen|!1"},
        {"New York\ncat\ndog\nhen", "New York|cat|dog|hen|!question"},
        {"Unit 3 - Animals\n\ncat - a pet\ndog - a friend\n\nFood\nbread - baked",
         "cat=a pet|dog=a friend|bread=baked|!1|!6"},
        {"Animals: cat, dog, hen\nFood: ham, milk, egg", "cat|dog|hen|ham|milk|egg|!1|!2|!question"},
        {"big: large, huge, vast\nwee: tiny, little, small", "big=large, huge, vast|wee=tiny, little, small"},
        {"Name: ______\n[Pets]\ncat\n# Birds\nhen", "cat|hen|!1|!2|!4"},
        {"PETS\n====\ncat\ndog\n--- Birds ---\nhen", "cat|dog|hen|!1|!5"},
        {"cat\n-----\ndog\n-----\nhen", "cat|dog|hen"},
        {"Topic: Pets\nLevel: A1\n\ncat - purrs\ndog - barks", "cat=purrs|dog=barks|!1|!2"},
        {"Monday - lundi\nFriday - vendredi\n\nred - rouge\nblue - bleu",
         "Monday=lundi|Friday=vendredi|red=rouge|blue=bleu"},
        {"Pets\n  cat\n  dog\n  hen\nFood\n  ham\n  egg", "cat|dog|hen|ham|egg|!1|!5"},
        {"cat - gat\ndog - gos\nhen - gallina\nFOOD\nham - pernil\negg - ou",
         "cat=gat|dog=gos|hen=gallina|ham=pernil|egg=ou|!4"},
        {"because\nfriend\npeople\nChallenge Words\nnecessary\nrhythm",
         "because|friend|people|necessary|rhythm|!4"},
        {"Animals\nrabbit\notter\nbadger\nfox", "rabbit|otter|badger|fox|!1"},
        {"Fruit\napple\npear\n\nDrinks\nmilk\ntea", "apple|pear|milk|tea|!1|!5"},
        {"hen - a bird\nvole - it digs\ncat\ndog\nowl\nfox\nbat",
         "hen=a bird|vole=it digs|cat|dog|owl|fox|bat"},
        {"Name: _____  Date: ____\n\n1. apple   3. grape\n2. pear   4. lemon",
         "apple|grape|pear|lemon|!1|!1"},
        {"Week 1\ncat - purrs\ndog - barks", "cat=purrs|dog=barks|!1"},
        {"cat\n\nice cream\n\ndog\n\nhen", "cat|ice cream|dog|hen"},
    });
}

TEST(Separators, OfManyKinds) {
    for (const char* text :
         {"otter:wydra\nbadger:borsuk", "otter|wydra\nbadger|borsuk", "otter → wydra\nbadger=>borsuk",
          "otter ..... wydra\nbadger .... borsuk", "otter > wydra\nbadger <-> borsuk",
          "otter = wydra, badger = borsuk", "> otter – wydra; badger – borsuk;",
          "Word: otter\nClue: wydra\n\nWord: badger\nClue: borsuk", "otter–wydra\nbadger–borsuk",
          "otter\u00A0-\u00A0wydra\nbadger\u202F: borsuk"}) {
        EXPECT_EQ(inShort(wordsIn(text)), "otter=wydra|badger=borsuk") << text;
    }
    expectRead({
        {"otter-a river animal\nvole-it digs holes", "otter=a river animal|vole=it digs holes"},
        {"well-known\nmother-in-law\nice-cream van", "well-known|mother-in-law|ice-cream van"},
        {"otter (n.) a river animal\nrun v. to go fast\nvole [vəʊl] pocok",
         "otter=a river animal (n.)|run=to go fast (v.)|vole=pocok (vəʊl)"},
        {"look (sth) up\nput on (sth)", "put on=(sth)|!1"},
        {"dog - gos\ncat - gat\ncow- vaca\nhen = gallina\nfox = guineu",
         "dog=gos|cat=gat|cow=vaca|hen=gallina|fox=guineu"},
        {"vole /vəʊl/ it digs", "vole=it digs (/vəʊl/)"},
        {"uno 1\ndos 2\ntres 3", "uno=1|dos=2|tres=3"},
        {"otter - it swims; see: vole", "otter=it swims; see: vole|!question"},
        {"Week 1\notter\na river animal\nbadger\nit digs, a lot\n\nheron\na tall bird",
         "otter=a river animal|badger=it digs, a lot|heron=a tall bird|!1"},
        {"cat\nice cream van\ndog\nhot air balloon\nbig red bus\nhen",
         "cat|ice cream van|dog|hot air balloon|big red bus|hen|!question"},
        {"1. otter 2. badger\n3. stoat 4. vole", "otter|badger|stoat|vole"},
        {"otter    badger   heron\nstoat    vole     mole", "otter|badger|heron|stoat|vole|mole|!question"},
        {"cat/////a pet\ndog ~ a friend", "cat=a pet|dog=a friend"},
        {"abandon 放弃\nabsorb v.吸收", "abandon=放弃|absorb=吸收 (v.)"},
        {"ice_cream\ncat\ndog\nhen", "cat|dog|hen|!1"},
        {"1.\tcat - gat\n2.\tdog - gos", "cat=gat|dog=gos"},
        {"otter\na river animal\n\nbadger\nit digs at night", "otter=a river animal|badger=it digs at night"},
        {"## otter\nA river animal with thick fur.\n## vole\nIt digs holes at night.",
         "otter=A river animal with thick fur.|vole=It digs holes at night."},
        {"cat\ta pet\nthat purrs\nloudly\ndog\ta friend", "cat=a pet that purrs loudly|dog=a friend|!2|!3"},
    });
    EXPECT_EQ(inShort(wordsIn("köz|ség\nház|sor\nasszony", {"--language", "hu"})), "köz|ség|ház|sor|asszony");
}

TEST(Columns, AreChosenByWhatTheyHold) {
    expectRead({
        {"1,otter\n2,badger", "otter|badger"},
        {"1\totter\t3\tstoat\n2\tbadger\t4\tvole", "otter|stoat|badger|vole"},
        {"water,H2O\nsalt,NaCl", "water=H2O|salt=NaCl"},
        {"otter:vidra\tbadger:borsuk\nheron:czapla\tstoat:gronostaj",
         "otter=vidra|badger=borsuk|heron=czapla|stoat=gronostaj"},
        {"## otter\nvidra\n## badger\nborz\n## heron\ngém", "otter=vidra|badger=borz|heron=gém|!question"},
        {"\"otter\nbadger\nheron\"", "otter|badger|heron"},
        {"bank,\"banco\norilla\"\nplay,\"jugar\ntocar\"", "bank=banco orilla|play=jugar tocar"},
        {"10,dix\n20,vingt", "dix=10|vingt=20"},
        {"🐱,chat\n🐶,chien", "chat=🐱|chien=🐶"},
        {"a small furry pet,cat\nit barks at night,dog",
         "cat=a small furry pet|dog=it barks at night|!question"},
        {"pet,cat,purrs\npet,dog,barks\nfood,ham,meat\nfood,egg,round",
         "cat=purrs|dog=barks|ham=meat|egg=round|!column 1"},
    });
    EXPECT_EQ(inShort(wordsIn("cat;gat;Katze\ndog;gos;Hund", {"--clue-column", "3"})), "cat=Katze|dog=Hund");
    EXPECT_EQ(inShort(wordsIn("cat;gat\ndog;gos", {"--clue-column", "1"})), "gat=cat|gos=dog");
    EXPECT_EQ(inShort(wordsIn("cat;gat\ndog;gos", {"--clue-column", "0"})), "cat|dog");
    expectFault(wordsIn("cat;gat\ndog;gos", {"--clue-column", "3"}), "the last is column 2");
}

TEST(Markup, JsonMarkdownAndHtml) {
    expectRead({
        {R"(["otter", "badger"])", "otter|badger"},
        {"// Week 3\n[ /* pets */ \"otter\", \"badger\"]", "otter|badger"},
        {R"({"otter": "swims", "badger": "digs"})", "otter=swims|badger=digs"},
        {R"({"otter": {"hint": "swims"}, "badger": {"hint": "digs"}})", "otter=swims|badger=digs"},
        {R"({"title": "Week 1", "words": [{"id": 1, "clue": "digs", "word": "badger"}]})",
         "badger=digs|!entry 1"},
        {"{\"en\": \"dog\", \"de\": \"Hund\"}\n{\"en\": \"cat\", \"de\": \"Katze\"}", "dog=Hund|cat=Katze"},
        {"```json\n[[\"word\", \"clue\"], [\"otter\", \"swims\"]]\n```", "otter=swims"},
        {"Here is a list:\n\n1. **otter** – swims\n2. *vole*\n\nHave fun!", "otter=swims|vole|!1|!6"},
        {"Your list:\n\n```\notter,swims\nvole,digs\n```\n\nHave fun!", "otter=swims|vole=digs|!1|!8"},
        {"| # | Word | Meaning |\n|--:|:--|:--|\n| 1 | `otter` | swims &amp;<br>dives |",
         "otter=swims & dives"},
        {"- **otter** a river animal\n- **polar bear** it is white",
         "otter=a river animal|polar bear=it is white"},
        {"<html><ul><li><b>otter</b> a river animal<li><b>polar bear</b> it is white</ul>",
         "otter=a river animal|polar bear=it is white"},
        {"#####\n# Greek\n#####\nγάτα\nσκύλος\nψάρι\nπουλί\nάλογο\nλύκος\nαρνί\nκότα",
         "γάτα|σκύλος|ψάρι|πουλί|άλογο|λύκος|αρνί|κότα|!2"},
        {"# Words\n1. cat\n2. dog\n3. sun\n4. hat\n5. bed\n# To do\n1. Open the list on the computer.\n"
         "2. Type each of the words again.\n3. Save",
         "cat|dog|sun|hat|bed|!1|!7|!8|!9|!10"},
        {"#separator:tab\nSpanish\tEnglish\ngato\tcat\nperro\tdog", "gato=cat|perro=dog|!2"},
        {R"({"groups": ["long", "short"], "words": [{"word": "soon"}, {"word": "book"}]})",
         "soon|book|!entry 1"},
        {"<html><ul><li>Home</ul><table><tr><td>otter<tr><td>a river animal<tr><td>vole<tr><td>it digs holes"
         "<tr><td>heron<tr><td>a tall grey bird</table>",
         "otter=a river animal|vole=it digs holes|heron=a tall grey bird|!1"},
        {"| word |\n|-|\n| otter | it swims |\n| vole | it digs |", "otter=it swims|vole=it digs|!1"},
        {"otter,**swims** <b>well</b>\nvole,digs", "otter=**swims** <b>well</b>|vole=digs"},
        {"<b>otter</b>\tswims&nbsp;well\nvole\tdigs", "otter=swims well|vole=digs"},
        {"#html:true\n{{c1::Rome::a city}} is in {{c2::<b>Italy</b>}}\t\n<img src=a>\t<img src=b>",
         "Rome=_____ is in Italy (a city)|Italy=Rome is in _____|!3"},
    });
    expectFault(wordsIn("[\n{\"word\": otter}]"), "its JSON is broken in line 2");
    expectFault(wordsIn(std::string(100'000, '[')), "its JSON is broken");
}

TEST(OfficeFiles, WorkbooksOpenAtTheirFirstSheetOfWords) {
    for (const char* name : {"libreoffice.xlsx", "openpyxl.xlsx", "libreoffice.ods", "odfpy.ods"}) {
        const std::string path = samplePath(std::string("office/") + name);
        const Ran ran = cli({"words", path});
        // Only one has the word TRUE, and the others a truth value.
        const std::string last = path.ends_with("odfpy.ods") ? "TRUE=not false|!1|" : "!1|!7|";
        EXPECT_THAT(
            inShort(ran),
            testing::StartsWith("otter=a river animal (n.)|čebela=it hums, and \"stings\"|twelve=12|" + last))
            << name;
        EXPECT_THAT(ran.err, HasSubstr("sheet 4: \"Week 2\" was not read"));
        EXPECT_EQ(inShort(cli({"words", path, "--sheet", "4"})), "vole|mole=it digs") << name;
        expectFault(cli({"words", path, "--sheet", "5"}), "the last is sheet 4");
    }
    EXPECT_EQ(inShort(cli({"words", samplePath("office/cover-sheet.xlsx")})), "otter|vole|!sheet 1");
}

TEST(OfficeFiles, DocumentsGiveTheirTablesAndLists) {
    for (const char* name : {"libreoffice-table.docx", "libreoffice-table.odt", "python-docx-table.docx"}) {
        EXPECT_EQ(inShort(cli({"words", samplePath(std::string("office/") + name)})),
                  "otter=a river animal (n.)|čebela=it hums, and \"stings\"|twelve=12|TRUE=not false|!1|!2")
            << name;
    }
    for (const char* name :
         {"libreoffice-list.docx", "libreoffice-list.odt", "python-docx-list.docx", "odfpy-list.odt"}) {
        EXPECT_EQ(inShort(cli({"words", samplePath(std::string("office/") + name)})),
                  "otter=a river animal|badger|heron=a tall bird|!1|!2|!3")
            << name;
    }
}

TEST(OfficeFiles, OthersGetAdviceThatFits) {
    expectFault(wordsIn("%PDF-1.7"), "it is a PDF");
    expectFault(wordsIn("\xD0\xCF\x11\xE0"), "old .xls or .doc");
    expectFault(wordsIn("{\\rtf1"), "RTF");
    expectFault(wordsIn(sample("office/openpyxl.xlsx").substr(0, 3000)), "damaged");
    expectFault(cli({"words", samplePath("office/empty.apkg")}), "Notes in Plain Text");
}

TEST(OfficeFiles, TheLimitIsOnWhatTheyUnpackTo) {
    expectFault(cli({"words", samplePath("office/40-mib-of-spaces.docx")}), "larger than the limit");
    expectFault(cli({"words", samplePath("office/a-cell-repeated.ods")}), "larger than the limit");
}

TEST(OfficeFiles, APartThatFailsItsChecksumIsDamaged) {
    constexpr std::size_t checksumBeforeName = 30; // In the zip's directory, which is at its end.
    std::string bytes = sample("office/python-docx-list.docx");
    ASSERT_EQ(wordsIn(bytes).status, 0);
    bytes.at(bytes.rfind("word/document.xml") - checksumBeforeName) ^= 1;
    expectFault(wordsIn(bytes), "damaged");
}

} // namespace
} // namespace guesswork::test
