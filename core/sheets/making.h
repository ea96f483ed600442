#pragma once

#include "core/sheets/sheet.h"

namespace guesswork::sheets {

/// All that decides what is on a worksheet.
struct Order {
    SheetChoices choices;
    Seed seed = 0;
    words::ListPointer list;
    words::WordFilter filter = {}; ///< Its rules are replaced by those of `choices`.
    std::vector<int> picked = {};  ///< The entries that the teacher wants. Chance adds any that are lacking.
    std::string language = "en";   ///< Of the instructions.

    /// The entries that may be picked for a sheet of words, in the list's order.
    [[nodiscard]] std::vector<int> entriesOnOffer() const;
    /// Those that go on the sheet. They are the same for every task.
    [[nodiscard]] std::vector<int> entries() const;
};

struct MadeSheet {
    Sheet sheet;                           ///< It has no words if none fits the rules.
    std::vector<std::string> leftOut = {}; ///< Of its word searches.
};

/// It may be slow.
tl::expected<MadeSheet, solver::PuzzleFault> makeSheet(const Order& order, const std::stop_token& stop = {});

/// Where each page's word bank ends, among `words`.
std::vector<std::size_t> bankEnds(std::size_t words);

} // namespace guesswork::sheets
