#pragma once

#include "core/text/key.h"

#include <map>

namespace guesswork::text {

/// How a language's letters are put on tiles, keys and paper.
struct Writing {
    bool rightToLeft = false;
    /// The small letters that do not pair with capitals as usual: Turkish i with İ, and ı with I.
    std::map<char32_t, char32_t> capitals = {};
    bool lowerCase = false; ///< The player's choice. It changes only what is shown.

    [[nodiscard]] char32_t capital(char32_t letter) const;

    /// Capitals in the case that the player has chosen. A Greek sigma looks different at the end of a word.
    [[nodiscard]] std::string shown(std::u32string_view face, bool endsWord = false) const;
    [[nodiscard]] std::string shown(std::string_view face, bool endsWord = false) const;
    [[nodiscard]] std::string shown(Key key) const { return shown(lettersOf(key)); }

    bool operator==(const Writing&) const = default;
};

} // namespace guesswork::text
