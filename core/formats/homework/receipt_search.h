#pragma once

#include "core/formats/homework/receipt.h"
#include "core/records/marking.h"

#include <span>

/// Finding receipts in any text. docs/programming/homework.md describes how.
namespace guesswork::homework {

struct ReceiptInText {
    int line = 0; ///< From 1. For an encoded part of a mail, it is where that part starts.
    Receipt receipt;
};

/// No more than so many of one text are reported as damaged or newer.
inline constexpr int mostFaultyReceipts = 100;

/// All the receipts, however mail has quoted, wrapped or attached them.
std::vector<ReceiptInText> findReceipts(std::string_view text);

/// `source` names their text in the problems.
void markReceipts(Marking& marking, std::span<const ReceiptInText> receipts, const std::string& source);

inline void markReceipts(Marking& marking, std::string_view text, const std::string& source) {
    markReceipts(marking, findReceipts(text), source);
}

} // namespace guesswork::homework
