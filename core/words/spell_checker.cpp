#include "core/words/spell_checker.h"

#include "core/text/decoding.h"
#include "core/text/spelling.h"
#include "core/text/unicode.h"
#include "core/utf8_path.h"
#include "core/words/built_in.h"
#include "core/words/lines.h"

#include <hunspell.hxx>

#include <array>

namespace guesswork::words {

SpellChecker::SpellChecker(const std::vector<std::filesystem::path>& dictionaries) {
    for (const std::filesystem::path& words : dictionaries) {
        std::error_code ignored;
        if (const auto affixes = std::filesystem::path(words).replace_extension(".aff");
            exists(affixes, ignored)) {
            dictionaries_.push_back(
                std::make_shared<Hunspell>(utf8Of(affixes).c_str(), utf8Of(words).c_str()));
        }
    }
}

bool SpellChecker::accepts(std::string_view phrase) const {
    // Hunspell takes any word in capitals, even a name.
    const std::string capitals = asOnTiles(phrase);
    for (std::string_view rest = capitals; !rest.empty() && !dictionaries_.empty();) {
        std::u32string word = text::codePoints(takeUntil(rest, " "));
        word.erase(word.begin(), std::ranges::find_if_not(word, text::isPunctuation));
        word.erase(std::find_if_not(word.rbegin(), word.rend(), text::isPunctuation).base(), word.end());
        const auto knows = [&word](const std::shared_ptr<Hunspell>& dictionary) {
            // Some rules for elisions and compounds apply only to small letters.
            return std::ranges::any_of(std::array{false, true}, [&](bool lowerCase) {
                return dictionary->spell(text::encode(text::Writing{.lowerCase = lowerCase}.shown(word),
                                                      dictionary->get_dict_encoding()));
            });
        };
        if (!word.empty() && std::ranges::none_of(dictionaries_, knows)) {
            return false;
        }
    }
    return true;
}

} // namespace guesswork::words
