#include "core/words/reading/text/titles.h"

#include "core/words/lines.h"
#include "core/words/reading/text/headers.h"

namespace guesswork::words {

namespace {

constexpr std::size_t mostTitles = 4;

/// How many lines such as "Topic: Animals" and "Level: A1" stand together above the list.
std::size_t titleBlockOf(std::span<const Row> body) {
    const std::size_t rows = std::ranges::find_if(body, &Row::gapAfter) - body.begin() + 1;
    if (rows < 2 || rows > mostTitles || rows * 2 > body.size()) {
        return 0;
    }
    const auto hasCapital = [](const Row& row) { return startsWithCapital(row.at(1)); };
    const auto namesList = [](const Row& row) { return row.filled() > 1 && mentionsWords(row.at(1)); };
    const bool standsOut =
        std::ranges::all_of(body.first(rows), hasCapital) && !holdsForMost(body.subspan(rows), hasCapital);
    return standsOut && std::ranges::any_of(body.first(rows), namesList) ? rows : 0;
}

/// Whether words and longer definitions take turns from the first line to the last.
bool takeTurns(std::span<const Row> rows) {
    std::size_t sentences = 0;
    for (std::size_t index = 1; index < rows.size(); index += 2) {
        if (!definesWordAbove(rows[index], rows[index - 1].at(1)) || rows[index - 1].filled() > 1) {
            return false;
        }
        sentences += wordCount(rows[index].text()) > 2 ? 1 : 0;
    }
    return sentences > 2 && sentences * 4 > rows.size();
}

} // namespace

bool definesWordAbove(const Row& row, std::string_view word) {
    return row.filled() == 1 &&
           wordCount(withoutListMarker(row.at(1), false)) > wordCount(withoutListMarker(word, false));
}

Norms::Norms(std::span<const Row> body, const Layout& layout) : wordColumn_(std::max(1, layout.wordColumn)) {
    std::size_t titles = titleBlockOf(body);
    for (std::size_t skipped = 0; skipped < std::min(mostTitles, body.size()) && !cluesBelow_; ++skipped) {
        cluesBelow_ = takeTurns(body.subspan(skipped));
        titles = cluesBelow_ ? skipped : titles;
    }
    lastTitleLine_ = titles == 0 ? 0 : body[titles - 1].line;
    body = body.subspan(titles);
    const auto marked = std::ranges::count_if(body, [this](const Row& row) { return isMarked(row); });
    const auto surely = std::ranges::count_if(body, [this](const Row& row) {
        return withoutListMarker(row.at(wordColumn_), false) != row.at(wordColumn_);
    });
    marked_ = marked > 1 && (marked * 2 > std::ssize(body) || surely * 2 == std::ssize(body));
    const std::span rest = body.subspan(body.empty() ? 0 : 1); // The first may be a title.
    const auto wordOf = [this](const Row& row) { return withoutListMarker(row.at(wordColumn_), marked_); };
    withClues_ = holdsForMost(rest, [](const Row& row) { return row.filled() > 1; }, 0.6);
    areCards_ = holdsForMost(body, [](const Row& row) { return row.filled() > 1; }, 0.3);
    smallLetters_ =
        holdsForMost(rest, [&](const Row& row) { return startsWithSmallLetter(wordOf(row)); }, 0.7);
    singleWords_ = holdsForMost(rest, [&](const Row& row) { return wordCount(wordOf(row)) == 1; }, 0.7);
    spacedOut_ = rest.size() > 1 && std::ranges::all_of(rest, &Row::gapBefore);
    for (const Row& row : body) {
        mostWords_ = row.filled() > 1 ? std::max(mostWords_, wordCount(wordOf(row))) : mostWords_;
    }
}

bool Norms::isMarked(const Row& row) const {
    return hasListMarker(row.at(wordColumn_));
}

bool Norms::isTitle(const Row& row, bool isFirst) const {
    if (row.line <= lastTitleLine_) {
        return true;
    }
    if (cluesBelow_) { // Every word stands alone on its line, so none stands out.
        return false;
    }
    const bool isAlone = row.filled() == 1;
    const std::string_view start = row.at(wordColumn_);
    if (isAlone && (start.ends_with(':') || (start.starts_with('[') && start.ends_with(']')))) {
        return true;
    }
    if (isFirst && row.at(2).starts_with("___") && row.at(2).ends_with("___")) { // "Name: ______"
        return true;
    }
    if (!isFirst && (!row.gapBefore || spacedOut_)) {
        return false;
    }
    return marked_ ? !isMarked(row) : standsOut(row, isFirst);
}

bool Norms::standsOut(const Row& row, bool isFirst) const {
    const bool isAlone = row.filled() == 1;
    const std::string_view start = row.at(wordColumn_);
    const bool isPairOnTop = isFirst && row.gapAfter && row.filled() == 2; // "Unit 3 - Animals"
    if (!isAlone && !isPairOnTop) {
        return false;
    }
    // Any one of these signs is common in an entry. Two together are not.
    const bool differs =
        (smallLetters_ && startsWithCapital(start)) || (singleWords_ && wordCount(start) > 1);
    const int signs =
        (isAlone && withClues_ ? 1 : 0) + (differs ? 1 : 0) + (row.gapAfter && !spacedOut_ ? 1 : 0);
    const bool namesList =
        isFirst && isAlone && wordCount(start) <= 2 && namesWords(start) && mentionsWords(start);
    return signs > 1 || namesList || (signs == 1 && mentionsWords(start));
}

bool Norms::continuesClue(const Row& row, bool afterAnother) const {
    return areCards_ && row.cells.size() == 1 && !row.gapBefore && !isMarked(row) &&
           (afterAnother || wordCount(row.at(1)) > mostWords_ || row.at(1).starts_with('(') ||
            row.at(1).ends_with('.'));
}

} // namespace guesswork::words
