#include "core/words/reading/text/separators.h"

#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/lines.h"
#include "core/words/notes.h"
#include "core/words/raw_list.h"
#include "core/words/reading/text/headers.h"

#include <array>
#include <map>

namespace guesswork::words {
namespace {

constexpr std::size_t absent = std::string_view::npos;
constexpr std::size_t searchedBytes = 2000;

/// No word or phrase has these. Of two that start alike, the longer comes first.
constexpr std::array<std::string_view, 20> sureSigns{" - ", " – ", " -- ", "—",   "::",  " : ", ": ",
                                                     "-->", "->",  "=>",   "<->", "<=>", " > ", "→",
                                                     "↔",   "⇒",   "==",   "=",   "#",   " ~ "};
/// These might be part of one.
constexpr std::array<std::string_view, 8> doubtfulSigns{"- ", " -", "--", "–", ":", "...", "…", "  "};

/// A quick look, as most cells of a large list are one plain word. 0xE2 starts the dashes and arrows.
bool mayHaveSign(std::string_view text) {
    return text.find_first_of(" -:=#.\xE2") != absent;
}

struct Sign {
    std::size_t place = absent;
    std::size_t length = 0;
};

/// The line with its list marker, an opening quotation and all remarks in brackets masked by letters.
std::string withoutAsides(std::string_view line) {
    std::string masked(line.substr(0, searchedBytes));
    const std::string_view start = trimmed(masked);
    if (!start.empty() && line.find('\t') == absent) {
        const std::string_view rest = withoutListMarker(start, false);
        std::fill_n(masked.begin(), (rest.empty() ? start : rest).data() - masked.data(), 'x');
    }
    std::size_t quoted = 0;
    while (quoted < masked.size() &&
           masked[quoted] == '"') { // A doubled quote closes the cell and opens it again.
        quoted = std::min(masked.size() - 1, masked.find('"', quoted + 1)) + 1;
    }
    std::fill_n(masked.begin(), quoted, 'x');
    for (std::size_t open = masked.find('('); open != absent; open = masked.find('(', open + 1)) {
        const std::size_t close = masked.find_first_of(")\t", open);
        std::fill_n(&masked[open], close == absent ? 0 : close - open, 'x');
    }
    return masked;
}

/// The first sign that has text on both sides.
Sign firstSign(std::string_view masked, std::span<const std::string_view> signs) {
    Sign first;
    for (const std::string_view sign : signs) {
        const std::size_t place = masked.find(sign, 1);
        // In "der Hund, -e" the dash stands for the word.
        if (place < first.place && masked[place - 1] != ',' &&
            !trimmed(masked.substr(place + sign.size())).empty()) {
            first = {place, sign.size()};
        }
    }
    return first;
}

/// The space after the label or the pronunciation in "otter (n.) a river animal" or "otter [ˈɒtə] vidra".
Sign spaceAfterNote(std::string_view line) {
    Sign last;
    for (std::size_t space = line.find(' '), next = 0; space != absent; space = next) {
        next = line.find(' ', space + 1);
        const std::string_view token = line.substr(space + 1, next - space - 1);
        if (next != absent && (isGrammarLabel(token) || token.ends_with(']'))) {
            last = {next, 1};
        } else if (last.place != absent) {
            return next == absent && isGrammarLabel(token) ? Sign() : last;
        }
    }
    return last;
}

/// The space in "tres 3".
Sign spaceBeforeNumber(std::string_view line) {
    const std::size_t space = line.find_last_not_of("0123456789");
    return space != absent && space + 1 < line.size() && line[space] == ' ' ? Sign{space, 1} : Sign();
}

Sign doubtfulSign(std::string_view line, std::string_view masked) {
    Sign sign = firstSign(masked, doubtfulSigns);
    sign = sign.place == absent ? spaceAfterNote(trimmed(line.substr(0, searchedBytes))) : sign;
    // A bare hyphen parts "otter-a river animal", but not "well-known" or "take-off time".
    const std::size_t hyphen = masked.find('-', 1);
    return sign.place == absent && hyphen != absent && wordCount(masked.substr(hyphen)) > 2 ? Sign{hyphen, 1}
                                                                                            : sign;
}

/// Whether the bar at `place` keeps two letters from being a digraph, as in "köz|ség".
bool isLetterBreak(std::string_view line, std::size_t place) {
    if (place == 0 || place + 1 == line.size()) {
        return false;
    }
    const std::u32string pair{text::capital(static_cast<unsigned char>(line[place - 1])),
                              text::capital(static_cast<unsigned char>(line[place + 1]))};
    return std::ranges::any_of(text::languages(), [&pair](const text::Language& language) {
        const text::Alphabet& alphabet = language.alphabet;
        return alphabet.keys.find(text::keyOf(pair)) != absent ||
               (alphabet.shortensDoubles && pair[0] == pair[1] &&
                !alphabet.digraphsAfter(pair.substr(1)).empty());
    });
}

constexpr char looseVote = ' ';
constexpr char noVote = '\0';

/// A tab, or else the first sign that no phrase has. A comma with a space after it is the last resort.
char voteOf(std::string_view masked) {
    if (masked.find('\t') != absent) {
        return '\t';
    }
    const Sign loose = firstSign(masked, sureSigns);
    char spaced = noVote;
    for (std::size_t place = masked.find_first_of(";,|"); place < loose.place;
         place = masked.find_first_of(";,|", place + 1)) {
        const std::string_view after = masked.substr(place + 1);
        if (masked[place] == '|' ? !isLetterBreak(masked, place)
                                 : !after.starts_with(' ') && !after.starts_with('-')) {
            return masked[place];
        }
        const bool isEnding = after.starts_with(" -") || after.starts_with('-');
        spaced = spaced == noVote && masked[place] != '|' && (!isEnding || masked[place] == ';')
                     ? masked[place]
                     : spaced;
    }
    return loose.place == absent ? spaced : looseVote;
}

/// Tells "Animals: cat, dog, hen" from "big: large, huge, vast".
bool looksLabelled(std::string_view line) {
    std::vector<std::string> cells;
    if (!splitAtLabel(line, cells)) {
        return false;
    }
    const std::string_view label = withoutListMarker(cells.front(), false);
    const bool standsOut = startsWithCapital(label) && !startsWithCapital(cells[1]);
    return hasDigit(label) || (cells.size() > 3 && (standsOut || mentionsWords(label)));
}

/// What the opening lines of a text have between their words and clues.
struct Ballot {
    std::map<char, int> votes;
    int lines = 0;
    int doubtful = 0;
    int phrases = 0; ///< Lines of several words, and with no vote.
    int endingInNumbers = 0;
    int colons = 0;
    int labels = 0;
    bool hasTightComma = false;

    void count(std::string_view line) {
        const std::string masked = withoutAsides(line);
        const char vote = voteOf(masked);
        const bool isWeak = vote == noVote || (vote == ',' && masked.find(", ") == masked.find(','));
        const bool isDoubtful = isWeak && doubtfulSign(line, masked).place < masked.find(',');
        ++lines;
        ++votes[isDoubtful && vote == ',' ? noVote : vote];
        doubtful += isDoubtful ? 1 : 0;
        phrases += vote == noVote && wordCount(withoutListMarker(trimmed(line), false)) > 1 ? 1 : 0;
        endingInNumbers += vote == noVote && spaceBeforeNumber(trimmed(line)).place != absent ? 1 : 0;
        colons += masked.find(": ") != absent ? 1 : 0;
        labels += looksLabelled(line) ? 1 : 0;
        hasTightComma = hasTightComma || (vote == ',' && !isWeak);
    }
};

Ballot ballotOf(std::string_view text) {
    constexpr int sampledLines = 1000;
    Ballot all;
    Ballot marked;
    while (!text.empty() && all.lines < sampledLines) {
        const std::string_view line = takeLine(text).substr(0, searchedBytes);
        if (!trimmed(line).empty() && !line.starts_with("# ") && !line.starts_with("##")) {
            all.count(line);
            if (hasListMarker(trimmed(line))) {
                marked.count(line);
            }
        }
    }
    // Among numbered lines, the others are titles.
    return marked.lines > 1 && marked.lines * 2 >= all.lines ? marked : all;
}

/// The start of the next number in "1. otter 2. badger".
std::size_t nextNumberIn(std::string_view line) {
    for (std::size_t space = line.find(' '); space != absent; space = line.find(' ', space + 1)) {
        const std::size_t end = line.find_first_not_of("0123456789", space + 1);
        if (end != absent && end > space + 1 &&
            (line.substr(end, 2) == ". " || line.substr(end, 2) == ") ")) {
            return space;
        }
    }
    return absent;
}

/// Splits wherever `find` gives a place.
template <typename Find>
void splitEverywhere(std::string_view line, Find find, std::vector<std::string>& cells) {
    cells.clear();
    for (line = trimmed(line); !line.empty() && cells.size() <= mostEntries;) {
        const std::size_t end = std::min(line.size(), find(line));
        cells.emplace_back(trimmed(line.substr(0, end)));
        line = trimmed(line.substr(end));
    }
}

} // namespace

Dialect dialectOf(std::string_view text) {
    Ballot ballot = ballotOf(text);
    const bool isDoubtful = (ballot.doubtful + ballot.votes[looseVote]) * 2 > ballot.lines;
    ballot.votes[looseVote] += isDoubtful ? ballot.doubtful : 0;
    // "Yes, please" among other phrases is a phrase too.
    if (!ballot.hasTightComma && ballot.phrases > 0 && ballot.votes[','] * 2 < ballot.lines) {
        ballot.votes[','] = 0;
    }
    constexpr std::array candidates{'\t', ';', ',', '|', looseVote};
    const char best =
        *std::ranges::max_element(candidates, {}, [&ballot](char each) { return ballot.votes[each]; });
    return {.separator = best == looseVote ? '\t' : best,
            .splitsLines = true,
            .splitsDoubtfully = isDoubtful,
            .splitsAtNumbers = ballot.endingInNumbers > 1 && ballot.endingInNumbers * 3 > ballot.lines * 2,
            .hasLabels = ballot.labels * 2 > ballot.colons};
}

void splitAt(std::string_view line, char separator, std::vector<std::string>& cells) {
    cells.clear();
    for (bool more = true; more && cells.size() <= mostEntries;) {
        more = line.find(separator) != absent;
        cells.emplace_back(trimmed(takeUntil(line, {&separator, 1})));
    }
}

void splitLoosely(std::vector<std::string>& cells, const Dialect& dialect) {
    if (!mayHaveSign(cells.front())) {
        return;
    }
    const std::string line = cells.front();
    const std::string masked = withoutAsides(line);
    Sign sign = firstSign(masked, sureSigns);
    if (sign.place == absent && hasDigit(line.substr(0, 1)) && nextNumberIn(line) != absent) {
        splitEverywhere(line, nextNumberIn, cells);
        return;
    }
    sign = sign.place == absent && dialect.splitsDoubtfully ? doubtfulSign(line, masked) : sign;
    sign = sign.place == absent && dialect.splitsAtNumbers ? spaceBeforeNumber(line) : sign;
    if (sign.place == absent) {
        return;
    }
    const std::string_view clue = std::string_view(line).substr(sign.place + sign.length);
    if (line.compare(sign.place, sign.length, "  ") == 0) {
        splitEverywhere(line, [](std::string_view rest) { return rest.find("  "); }, cells);
    } else { // Dots that lead the eye to the clue may go on.
        const std::size_t dots =
            line[sign.place] == '.' ? std::min(clue.size(), clue.find_first_not_of('.')) : 0;
        cells = {std::string(trimmed(line.substr(0, sign.place))), std::string(trimmed(clue.substr(dots)))};
    }
}

std::vector<std::string> entriesSharing(std::string_view line) {
    const std::size_t separator = line.find(line.find(';') == absent ? ',' : ';');
    if (separator == absent || !mayHaveSign(line.substr(0, separator)) ||
        line.find_first_of("\t\"") != absent) {
        return {};
    }
    const auto signIn = [](std::string_view entry) {
        const Sign sign = firstSign(withoutAsides(entry), sureSigns);
        return sign.place == absent ? std::string_view() : entry.substr(sign.place, sign.length);
    };
    const std::string_view sign = signIn(line.substr(0, separator));
    if (sign.empty() || line.find(sign, separator) == absent) {
        return {};
    }
    std::vector<std::string> entries;
    splitAt(line, line[separator], entries);
    std::erase(entries, "");
    const bool areAlike =
        std::ranges::all_of(entries, [&](const auto& each) { return signIn(each) == sign; });
    return areAlike ? entries : std::vector<std::string>();
}

bool splitAtLabel(std::string_view line, std::vector<std::string>& cells) {
    const std::string_view label = takeUntil(line, ": ");
    if (line.empty() || label.find_first_of("\t,;\"") != absent) {
        return false;
    }
    splitAt(line, line.find(',') == absent ? ';' : ',', cells);
    if (cells.back().ends_with('.')) {
        cells.back().pop_back();
    }
    const bool areWords =
        std::ranges::all_of(cells, [](const std::string& cell) { return wordCount(cell) <= 2; });
    cells.emplace(cells.begin(), trimmed(label));
    return areWords && cells.size() > 2;
}

} // namespace guesswork::words
