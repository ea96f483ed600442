#include "core/words/reading/tables/pieces.h"

#include "core/words/reading/tables/signs.h"

namespace guesswork::words {
namespace {

void addParts(std::string_view text, std::string_view between, std::vector<std::string_view>& parts) {
    while (!text.empty() && parts.size() <= mostEntries) {
        if (const std::string_view part = trimmed(takeUntil(text, between)); !part.empty()) {
            parts.push_back(part);
        }
    }
}

/// Numbers and bullets that have a cell of their own before a word are left out.
std::vector<std::string_view> piecesOf(const Row& row) {
    std::vector<std::string_view> pieces;
    for (int column = 1; column <= row.width(); ++column) {
        if (!isOnlyMarker(row.at(column)) || isOnlyMarker(row.at(column + 1))) {
            addParts(row.at(column), row.separator == Separator::Space ? " " : "\n", pieces);
        }
    }
    pieces.insert(pieces.end(), row.below.begin(), row.below.end());
    return pieces;
}

} // namespace

std::vector<std::string_view> seriesIn(std::string_view cell) {
    const std::size_t sign =
        cell.find('\n') != std::string_view::npos ? cell.find('\n') : cell.find_first_of(",;");
    if (sign == std::string_view::npos) {
        return {};
    }
    std::vector<std::string_view> words;
    addParts(cell.substr(0, cell.find_last_not_of('.') + 1), cell.substr(sign, 1), words);
    const auto longOnes =
        std::ranges::count_if(words, [](std::string_view word) { return wordCount(word) > 2; });
    return words.size() > 1 && longOnes * 5 < std::ssize(words) ? words : std::vector<std::string_view>();
}

bool visitPieces(const Row& row, const RowVisitor& visit) {
    if (row.kind != Row::Kind::Plain) {
        return visit(row);
    }
    const bool mayHaveLabel = row.width() == 2 && row.below.empty() && !isOnlyMarker(row.at(1)) &&
                              row.separator != Separator::Space && seriesIn(row.at(1)).empty();
    std::vector<std::string_view> pieces =
        mayHaveLabel ? seriesIn(row.at(2)) : std::vector<std::string_view>();
    if (pieces.empty()) {
        pieces = piecesOf(row);
    } else if (!visit({.cells = {row.cells.front()}, .line = row.line, .kind = Row::Kind::Label})) {
        return false;
    }
    Row piece{.cells = {}, .line = row.line, .isPiece = pieces.size() > 1};
    if (!piece.isPiece) {
        piece = row;
        piece.below.clear();
    }
    return std::ranges::all_of(pieces, [&](std::string_view text) {
        piece.cells.assign(1, std::string(text));
        piece.separator = Separator::None;
        splitAtSign(piece, Separator::None, false);
        return visit(piece);
    });
}

} // namespace guesswork::words
