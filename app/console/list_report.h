#pragma once

#include "core/words/sifting.h"

/// What the console says about how a list was read.
namespace guesswork::console {

/// A part of a file that gives neither a word nor a clue.
struct LeftOut {
    std::string place;
    std::string text;
    std::string reason;
    std::string line; ///< For standard error. Empty if it is not worth one, as a plain header is not.
};

std::vector<LeftOut> leftOutOf(const words::Sifted& sifted, const words::ReadOptions& chosen);

std::string textOf(const words::Question& question);

/// A line for each thing that is left out, and for each question.
std::string reportOn(const words::Sifted& sifted, const words::ReadOptions& chosen);

} // namespace guesswork::console
