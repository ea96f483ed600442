#include "core/words/reading/office/styles.h"

#include <ranges>

namespace guesswork::words {

Look Look::over(const Look& outer) const {
    const auto either = [](const auto& own, const auto& other) { return own ? own : other; };
    return {either(isHidden, outer.isHidden), either(baseline, outer.baseline), either(font, outer.font),
            either(kind, outer.kind), either(depth, outer.depth)};
}

std::string Look::shown(std::string_view text) const {
    return isHidden.value_or(false) ? ""
                                    : onBaseline(drawnIn(font.value_or(SymbolFont::None), text),
                                                 baseline.value_or(Baseline::Normal));
}

std::optional<Baseline> baselineNamed(std::string_view name) {
    if (name == "superscript" || name == "subscript") {
        return name == "subscript" ? Baseline::Lowered : Baseline::Raised;
    }
    return name.empty() ? std::nullopt : std::optional(Baseline::Normal);
}

void Styles::add(std::string name, std::string parent, const Look& look) {
    if (!name.empty()) {
        styles_[std::move(name)] = {std::move(parent), look};
    }
}

Look Styles::operator[](std::string_view name) const {
    // Each style is completed once, so neither a long chain nor a circle of them costs more than its length.
    std::vector<Style*> chain;
    auto found = styles_.find(name);
    for (; found != styles_.end() && !found->second.isWhole; found = styles_.find(found->second.parent)) {
        found->second.isWhole = true;
        chain.push_back(&found->second);
    }
    Look look = found == styles_.end() ? Look() : found->second.look;
    for (Style* style : std::views::reverse(chain)) {
        look = style->look = style->look.over(look);
    }
    return look;
}

} // namespace guesswork::words
