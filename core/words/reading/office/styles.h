#pragma once

#include "core/words/reading/text/blocks.h"
#include "core/words/reading/text/typeset.h"

#include <map>

namespace guesswork::words {

/// What a document's formatting means for its text. Whatever is unset comes from further out.
struct Look {
    std::optional<bool> isHidden;
    std::optional<Baseline> baseline;
    std::optional<SymbolFont> font;
    std::optional<Block::Kind> kind;
    std::optional<int> depth;

    [[nodiscard]] Look over(const Look& outer) const;
    /// `text` as it is shown.
    [[nodiscard]] std::string shown(std::string_view text) const;
};

/// By the names of Word and Excel. None for an empty name.
std::optional<Baseline> baselineNamed(std::string_view name);

/// A document's named styles, each of which may be based on another.
class Styles {
public:
    void add(std::string name, std::string parent, const Look& look);
    [[nodiscard]] Look operator[](std::string_view name) const;

private:
    struct Style {
        std::string parent;
        Look look;
        bool isWhole = false; ///< It has taken over what it inherits.
    };
    mutable std::map<std::string, Style, std::less<>> styles_;
};

} // namespace guesswork::words
