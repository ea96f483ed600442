#pragma once

#include "core/formats/homework/receipt.h"
#include "core/records/marking.h"

namespace guesswork::homework {

/// All the receipts in any text, however mail has quoted, wrapped or attached them.
std::vector<FoundReceipt> findReceipts(std::string_view text, const Homework& homework);

/// Marks all of those. `source` names the text in the problems.
inline void markReceipts(Marking& marking, std::string_view text, const std::string& source) {
    marking.add(findReceipts(text, marking.homework()), source);
}

} // namespace guesswork::homework
