#include "core/words/sifting.h"

#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/list_alphabet.h"

#include <algorithm>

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

/// Stores the entry's letter count, or returns why it cannot be a secret.
std::optional<SecretFault> measure(Entry& entry, const text::Alphabet& alphabet) {
    if (entry.word.size() > longestWordBytes) {
        return SecretFault{SecretFault::Reason::TooLong};
    }
    const auto spelling = hangman::spellSecret(entry.word, alphabet, hangman::Rules::classic());
    if (!spelling) {
        return spelling.error();
    }
    entry.letters = static_cast<std::uint8_t>(text::letterCount(*spelling));
    entry.word = text::tidy(entry.word);
    entry.clue = text::tidy(entry.clue);
    return std::nullopt;
}

/// Whether missing keys are the word's only possible fault. Other bad words must not add keys to the board.
bool lacksOnlyKeys(std::string_view word) {
    const auto characters = text::characters(word);
    return hangman::classicLength.contains(static_cast<int>(characters.size())) &&
           std::ranges::all_of(characters, [](const std::u32string& each) {
               return text::isLetter(each.front()) || text::isPunctuation(each.front());
           });
}

} // namespace

Sifted sift(RawList raw, std::string_view language, const std::stop_token& stop) {
    auto list = std::make_shared<WordList>();
    list->name = shortened(raw.name);
    list->language = language;
    list->alphabet = text::language(language).alphabet;
    const auto isHeading = [&raw](std::size_t index) { return index < raw.headings; };

    ListAlphabet keys(list->alphabet);
    bool anyPlain = false;
    bool anyForeign = false;
    for (std::size_t index = 0; index < raw.entries.size() && !stop.stop_requested(); ++index) {
        Entry& entry = raw.entries[index];
        entry.letters = 0;
        if (isHeading(index) || entry.clue.size() > longestClueBytes) {
            continue;
        }
        const auto fault = measure(entry, list->alphabet);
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
    Sifted sifted{list, {}, raw.placeUnit};
    for (std::size_t index = 0; index < raw.entries.size() && !stop.stop_requested(); ++index) {
        using enum Skipped::Reason;
        Entry& entry = raw.entries[index];
        if (isHeading(index) || entry.clue.size() > longestClueBytes) {
            sifted.skipped.push_back(
                {raw.places[index], shortened(entry.word), isHeading(index) ? Heading : ClueTooLong});
        } else if (const auto fault = entry.letters == 0 ? measure(entry, list->alphabet) : std::nullopt) {
            sifted.skipped.push_back({raw.places[index], shortened(entry.word), BadWord, *fault});
        }
    }
    for (const int place : raw.unfitPlaces) {
        sifted.skipped.push_back({place, "…", Skipped::Reason::Unfit});
    }
    std::ranges::stable_sort(sifted.skipped, {}, &Skipped::place);
    std::erase_if(raw.entries, [](const Entry& entry) { return entry.letters == 0; });
    list->entries = std::move(raw.entries);
    return sifted;
}

std::string languageFor(const RawList& raw, std::string_view chosen, std::string_view usual) {
    return chosen.empty() ? text::languageOfLocale(raw.language).value_or(std::string(usual))
                          : std::string(chosen);
}

std::optional<Skipped> whySkipped(const Entry& entry) {
    RawList alone;
    alone.entries = {entry};
    alone.places = {1};
    const Sifted sifted = sift(std::move(alone), text::defaultLanguage);
    return sifted.skipped.empty() ? std::nullopt : std::optional(sifted.skipped.front());
}

} // namespace guesswork::words
