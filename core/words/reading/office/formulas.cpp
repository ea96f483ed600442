#include "core/words/reading/office/formulas.h"

#include "core/words/lines.h"
#include "core/words/reading/office/archive.h"
#include "core/words/reading/text/typeset.h"

#include <array>

namespace guesswork::words {
namespace {

std::string formulaSign(const pugi::xml_node& properties, std::string_view name, const char* usual) {
    constexpr std::size_t longestSign = 4;
    return std::string(std::string_view(attributeNamed(childNamed(properties, name), "val").as_string(usual))
                           .substr(0, longestSign));
}

std::string bracketedFormula(const pugi::xml_node& node) {
    const pugi::xml_node properties = childNamed(node, "dPr");
    const std::string between = formulaSign(properties, "sepChr", "|");
    std::string inside;
    for (const pugi::xml_node& child : node.children()) {
        if (localName(child) == "e") {
            inside.append(inside.empty() ? "" : between).append(wordFormula(child));
        }
    }
    return formulaSign(properties, "begChr", "(") + inside + formulaSign(properties, "endChr", ")");
}

/// "1 1/2" must not become "11/2".
void appendTerm(std::string& text, const std::string& term, bool isFraction) {
    const bool isMixed = isFraction && !text.empty() && hasDigit(text.substr(text.size() - 1));
    text.append(isMixed ? " " : "").append(term);
}

} // namespace

std::string wordFormula(const pugi::xml_node& node) {
    const std::string_view name = localName(node);
    const auto part = [&node](std::string_view partName) { return wordFormula(childNamed(node, partName)); };
    if (name == "t") {
        return node.text().get();
    }
    if (name == "f" || name == "rad") {
        return name == "f" ? fractionText(part("num"), part("den")) : rootText(part("deg"), part("e"));
    }
    if (name == "d") {
        return bracketedFormula(node);
    }
    std::string text = name == "nary" ? formulaSign(childNamed(node, "naryPr"), "chr", "∫") : "";
    for (const pugi::xml_node& child : node.children()) {
        if (localName(child) != "del" && localName(child) != "moveFrom") {
            appendTerm(text, wordFormula(child), localName(child) == "f");
        }
    }
    return name == "sup" || name == "sub"
               ? scriptText(text, name == "sup" ? Baseline::Raised : Baseline::Lowered)
               : text;
}

std::string mathMlFormula(const pugi::xml_node& node) {
    const std::string_view name = localName(node);
    std::string text(trimmed(node.value()));
    std::array<std::string, 3> parts;
    const bool hasParts = name == "mfrac" || name == "mroot" || name.starts_with("msu");
    std::size_t count = 0;
    for (const pugi::xml_node& child : node.children()) {
        if (hasParts && child.type() == pugi::node_element && count < parts.size()) {
            parts.at(count++) = mathMlFormula(child);
        } else if (!localName(child).starts_with("annotation")) {
            appendTerm(text, mathMlFormula(child), localName(child) == "mfrac");
        }
    }
    if (name == "mfrac" || name == "mroot") {
        return name == "mfrac" ? fractionText(parts[0], parts[1]) : rootText(parts[1], parts[0]);
    }
    if (hasParts) {
        return parts[0] + scriptText(parts[1], name == "msup" ? Baseline::Raised : Baseline::Lowered) +
               scriptText(parts[2], Baseline::Raised);
    }
    return name == "msqrt" ? rootText("", text) : text;
}

} // namespace guesswork::words
