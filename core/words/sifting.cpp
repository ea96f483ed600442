#include "core/words/sifting.h"

#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/text/world_languages.h"
#include "core/words/list_alphabet.h"
#include "core/words/notes.h"

#include <algorithm>
#include <array>

namespace guesswork::words {
namespace {

using hangman::SecretFault;

/// Far longer than any valid secret, so longer words are rejected without the cost of spelling them.
constexpr std::size_t longestWordBytes = 2000;
constexpr std::size_t longestShownWord = 80;

std::string shortened(std::string_view word) {
    const std::u32string shown = text::codePoints(text::tidy(word.substr(0, longestWordBytes)));
    return text::toUtf8(shown.substr(0, longestShownWord)) + (shown.size() > longestShownWord ? "…" : "");
}

/// Most words are nothing but letters that are a tile each, and need none of the work that prepare() does.
class PlainLetters {
public:
    explicit PlainLetters(const text::Alphabet& alphabet) : alphabet_(alphabet) {}

    /// The number of letters if the word is plain and of a valid length, and otherwise 0.
    int count(std::string_view word) {
        const std::u32string letters = text::codePoints(word.substr(0, longestWordBytes));
        const bool isPlain = !hasDigraphs_ && std::ranges::all_of(letters, [this](char32_t each) {
            return isPlainLetter(each);
        });
        return isPlain && hangman::classicLength.contains(static_cast<int>(letters.size()))
                   ? static_cast<int>(letters.size())
                   : 0;
    }

private:
    bool isPlainLetter(char32_t character) {
        if (character >= known_.size()) {
            return false;
        }
        if (!known_[character]) {
            const std::string alone = text::toUtf8(character);
            const auto spelling = text::spell(alone, alphabet_);
            known_[character] =
                spelling && spelling->size() == 1 && spelling->front().key && text::tidy(alone) == alone;
        }
        return *known_[character];
    }

    const text::Alphabet& alphabet_;
    bool hasDigraphs_ = alphabet_.hasDigraphs();
    std::array<std::optional<bool>, U'\u0800'> known_; ///< Up to the end of Arabic.
};

/// Makes the entry ready to play, or returns why it cannot be a secret.
std::optional<SecretFault> prepare(Entry& entry, const text::Alphabet& alphabet) {
    if (entry.word.size() > longestWordBytes) {
        return SecretFault{SecretFault::Reason::TooLong};
    }
    moveNotesToClue(entry);
    auto fault = measure(entry, alphabet);
    if (!fault) {
        entry.word = text::tidy(entry.word);
        entry.clue = text::tidy(entry.clue);
    }
    return fault;
}

/// Why the entry is not played, whatever its word.
std::optional<Skipped::Reason> reasonToSkip(const RawList& raw, std::size_t index) {
    if (const auto doubt = raw.doubts.find(index); doubt != raw.doubts.end()) {
        switch (doubt->second) {
        case Doubt::Heading: return Skipped::Reason::Heading;
        case Doubt::Unlike: return Skipped::Reason::Unlike;
        case Doubt::NoteInside: return Skipped::Reason::NoteInside;
        case Doubt::RestOfClue: return Skipped::Reason::RestOfClue;
        case Doubt::TruthValue: return Skipped::Reason::TruthValue;
        }
    }
    return raw.entries[index].clue.size() > longestClueBytes ? std::optional(Skipped::Reason::ClueTooLong)
                                                             : std::nullopt;
}

/// Whether missing keys are the word's only possible fault. Other bad words must not add keys to the board.
bool lacksOnlyKeys(std::string_view word) {
    const auto characters = text::characters(word);
    return hangman::classicLength.contains(static_cast<int>(characters.size())) &&
           std::ranges::all_of(characters, [](const std::u32string& each) {
               return text::isLetter(each.front()) || text::isPunctuation(each.front());
           });
}

/// Greek for a list whose first words are all in Greek letters. None for Latin ones, which say too little.
std::optional<std::string> languageOfScript(const RawList& raw) {
    constexpr std::size_t sampled = 50;
    std::optional<std::string> found;
    for (std::size_t index = 0; index < std::min(sampled, raw.entries.size()); ++index) {
        const std::u32string word = text::codePoints(raw.entries[index].word.substr(0, longestWordBytes));
        const auto letter = std::ranges::find_if(word, text::isLetter);
        if (letter == word.end() || raw.doubts.contains(index)) {
            continue;
        }
        const auto language = *letter > U'z' ? text::languageOfLetter(*letter) : std::nullopt;
        if (!language || language == text::defaultLanguage || (found && found != language)) {
            return std::nullopt;
        }
        found = language;
    }
    return found;
}

} // namespace

Sifted sift(RawList raw, std::string_view language, const std::stop_token& stop) {
    auto list = std::make_shared<WordList>();
    list->name = shortened(raw.name);
    list->language = language;
    list->alphabet = text::alphabetOf(language);
    list->images = std::move(raw.images);

    ListAlphabet keys(list->alphabet);
    PlainLetters plain(list->alphabet);
    bool anyPlain = false;
    bool anyForeign = false;
    for (std::size_t index = 0; index < raw.entries.size() && !stop.stop_requested(); ++index) {
        Entry& entry = raw.entries[index];
        entry.letters = entry.joinedLetters = 0;
        if (reasonToSkip(raw, index)) {
            continue;
        }
        entry.letters = static_cast<std::uint8_t>(plain.count(entry.word));
        entry.clue = text::tidy(entry.clue);
        const auto fault = entry.letters > 0 ? std::nullopt : prepare(entry, list->alphabet);
        anyPlain = anyPlain || !fault;
        if (fault && fault->reason == SecretFault::Reason::NotInAlphabet && lacksOnlyKeys(entry.word)) {
            keys.learn(entry.word);
            anyForeign = true;
        }
    }
    if (anyForeign) {
        list->alphabet = keys.alphabet(anyPlain);
    }

    // Retry the rejected entries, now that the keys are known.
    Sifted sifted{list, {}, raw.placeUnit, std::move(raw.layout), raw.omissions};
    for (std::size_t index = 0; index < raw.entries.size() && !stop.stop_requested(); ++index) {
        Entry& entry = raw.entries[index];
        if (entry.letters > 0) {
            continue;
        }
        const auto reason = reasonToSkip(raw, index);
        const auto fault = reason ? std::nullopt : prepare(entry, list->alphabet);
        if (reason || fault) {
            sifted.skipped.push_back(
                {raw.places[index], shortened(entry.word), reason.value_or(Skipped::Reason::BadWord),
                 fault.value_or(SecretFault{}), std::move(entry.clue), index, entry.image});
        }
    }
    const auto firstUnfit = std::ssize(sifted.skipped);
    for (const int place : raw.unfitPlaces) {
        sifted.skipped.push_back({place, "…", Skipped::Reason::Unfit});
    }
    std::ranges::inplace_merge(sifted.skipped, sifted.skipped.begin() + firstUnfit, {}, &Skipped::place);
    std::erase_if(raw.entries, [](const Entry& entry) { return entry.letters == 0; });
    list->entries = std::move(raw.entries);
    return sifted;
}

std::string languageFor(const RawList& raw, std::string_view chosen, std::string_view usual) {
    if (!chosen.empty()) {
        return std::string(chosen);
    }
    const auto declared = text::listLanguageOf(raw.language);
    return declared ? *declared : languageOfScript(raw).value_or(std::string(usual));
}

std::optional<Skipped> whySkipped(const Entry& entry, std::string_view language) {
    RawList alone;
    alone.entries = {entry};
    alone.places = {1};
    const Sifted sifted = sift(std::move(alone), language);
    return sifted.skipped.empty() ? std::nullopt : std::optional(sifted.skipped.front());
}

} // namespace guesswork::words
