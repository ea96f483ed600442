#pragma once

#include "core/play/homework.h"

/// A pupil's name and moves as one short line. docs/programming/homework.md describes it.
namespace guesswork::homework {

/// The digit after "GW". Receipts of every earlier version are read too.
inline constexpr int receiptVersion = 2;

/// What a receipt says without its homework.
struct Receipt {
    enum class Fault { Damaged, Newer };

    std::optional<Fault> fault = {};
    std::string name = {}; ///< That of a damaged receipt is often whole, and tells whom to ask again.
    std::uint32_t homework = 0;
    int starts = 0;
    std::string characters = {}; ///< From "GW" to the end of the check.
};

/// What a page needs to know to write the receipts of one homework.
struct ReceiptLayout {
    std::string marker;
    std::size_t choices; ///< How many different moves there are.
    int countBits;
    int moveBits;
};

ReceiptLayout layoutOf(const Homework& homework);

std::string toReceipt(const Homework& homework, const Work& work);

/// `characters` start with "GW", the version and a hyphen. Whatever follows the receipt's end is ignored.
Receipt readReceipt(std::string_view characters);

/// None if the receipt has a fault, is for other homework, or names a move that does not exist. Nobody has
/// checked the moves against the rules.
std::optional<Work> workIn(const Receipt& receipt, const Homework& homework);

} // namespace guesswork::homework
