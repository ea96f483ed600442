#include "core/words/reading/office/sheet_text.h"

#include "core/words/lines.h"
#include "core/words/reading/text/rows.h"

#include <utility>

namespace guesswork::words {

void SheetText::hideColumns(int first, int count) {
    first = std::clamp(first, 1, lastColumn + 1);
    const int end = first + std::clamp(count, 0, lastColumn + 1 - first);
    limit_->spend(end - std::min<std::size_t>(first, columns_.size()));
    columns_.resize(std::max<std::size_t>(columns_.size(), end));
    std::fill(columns_.begin() + first, columns_.begin() + end, Sight::Hidden);
}

void SheetText::put(int column, const SheetCell& cell, int repeats) {
    limit_->spend(cell.text.size());
    std::string shown(trimmed(withPlainSpaces(cell.text)));
    if (shown.empty() && cell.kind != SheetCell::Kind::Error) {
        return;
    }
    for (char& each : shown) {
        each = each == '\n' ? breakInCell : static_cast<unsigned char>(each) < ' ' ? ' ' : each;
    }
    repeats = std::clamp(repeats, 0, std::max(0, lastColumn + 1 - column));
    limit_->spend(shown.size() + 1, std::max(0, repeats - 1));
    for (const int end = column + repeats; column < end; ++column) {
        if (column < std::ssize(columns_) && columns_[column] != Sight::Shown) {
            omissions_.hiddenColumns +=
                std::exchange(columns_[column], Sight::HiddenAndCounted) == Sight::Hidden ? 1 : 0;
        } else if (cell.kind == SheetCell::Kind::Error) {
            ++open_.errors;
        } else {
            const int tabs = std::max(open_.text.empty() ? 0 : 1, column - open_.column);
            limit_->spend(tabs);
            open_.text.append(tabs, '\t').append(shown);
            open_.column += tabs;
            open_.hasTruthValue = open_.hasTruthValue || cell.kind == SheetCell::Kind::Truth;
        }
    }
}

void SheetText::endRow(int row, bool isHidden, int repeats) {
    const OpenRow ended = std::exchange(open_, {});
    if (ended.text.empty() && ended.errors == 0) {
        return;
    }
    limit_->spend(ended.text.size() + ended.errors + 1, repeats - 1);
    if (isHidden) {
        omissions_.hiddenRows += repeats;
        return;
    }
    omissions_.errorValues += ended.errors * repeats;
    if (ended.text.empty()) {
        return;
    }
    const int gap = std::max(text_.empty() ? 0 : 1, row - row_);
    limit_->spend(gap);
    text_.append(gap, '\n').append(ended.text);
    for (int copy = 1; copy < repeats; ++copy) {
        text_.append("\n").append(ended.text);
    }
    row_ += gap + repeats - 1;
    if (ended.hasTruthValue) {
        truthRows_.emplace_back(row_ - repeats + 1, row_);
    }
}

bool SheetText::isTruthValue(int row, std::string_view word) const {
    // LibreOffice also saves the word as it was shown, and "IGAZ" can be played.
    const auto run = std::ranges::lower_bound(truthRows_, row, {}, &std::pair<int, int>::second);
    return run != truthRows_.end() && run->first <= row && (word == "TRUE" || word == "FALSE");
}

} // namespace guesswork::words
