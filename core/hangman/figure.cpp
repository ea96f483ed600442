#include "core/hangman/figure.h"

#include <array>

namespace guesswork::hangman {

int strokesAfter(int misses, int allowed) {
    using Steps = std::array<int, missesRange.most + 1>;
    static constexpr std::array<Steps, missesRange.most - missesRange.least + 1> strokes{{
        {0, 2, 7, 11}, // El penjat: head; trunk and arms; legs.
        {0, 2, 3, 7, 11},
        {0, 2, 3, 5, 7, 11},
        {0, 2, 3, 5, 7, 9, 11}, // Classic: head, trunk, then a limb at a time.
        {0, 1, 2, 3, 5, 7, 9, 11},
        {0, 1, 2, 3, 5, 7, 9, 10, 11},
        {0, 1, 2, 3, 5, 7, 8, 9, 10, 11},
        {0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11},
    }};
    return strokes.at(allowed - missesRange.least).at(misses);
}

bool isDrawn(Stroke stroke, const View& view) {
    return static_cast<int>(stroke) < strokesAfter(static_cast<int>(view.misses.size()), view.rules.misses);
}

} // namespace guesswork::hangman
