#pragma once

#include <string>
#include <string_view>

/// Plain text for what a document shows by means of fonts and positions.
namespace guesswork::words {

enum class Baseline { Normal, Raised, Lowered };

/// "²" for a raised "2". Only digits and signs change, so that "1st" and "Mme" stay as they are spelt.
std::string onBaseline(std::string_view text, Baseline baseline);

/// Adds text from HTML or OpenDocument, in which any run of white space is shown as one space.
void appendCollapsed(std::string& line, std::string_view text);

/// Parts of a formula: "1/2" or "(a+b)/2", and "x²" or "x^n".
std::string fractionText(std::string_view above, std::string_view below);
std::string scriptText(std::string_view script, Baseline baseline);
std::string rootText(std::string_view degree, std::string_view inside);

/// Fonts that draw other signs in the places of letters.
enum class SymbolFont { None, Wingdings, Symbol, Other };
SymbolFont symbolFontNamed(std::string_view name);

/// The signs that `font` draws for `text`, such as "→" for Word's arrow. One that is not known becomes
/// U+FFFD, so that its word is reported.
std::string drawnIn(SymbolFont font, std::string_view text);

} // namespace guesswork::words
