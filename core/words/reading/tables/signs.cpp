#include "core/words/reading/tables/signs.h"

namespace guesswork::words {
namespace {

constexpr std::size_t absent = std::string_view::npos;
constexpr std::size_t searchedBytes = 2000;
constexpr std::string_view asciiSigns = "-:=#~<>/\\@$%^*+_.";
/// The last two are the arrows that Word leaves in pasted text.
constexpr std::array<std::string_view, 9> arrows{"→", "↔", "⇒", "←", "⇔", "➔", "➜", "\uF0E0", "\uF0E8"};

/// The line with its list marker, an opening quotation and all remarks in brackets masked by letters.
std::string withoutAsides(std::string_view line) {
    std::string masked(line.substr(0, searchedBytes));
    const std::string_view start = trimmed(masked);
    const std::string_view rest = withoutListMarker(start, false);
    std::fill_n(masked.begin(), (rest.empty() ? start : rest).data() - masked.data(), 'x');
    std::size_t quoted = 0;
    while (quoted < masked.size() && masked[quoted] == '"') { // A doubled quote closes and opens again.
        quoted = std::min(masked.size() - 1, masked.find('"', quoted + 1)) + 1;
    }
    std::fill_n(masked.begin(), quoted, 'x');
    for (std::size_t open = masked.find_first_of("(["); open != absent;
         open = masked.find_first_of("([", open + 1)) {
        const std::size_t close = masked.find_first_of(")]\t", open);
        std::fill_n(&masked[open], close == absent ? 0 : close - open, 'x');
    }
    return masked;
}

/// How many bytes at the start of `rest` are one sign.
std::size_t signLength(std::string_view rest) {
    if (rest.empty() || static_cast<unsigned char>(rest[0]) < 0xE2) {
        return !rest.empty() && asciiSigns.find(rest[0]) != absent ? 1 : 0;
    }
    const std::string_view first = rest.substr(0, 3);
    return first == "–" || first == "—" || first == "…" || std::ranges::count(arrows, first) > 0 ? 3 : 0;
}

/// Swedish and Finnish join short endings with a colon, as in "EU:n", and so do times.
bool mayBeEnding(std::string_view after) {
    return after.substr(0, after.find(' ')).size() <= 3 || hasDigit(after.substr(0, 1));
}

struct Family {
    Separator separator;
    bool isSure;
};

/// What a run of signs is. None for one that belongs to words, such as a full stop or a single slash.
std::optional<Family> familyOf(std::string_view run, bool spaceBefore, std::string_view after) {
    using enum Separator;
    const bool spaceAfter = after.empty() || after.front() == ' ';
    const auto has = [run](std::string_view sign) { return run.find(sign) != absent; };
    const bool isSpaced = spaceBefore && spaceAfter;
    if (std::ranges::any_of(arrows, has) || has("->") || has("=>") || has(">>") || (run == ">" && isSpaced)) {
        return Family{Arrow, true};
    }
    if (has("=") || has("#")) {
        return Family{has("=") ? Equals : Hash, true};
    }
    if (has("<") || has(">") || has("://")) {
        return std::nullopt;
    }
    if (has(":")) {
        return Family{Colon, spaceAfter || has("::") || !mayBeEnding(after)};
    }
    if (has("-") || has("–") || has("—")) {
        const bool isHyphen = run.size() <= 2 && !has("--") && !spaceBefore && !spaceAfter;
        return Family{isHyphen ? Hyphen : Dash, isSpaced || has("—")};
    }
    if (has("...") || has("…")) {
        return Family{Dots, false};
    }
    if (has(".") || run == "/") {
        return std::nullopt;
    }
    return Family{Other, has("//") || (run == "~" && isSpaced)};
}

} // namespace

std::vector<Sign> signsIn(std::string_view line) {
    std::vector<Sign> signs;
    const std::string whole = withoutAsides(line);
    const std::string_view masked = whole;
    const std::size_t first = masked.find_first_not_of(" \t");
    const std::size_t last = masked.find_last_not_of(" \t");
    for (std::size_t place = first, end = 0; first != absent && place <= last;
         place = std::max(end, place + 1)) {
        for (end = place; signLength(masked.substr(end)) > 0;) {
            end += signLength(masked.substr(end));
        }
        if (masked[place] == '\t') {
            signs.push_back({place, 1, Separator::Tab, true});
        } else if (masked.substr(place, 2) == "  ") {
            end = masked.find_first_not_of(' ', place);
            const bool touchesSign = signLength(masked.substr(end)) > 0 ||
                                     (!signs.empty() && signs.back().place + signs.back().length == place);
            signs.push_back({place, end - place, Separator::Spaces, end - place > 2 && !touchesSign});
        } else if (end > place && place > first) {
            const bool endsLine = end > last;
            const std::string_view run = masked.substr(place, end - place);
            const auto family = familyOf(run, masked[place - 1] == ' ', masked.substr(end));
            // In "der Hund, -e" the dash stands for the word, and a colon at the end makes a heading.
            const bool isEnding = run == "-" && trimmed(masked.substr(0, place)).ends_with(',');
            if (family && !isEnding &&
                (!endsLine || (family->isSure && family->separator != Separator::Colon && run != "#"))) {
                const std::size_t stop =
                    run.starts_with('.') && !run.starts_with("..") ? 1 : 0; // "adj.: big"
                signs.push_back({place + stop, run.size() - stop, family->separator, family->isSure});
            }
        }
    }
    return signs;
}

void splitAtSign(Row& row, Separator usual, bool takesDoubtful) {
    std::string& line = row.cells.back();
    // A quick look, as most lines of a large list are one plain word. 0xE2 and 0xEF start dashes and arrows.
    if (line.find_first_of(takesDoubtful ? " \t-:=#~>/\\@$%^*+_.\xE2\xEF" : " \t>:=#/\xE2\xEF") == absent) {
        return;
    }
    const std::vector<Sign> signs = signsIn(line);
    auto sign = std::ranges::find_if(
        signs, [usual](const Sign& each) { return each.isSure && each.separator == usual; });
    if (sign == signs.end()) {
        sign = std::ranges::find_if(signs, [&](const Sign& each) {
            return each.isSure || (takesDoubtful && each.separator == usual);
        });
    }
    if (sign != signs.end()) {
        std::string clue = line.substr(sign->place + sign->length);
        line.resize(sign->place);
        row.cells.push_back(std::move(clue));
        row.separator = sign->separator;
        row.isDoubtful = !sign->isSure;
    }
}

bool isOnlyMarker(std::string_view cell) {
    cell = trimmed(cell);
    return cell.find_first_not_of("0123456789.)-") == absent || withoutListMarker(cell, false).empty();
}

} // namespace guesswork::words
