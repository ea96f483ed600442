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

    [[nodiscard]] int size() const { return static_cast<int>(letters.size()); }
};

// These repeat the alphabets and the rules on purpose: those may change, and these may not.
constexpr std::array<LetterTable, 4> tables{{
    {"en", U"ABCDEFGHIJKLMNOPQRSTUVWXYZÀÁÂÃÄÅÇÈÉÊËÍÎÏÑÓÔÖØÚÛÜ"},
    {"ca", U"ABCDEFGHIJKLMNOPQRSTUVWXYZÀÇÈÉÍÏÒÓÚÜ"},
    {"sl", U"ABCDEFGHIJKLMNOPQRSTUVWXYZČŠŽĆĐÀÁÂÈÉÊẸÌÍÎÒÓÔỌŔÙÚ"},
    {"hu", U"ABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÖŐÚÜŰ"},
}};
constexpr std::u32string_view punctuation = U" .-\u2010\u2011\u2013'\u2018\u2019\u02BC\u00B4`\u00B7\u2027";
constexpr int spelledOut = punctuation.size();
constexpr int places = 64;
constexpr int codePoints = 0x11'0000;
/// Classic rules are stored as their misses, from 3, and El penjat as the number before those.
constexpr Range ruleNumbers{2, 10};

/// The place of a tile in a table, or the table's size if it has none.
int placeIn(std::u32string_view table, const std::u32string& face) {
    return static_cast<int>(face.size() == 1 ? std::min(table.find(face), table.size()) : table.size());
}

bool isValid(const hangman::Rules& rules) {
    return rules.set == hangman::RuleSet::Classic ? hangman::missesRange.contains(rules.misses)
                                                  : rules.misses == hangman::Rules::penjat().misses;
}

/// The tiles of the word once it is written in capitals, where an accent may join its letter otherwise.
std::optional<text::Spelling> spellInCapitals(const WordChallenge& challenge) {
    const text::Alphabet& alphabet = text::language(challenge.language).alphabet;
    const auto asGiven = hangman::spellSecret(challenge.word, alphabet, challenge.rules);
    if (!asGiven) {
        return std::nullopt;
    }
    std::u32string capitals;
    for (const text::Glyph& glyph : *asGiven) {
        capitals += glyph.face;
    }
    auto spelling = hangman::spellSecret(text::toUtf8(capitals), alphabet, challenge.rules);
    return spelling ? std::optional(std::move(*spelling)) : std::nullopt;
}

void putInsert(const TiledWord::Insert& insert, FieldWriter& fields) {
    const int kind = placeIn(punctuation, insert.face);
    fields.put(insert.place, places);
    fields.put(kind, spelledOut + 1);
    if (kind == spelledOut) {
        for (const char32_t& character : insert.face) {
            fields.put(static_cast<int>(character), codePoints);
            fields.putFlag(&character != &insert.face.back());
        }
    }
}

TiledWord::Insert takeInsert(FieldReader& fields) {
    TiledWord::Insert insert{fields.take(places), {}};
    if (const int kind = fields.take(spelledOut + 1); kind != spelledOut) {
        insert.face = punctuation[kind];
        return insert;
    }
    do {
        insert.face += static_cast<char32_t>(fields.take(codePoints));
    } while (fields.takeFlag());
    return insert;
}

} // namespace

std::optional<TiledWord> tiled(const WordChallenge& challenge) {
    const auto table = std::ranges::find(tables, challenge.language, &LetterTable::language);
    if (table == tables.end() || !isValid(challenge.rules)) {
        return std::nullopt;
    }
    const auto spelling = spellInCapitals(challenge);
    if (!spelling) {
        return std::nullopt;
    }
    TiledWord word{static_cast<int>(table - tables.begin()), challenge.rules, {}, {}};
    for (int place = 0; place < std::ssize(*spelling); ++place) {
        const std::u32string& face = (*spelling)[place].face;
        if (const int letter = placeIn(table->letters, face); letter < table->size()) {
            word.letters.push_back(letter);
        } else {
            word.inserts.push_back({place, face});
        }
    }
    return word;
}

void putWord(const TiledWord& word, FieldWriter& fields) {
    fields.put(word.language, tables.size());
    fields.put(word.rules.set == hangman::RuleSet::Classic ? word.rules.misses : ruleNumbers.least,
               ruleNumbers);
    for (const TiledWord::Insert& insert : word.inserts) {
        putInsert(insert, fields);
        fields.putFlag(&insert != &word.inserts.back());
    }
    for (const int letter : word.letters) {
        fields.put(letter, tables[word.language].size());
    }
}

WordChallenge takeWord(FieldReader& fields, bool hasInserts) {
    const LetterTable& table = tables[fields.take(tables.size())];
    const int ruleNumber = fields.take(ruleNumbers);
    std::vector<TiledWord::Insert> inserts;
    for (bool more = hasInserts; more; more = fields.takeFlag()) {
        inserts.push_back(takeInsert(fields));
    }
    std::vector<std::u32string> faces;
    while (fields.hasRoomFor(table.size())) {
        faces.emplace_back(1, table.letters[fields.take(table.size())]);
    }
    for (const auto& [place, face] : inserts) {
        faces.insert(faces.begin() + std::min<std::ptrdiff_t>(place, std::ssize(faces)), face);
    }
    std::string word;
    for (const std::u32string& face : faces) {
        word += text::toUtf8(face);
    }
    return {ruleNumber == ruleNumbers.least ? hangman::Rules::penjat() : hangman::Rules::classic(ruleNumber),
            std::string(table.language), word};
}

} // namespace guesswork::coding
