#include "core/formats/game_code/word_fields.h"

#include "core/hangman/secret.h"
#include "core/text/language.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <array>

namespace guesswork::coding {
namespace {

struct LetterTable {
    std::string_view language;
    /// Accented letters cost as much as plain ones, so a code's length does not give them away.
    std::u32string_view letters;

    /// More than `base`, so that the number of letters follows from the length of the code.
    [[nodiscard]] int choices() const { return std::max(static_cast<int>(letters.size()), base + 1); }
};

// These repeat the alphabets and the rules on purpose: those may change, and these may not.
// The number of tables is part of every code of version 1, so a later language never goes here.
constexpr std::array<LetterTable, 4> firstTables{{
    {"en", U"ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÇÈÉÊËÍÎÏÑÓÔÖØÚÛÜ"},
    {"ca", U"ABCDEFGHIJKLMNOPQRSTUVWXYZÀÇÈÉÍÏÒÓÚÜ"},
    {"sl", U"ABCDEFGHIJKLMNOPQRSTUVWXYZČŠŽĆĐÀÁÂÈÉÊẸÌÍÎÒÓÔỌŔÙÚ"},
    {"hu", U"ABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÖŐÚÜŰ"},
}};
constexpr std::u32string_view punctuation = U" .-\u2010\u2011\u2013'\u2018\u2019\u02BC\u00B4`\u00B7\u2027";
constexpr int spelledOut = punctuation.size();
constexpr int tilePlaces = 64;
constexpr int codePoints = 0x11'0000;
/// Classic rules are stored as their misses, from 3, and El penjat as the number before those.
constexpr Range ruleNumbers{2, 10};

/// Version 3's short form has fewer, so that six letters still make a code of twelve characters.
constexpr Range usualRuleNumbers{2, 8};

LetterTable digraphTable() {
    static const std::u32string letters =
        std::u32string(firstTables.back().letters) + text::readKeys("[CS][DZ][DZS][GY][LY][NY][SZ][TY][ZS]");
    return {firstTables.back().language, letters};
}

constexpr int languageCodeLength = 3;
constexpr std::string_view languageCodeLetters = " abcdefghijklmnopqrstuvwxyz";

/// None if this release has no such language, or if its alphabet file has no letters for codes.
std::optional<LetterTable> tableOf(std::string_view code, bool digraphs) {
    if (digraphs) {
        return code == digraphTable().language ? std::optional(digraphTable()) : std::nullopt;
    }
    if (const auto first = std::ranges::find(firstTables, code, &LetterTable::language);
        first != firstTables.end()) {
        return *first;
    }
    const auto later = std::ranges::find(text::languages(), code, &text::Language::code);
    if (later == text::languages().end() || later->codeLetters.empty() ||
        std::ssize(code) > languageCodeLength) {
        return std::nullopt;
    }
    return LetterTable{later->code, later->codeLetters};
}

/// The place of a tile in a table, or the table's size if it has none.
int placeIn(std::u32string_view table, const std::u32string& face) {
    return static_cast<int>(std::min(table.find(text::keyOf(face)), table.size()));
}

bool isValid(const hangman::Rules& rules) {
    return rules.set == hangman::RuleSet::Classic ? hangman::missesRange.contains(rules.misses)
                                                  : rules.misses == hangman::Rules::penjat().misses;
}

int ruleNumberOf(const hangman::Rules& rules) {
    return rules.set == hangman::RuleSet::Classic ? rules.misses : ruleNumbers.least;
}

text::Alphabet alphabetFor(std::string_view language, bool digraphs) {
    const text::Alphabet& alphabet = text::language(language).alphabet;
    return digraphs ? alphabet : alphabet.byCharacter();
}

/// The tiles of the word once it is written in capitals, where an accent may join its letter otherwise.
std::optional<text::Spelling> spellInCapitals(const WordChallenge& challenge) {
    const text::Alphabet alphabet = alphabetFor(challenge.language, challenge.digraphs);
    const auto asGiven = hangman::spellSecret(challenge.word, alphabet, challenge.rules);
    if (!asGiven) {
        return std::nullopt;
    }
    auto spelling = hangman::spellSecret(text::joinFaces(*asGiven, alphabet), alphabet, challenge.rules);
    return spelling ? std::optional(std::move(*spelling)) : std::nullopt;
}

/// Whether the tile starts a double that is written in full, as in the compound "kulcscsomó".
bool startsFullDouble(const text::Spelling& spelling, std::size_t place) {
    const text::Glyph& glyph = spelling[place];
    return text::isDigraph(glyph.key.value_or(0)) && !glyph.isShortened() && place + 1 < spelling.size() &&
           spelling[place + 1].key == glyph.key && (place == 0 || !spelling[place - 1].isShortened());
}

/// A digraph of the table is shortened before another like it. An insert has no key, and stays as it is.
void shortenDoubledLetters(text::Spelling& spelling) {
    for (std::size_t place = 0; place + 1 < spelling.size(); ++place) {
        if (text::isDigraph(spelling[place].key.value_or(0)) &&
            spelling[place].face == spelling[place + 1].face) {
            spelling[place++].face.resize(1);
        }
    }
}

void putInsert(const TiledWord::Insert& insert, FieldWriter& fields) {
    const int kind = placeIn(punctuation, insert.face);
    fields.put(insert.place, tilePlaces);
    fields.put(kind, spelledOut + 1);
    if (kind == spelledOut) {
        for (const char32_t& character : insert.face) {
            fields.put(static_cast<int>(character), codePoints);
            fields.putFlag(&character != &insert.face.back());
        }
    }
}

TiledWord::Insert takeInsert(FieldReader& fields) {
    TiledWord::Insert insert{fields.take(tilePlaces), {}};
    if (const int kind = fields.take(spelledOut + 1); kind != spelledOut) {
        insert.face = punctuation[kind];
        return insert;
    }
    do {
        insert.face += static_cast<char32_t>(fields.take(codePoints));
    } while (fields.takeFlag());
    return insert;
}

void putLanguage(const TiledWord& word, FieldWriter& fields) {
    if (versionFor(word) == 1) {
        const auto table = std::ranges::find(firstTables, word.language, &LetterTable::language);
        fields.put(static_cast<int>(table - firstTables.begin()), firstTables.size());
    } else if (versionFor(word) == 2) {
        std::string padded = word.language;
        padded.resize(languageCodeLength, ' ');
        for (const char letter : padded) {
            fields.put(static_cast<int>(languageCodeLetters.find(letter)), languageCodeLetters.size());
        }
    }
}

std::string takeLanguage(FieldReader& fields, int version) {
    if (version != 2) {
        return std::string(
            (version == 1 ? firstTables[fields.take(firstTables.size())] : digraphTable()).language);
    }
    std::string language;
    for (int place = 0; place < languageCodeLength; ++place) {
        language += languageCodeLetters[fields.take(languageCodeLetters.size())];
    }
    std::erase(language, ' ');
    return language;
}

} // namespace

std::optional<TiledWord> tiled(const WordChallenge& challenge) {
    const auto table = tableOf(challenge.language, challenge.digraphs);
    if (!table || !isValid(challenge.rules)) {
        return std::nullopt;
    }
    const auto spelling = spellInCapitals(challenge);
    if (!spelling) {
        return std::nullopt;
    }
    TiledWord word{challenge.language, challenge.rules, {}, {}, challenge.digraphs};
    for (int place = 0; place < std::ssize(*spelling); ++place) {
        const std::u32string face = (*spelling)[place].inFull();
        if (const int letter = placeIn(table->letters, face);
            letter < std::ssize(table->letters) && !startsFullDouble(*spelling, place)) {
            word.letters.push_back(letter);
        } else {
            word.inserts.push_back({place, face});
        }
    }
    return word;
}

int versionFor(const TiledWord& word) {
    if (word.digraphs) {
        return 3;
    }
    return std::ranges::count(firstTables, word.language, &LetterTable::language) > 0 ? 1 : 2;
}

bool needsLongForm(const TiledWord& word) {
    return !word.inserts.empty() || (word.digraphs && !usualRuleNumbers.contains(ruleNumberOf(word.rules)));
}

void putWord(const TiledWord& word, FieldWriter& fields) {
    putLanguage(word, fields);
    fields.put(ruleNumberOf(word.rules),
               word.digraphs && !needsLongForm(word) ? usualRuleNumbers : ruleNumbers);
    if (word.digraphs && needsLongForm(word)) {
        fields.putFlag(!word.inserts.empty());
    }
    for (const TiledWord::Insert& insert : word.inserts) {
        putInsert(insert, fields);
        fields.putFlag(&insert != &word.inserts.back());
    }
    for (const int letter : word.letters) {
        fields.put(letter, tableOf(word.language, word.digraphs)->choices());
    }
}

std::optional<WordChallenge> takeWord(FieldReader& fields, int version, bool isLongForm) {
    const std::string language = takeLanguage(fields, version);
    const bool digraphs = version == 3;
    const auto table = tableOf(language, digraphs);
    if (!table) {
        return std::nullopt;
    }
    const int ruleNumber = fields.take(digraphs && !isLongForm ? usualRuleNumbers : ruleNumbers);
    const bool hasInserts = isLongForm && (!digraphs || fields.takeFlag());
    std::vector<TiledWord::Insert> inserts;
    for (bool more = hasInserts; more; more = fields.takeFlag()) {
        inserts.push_back(takeInsert(fields));
    }
    text::Spelling spelling;
    while (fields.hasRoomFor(table->choices())) {
        const text::Key letter = table->letters[fields.take(table->choices()) % table->letters.size()];
        spelling.push_back({text::lettersOf(letter), letter});
    }
    for (const auto& [place, face] : inserts) {
        spelling.insert(spelling.begin() + std::min<std::ptrdiff_t>(place, std::ssize(spelling)),
                        {face, std::nullopt});
    }
    shortenDoubledLetters(spelling);
    return WordChallenge{ruleNumber == ruleNumbers.least ? hangman::Rules::penjat()
                                                         : hangman::Rules::classic(ruleNumber),
                         language, text::joinFaces(spelling, alphabetFor(language, digraphs)), digraphs};
}

} // namespace guesswork::coding
