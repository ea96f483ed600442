#include "core/text/language.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"
#include "tests/support/any.h"

#include <gmock/gmock.h>

namespace guesswork::text {
namespace {

/// The keys that uncover `word`, with _ for punctuation, or ! and the character that has none.
std::string keysOf(std::string_view word, std::string_view code) {
    const auto spelling = spell(word, language(code).alphabet);
    if (!spelling) {
        return '!' + spelling.error().character;
    }
    std::u32string keys;
    for (const Glyph& glyph : *spelling) {
        keys += glyph.key.value_or(U'_');
    }
    return writeKeys(keys);
}

TEST(Alphabet, KeysStandInTheOrderOfTheSpec) {
    EXPECT_EQ(toUtf8(language("en").alphabet.allKeys()), "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    EXPECT_EQ(toUtf8(language("ca").alphabet.allKeys()), "ABCÇDEFGHIJKLMNOPQRSTUVWXYZ");
    EXPECT_EQ(toUtf8(language("sl").alphabet.keys), "ABCČDEFGHIJKLMNOPRSŠTUVZŽ");
    EXPECT_EQ(toUtf8(language("sl").alphabet.keysApart), "QWXY");
    EXPECT_EQ(writeKeys(language("hu").alphabet.keys),
              "AÁBC[CS]D[DZ][DZS]EÉFG[GY]HIÍJKL[LY]MN[NY]OÓÖŐPRS[SZ]T[TY]UÚÜŰVZ[ZS]");
    EXPECT_EQ(toUtf8(language("hu").alphabet.keysApart), "QWXY");
}

TEST(Alphabet, PlainLettersUncoverWhatTheLanguageSays) {
    EXPECT_EQ(keysOf("éñçøłőệ", "en"), "ENCOLOE");
    EXPECT_EQ(keysOf("àéèíïóòúüç", "ca"), "AEEIIOOUUÇ");
    EXPECT_EQ(keysOf("áèôŕəčćđšž", "sl"), "!ə");
    EXPECT_EQ(keysOf("áèôŕẹ́čćđšž", "sl"), "AEOREČČDŠŽ");
    EXPECT_EQ(keysOf("áéíóöőúüűsz", "hu"), "ÁÉÍÓÖŐÚÜŰ[SZ]");
}

TEST(Alphabet, ALetterWithNoKeyIsNamed) {
    EXPECT_EQ(keysOf("straße", "en"), "!ß");
    EXPECT_EQ(keysOf("päť", "hu"), "!ä");
    EXPECT_EQ(keysOf("мир", "en"), "!м");
    EXPECT_EQ(spell("мир", language("en").alphabet).error().reason, Unspellable::Reason::NotInAlphabet);
    EXPECT_EQ(spell("r2d2", language("en").alphabet).error().reason, Unspellable::Reason::NotALetter);
}

TEST(Alphabet, EveryKeyUncoversItselfInBothCases) {
    for (const Language& each : languages()) {
        for (const Key key : each.alphabet.allKeys()) {
            EXPECT_EQ(keysOf(textOf(key) + Writing{.lowerCase = true}.shown(key), each.code),
                      writeKeys(std::u32string(2, key)));
        }
        EXPECT_TRUE(spell(toUtf8(each.alphabet.spellingKeys), each.alphabet)) << each.code;
    }
}

TEST(Spelling, DecomposedAccentsAreTheSameAsComposed) {
    EXPECT_EQ(keysOf("szo\u030Blo\u030B", "hu"), "[SZ]ŐLŐ");
    EXPECT_EQ(keysOf("c\u030Cebela c\u0301", "sl"), "ČEBELA_Č");
    EXPECT_EQ(keysOf("c\u00AD\u0327", "ca"), "Ç");
}

TEST(Spelling, LigaturesAreTheirLetters) {
    EXPECT_EQ(keysOf("\uFB01sh", "en"), "FISH");
    EXPECT_EQ(keysOf("co\u0140legi", "ca"), "COLLEGI");
}

TEST(Tidy, DropsWhatCannotBeSeen) {
    EXPECT_EQ(tidy("\uFEFF  ice\u00A0\t cre\u200Bam\u00AD\r"), "ice cream");
    for (const char* ascii : {"ice cream", " ice cream", "ice cream ", "ice  cream", "ice\tcream"}) {
        EXPECT_EQ(tidy(ascii), "ice cream");
    }
    EXPECT_EQ(tidy("a\u200Db 👩\u200D💻"), "ab 👩\u200D💻");
}

TEST(Utf8, BadBytesAreNoticed) {
    EXPECT_TRUE(isUtf8(""));
    EXPECT_TRUE(isUtf8("čő\uFFFD"));
    EXPECT_FALSE(isUtf8("caf\xE9"));
    EXPECT_FALSE(isUtf8("\xC4"));
}

TEST(Tidy, GivesValidTextThatIsAlreadyTidy) {
    test::forManySeeds(500, [](Random& random) {
        std::string bytes(random.below(60), '\0');
        std::ranges::generate(bytes, [&] { return static_cast<char>(random.below(256)); });
        const std::string once = tidy(bytes);
        EXPECT_TRUE(isUtf8(once));
        EXPECT_EQ(tidy(once), once);
    });
}

} // namespace
} // namespace guesswork::text
