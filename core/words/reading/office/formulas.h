#pragma once

#include <pugixml.hpp>

#include <string>

/// A formula on one line, such as "1/2" or "3²".
namespace guesswork::words {

/// Takes Word's <m:oMath>.
std::string wordFormula(const pugi::xml_node& node);
/// Takes MathML's <math>, as OpenDocument has it.
std::string mathMlFormula(const pugi::xml_node& node);

} // namespace guesswork::words
