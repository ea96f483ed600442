#pragma once

#include "core/homework/homework.h"

/// A pupil's name and moves as one short line. docs/programming/homework.md describes it.
namespace guesswork::homework {

std::string toReceipt(const Homework& homework, const Work& work);

struct FoundReceipt {
    enum class Fault { Damaged, Newer, OtherHomework };

    int line = 0; ///< Where it starts in the text, from 1.
    std::optional<Fault> fault = {};
    Work work = {}; ///< After a fault it has at most a name. Nobody has checked its moves against the rules.
};

/// All the receipts in any text, however mail has quoted, wrapped or attached them.
std::vector<FoundReceipt> findReceipts(std::string_view text, const Homework& homework);

} // namespace guesswork::homework
