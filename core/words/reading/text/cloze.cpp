#include "core/words/reading/text/cloze.h"

#include "core/hangman/clue.h"
#include "core/words/lines.h"
#include "core/words/raw_list.h"

namespace guesswork::words {
namespace {

struct Deletion {
    std::size_t start = 0;
    std::size_t end = std::string::npos; ///< Unknown until its braces are closed.
    std::string_view hint = {};
};

struct Cloze {
    std::string revealed;
    std::vector<Deletion> deletions;
};

/// The length of the "{{c1::" or "{{c1,2::" that starts `text`, or 0.
std::size_t clozeOpening(std::string_view text) {
    constexpr std::string_view braces = "{{c";
    const std::size_t colons =
        text.starts_with(braces) ? text.find_first_not_of("0123456789,", braces.size()) : 0;
    return colons > braces.size() && colons < text.size() && text.substr(colons).starts_with("::")
               ? colons + 2
               : 0;
}

Cloze parseCloze(std::string_view rest) {
    constexpr std::size_t deepest = 10;
    Cloze cloze;
    std::vector<std::size_t> open;
    rest = rest.find("{{c") == std::string_view::npos ? std::string_view() : rest;
    while (!rest.empty() && cloze.deletions.size() <= mostEntries) {
        if (const std::size_t length = clozeOpening(rest); length > 0 && open.size() < deepest) {
            open.push_back(cloze.deletions.size());
            cloze.deletions.push_back({cloze.revealed.size()});
            rest.remove_prefix(length);
        } else if (!open.empty() && (rest.starts_with("}}") || rest.starts_with("::"))) {
            Deletion& deletion = cloze.deletions[open.back()];
            const std::string_view hint = takeUntil(rest, "}}");
            deletion.hint = hint.substr(std::min<std::size_t>(2, hint.size()));
            deletion.end = cloze.revealed.size();
            open.pop_back();
        } else {
            cloze.revealed += rest.front();
            rest.remove_prefix(1);
        }
    }
    std::erase_if(cloze.deletions, [](const Deletion& each) { return each.end == std::string::npos; });
    return cloze;
}

/// The whole words that fit in `room` on each side of a gap.
std::string clueAround(std::string_view before, std::string_view after, std::size_t room) {
    std::string clue;
    if (before.size() > room) {
        before.remove_prefix(before.size() - room);
        takeUntil(before, " ");
        clue = "… ";
    }
    clue.append(before).append(hangman::blank);
    if (after.size() <= room) {
        return clue.append(after);
    }
    return clue.append(after.substr(0, after.substr(0, room).rfind(' ') + 1)).append("…");
}

} // namespace

std::vector<Entry> clozeCards(std::string_view field) {
    constexpr std::size_t mostCopies = 8; // Of the text, so that a small file cannot fill the memory.
    constexpr std::size_t leastRoom = 80;
    const Cloze cloze = parseCloze(field);
    const std::string_view text = cloze.revealed;
    std::vector<Entry> cards;
    cards.reserve(cloze.deletions.size());
    for (const auto& [start, end, hint] : cloze.deletions) {
        const std::size_t room = std::max(leastRoom, text.size() * mostCopies / cloze.deletions.size());
        std::string clue = clueAround(text.substr(0, start), text.substr(end), room);
        cards.push_back({std::string(text.substr(start, end - start)),
                         hint.empty() ? clue : clue.append(" (").append(hint).append(")")});
    }
    return cards;
}

} // namespace guesswork::words
