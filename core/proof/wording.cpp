#include "core/proof/wording.h"

#include "core/text/unicode.h"

#include <algorithm>

namespace guesswork::proof {
namespace {

/// The keys of the messages, in the order of Argument and of FactKind.
constexpr std::array<std::string_view, 16> argumentKeys{
    "black-mark",   "no-mark",     "white-mark",      "several-marks", "spare-copy", "empty-row",
    "full-row",     "last-symbol", "last-place",      "all-pegs",      "row-marks",  "other-symbols",
    "right-places", "no-whites",   "swapped-symbols", "changed-places"};
constexpr std::array<std::string_view, 6> kindKeys{"out", "in", "at", "not-at", "at-least", "at-most"};

std::string keyOf(std::string_view group, const Fact& fact) {
    return std::string(group).append(kindKeys.at(static_cast<int>(kindOf(fact))));
}

int numberOf(const auto& items) {
    return static_cast<int>(items.size());
}

std::string keyOf(std::string_view group, Argument argument) {
    return std::string(group).append(argumentKeys.at(static_cast<int>(argument)));
}

/// A row without marks, or with all, goes wrong as any other does.
Argument troubleOf(const Step& impossible) {
    const bool isPlain =
        impossible.argument == Argument::EmptyRow || impossible.argument == Argument::FullRow;
    return isPlain ? Argument::RowMarks : impossible.argument;
}

bool recallsPremises(const Step& step) {
    return step.technique() == Technique::CompareTwoRows && !step.premises.empty();
}

std::string joined(const std::string& first, const std::string& second) {
    return second.empty() ? first : first + ' ' + second;
}

} // namespace

std::string symbolCharacter(memo::Symbol symbol) {
    return text::toUtf8(static_cast<char32_t>(firstSymbolCharacter + symbol));
}

std::string spellSymbols(std::string_view sentence, const std::function<std::string(memo::Symbol)>& spell) {
    std::string spelt;
    for (const char32_t character : text::codePoints(sentence)) {
        const auto symbol = static_cast<int>(character - firstSymbolCharacter);
        spelt += symbol >= 0 && symbol < memo::symbolsRange.most ? spell(static_cast<memo::Symbol>(symbol))
                                                                 : text::toUtf8(character);
    }
    return spelt;
}

Wording::Wording(std::string_view language, const memo::Rules& rules)
    : messages_("proofs", language), rules_(rules) {}

std::string Wording::say(std::string_view key, text::Arguments arguments) const {
    arguments["board"] = rules_.board == memo::Board::Digits ? "digits" : "colours";
    arguments["pegs"] = rules_.pegs;
    return messages_.format(key, std::move(arguments));
}

std::string Wording::sentence(std::string_view key, const text::Arguments& arguments) const {
    std::u32string letters = text::codePoints(say(key, arguments));
    letters.front() = text::capital(letters.front());
    return text::toUtf8(letters);
}

std::string Wording::list(std::vector<std::string> items, std::string_view lastJoin) const {
    std::string most;
    for (int item = 0; item + 1 < numberOf(items); ++item) {
        most += (item > 0 ? ", " : "") + items[item];
    }
    items.resize(std::max<std::size_t>(1, items.size()));
    return most.empty() ? items.back() : say(lastJoin, {{"first", most}, {"last", items.back()}});
}

std::string Wording::symbolsOf(std::span<const Fact> facts, bool byCopy) const {
    std::vector<std::string> symbols(facts.size());
    std::ranges::transform(facts, symbols.begin(), [&](const Fact& fact) {
        const std::string symbol = symbolCharacter(fact.symbol);
        return byCopy && fact.copies > 1 ? say("copy", {{"symbols", symbol}, {"n", fact.copies}}) : symbol;
    });
    return list(symbols);
}

std::string Wording::placesOf(std::span<const Fact> facts, std::string_view lastJoin) const {
    std::vector<std::string> places;
    for (const Fact& fact : facts) {
        if (fact.place) {
            places.push_back(say("place", {{"n", *fact.place + 1}}));
        }
    }
    return list(places, lastJoin);
}

std::string Wording::clause(std::span<const Fact> facts) const {
    const Fact& first = facts.front();
    if (kindOf(first) == FactKind::In && kindOf(facts.back()) == FactKind::NotAt) {
        return say("fact.elsewhere",
                   {{"symbols", symbolsOf(facts.first(1))}, {"places", placesOf(facts, "or")}});
    }
    if (kindOf(facts.back()) != kindOf(first) || facts.back().copies != first.copies) {
        return say("both", {{"first", clause(facts.first(1))}, {"last", clause(facts.subspan(1))}});
    }
    if (!first.place) {
        return say(keyOf("fact.", first), {{"symbols", symbolsOf(facts)},
                                           {"k", numberOf(facts)},
                                           {"n", first.copies - (first.holds ? 0 : 1)}});
    }
    if (facts.size() > 1 && facts.back().place == first.place) {
        return say("fact.neither",
                   {{"symbols", symbolsOf(facts)}, {"places", placesOf(facts.first(1), "or")}});
    }
    if (facts.back().symbol != first.symbol) {
        return say(keyOf("fact.row-", first), {{"symbols", symbolsOf(facts)}, {"k", numberOf(facts)}});
    }
    return say(keyOf("fact.", first), {{"symbols", symbolsOf(facts.first(1))},
                                       {"k", numberOf(facts)},
                                       {"places", placesOf(facts, first.holds ? "and" : "or")}});
}

text::Arguments Wording::argumentsOf(const Step& step) const {
    std::span<const Fact> subjects = step.subjects;
    std::span<const Fact> others = step.premises;
    if (step.technique() == Technique::CompareTwoRows) { // Half are of one row, and half of the other.
        others = subjects.last(subjects.size() / 2);
        subjects = subjects.first(others.size());
    }
    std::string places = placesOf(subjects, "and");
    if (step.technique() == Technique::OnlyOneLeft) {
        places = placesOf(step.argument == Argument::LastPlace ? others : others.first(1), "or");
    }
    return {{"rows", numberOf(step.rows)},
            {"row", step.rows.empty() ? 0 : step.rows.front() + 1},
            {"row2", step.rows.empty() ? 0 : step.rows.back() + 1},
            {"symbols", symbolsOf(subjects, true)},
            {"k", numberOf(subjects)},
            {"others", symbolsOf(others, true)},
            {"j", numberOf(others)},
            {"places", places},
            {"n", step.count},
            {"count", step.isUsedUp ? "reached" : "short"}};
}

std::string Wording::nameOf(Technique technique) const {
    return say("technique." + std::string(techniqueNames.at(static_cast<int>(technique))));
}

std::string Wording::supposition(const Fact& fact) const {
    return sentence("suppose", {{"fact", clause({&fact, 1})}});
}

std::string Wording::reason(const Step& step) const {
    if (step.isImpossible) {
        return sentence(keyOf("trouble.", troubleOf(step)), argumentsOf(step));
    }
    if (!step.supposed) {
        return sentence(keyOf("reason.", step.argument), argumentsOf(step));
    }
    text::Arguments arguments = argumentsOf(step.steps.back());
    arguments["fact"] = clause({&*step.supposed, 1});
    std::string trouble = keyOf("", troubleOf(step.steps.back()));
    std::erase(trouble, '-'); // A choice in a message is one word.
    arguments["trouble"] = trouble;
    return sentence("reason.supposed", arguments);
}

std::string Wording::prompt(const Step& step) const {
    if (step.supposed) {
        return sentence("refuted", {{"fact", clause({&*step.supposed, 1})}});
    }
    return step.argument <= Argument::NoMark || step.argument == Argument::SeveralMarks
               ? sentence(keyOf("prompt.", step.argument), argumentsOf(step))
               : reason(step);
}

std::string Wording::following(const Step& step, std::string_view key, const std::string& what) const {
    const bool recalls = recallsPremises(step);
    return sentence(std::string(key) + (recalls ? ".known" : ""),
                    {{"fact", what}, {"known", recalls ? clause(step.premises) : ""}});
}

std::string Wording::question(const Step& step) const {
    if (step.isImpossible) {
        return {};
    }
    const Fact& fact = askedFact(step);
    text::Arguments about = argumentsOf(step);
    about["symbols"] = symbolsOf({&fact, 1});
    about["places"] = placesOf({&fact, 1}, "and");
    about["n"] = fact.copies;
    about["again"] = recallsPremises(step) ? "yes" : "no";
    std::string key = keyOf(asksForPlace(step) ? "ask.place-" : "ask.", fact);
    if (step.argument == Argument::LastSymbol) {
        key = "ask.what";
    } else if (step.supposed && fact.place) {
        key = keyOf("ask.box-", fact);
    }
    return following(step, "ask", say(key, about));
}

std::string Wording::conclusion(const Step& step) const {
    if (step.isImpossible) {
        return {};
    }
    const bool isLeftOver = step.argument == Argument::OtherSymbols && !step.isUsedUp;
    return following(step, isLeftOver ? "so.left" : "so", clause(step.facts));
}

std::string Wording::text(const Step& step) const {
    return joined(reason(step), conclusion(step));
}

std::pair<std::string, std::string> Wording::sentences(const Scene& scene) const {
    const Step& step = *scene.step;
    if (scene.opens) {
        return {supposition(*step.supposed), ""};
    }
    return {step.supposed ? prompt(step) : reason(step), conclusion(step)};
}

std::string Wording::text(const Scene& scene) const {
    const auto [first, second] = sentences(scene);
    return joined(first, second);
}

std::string Wording::objection(const Reply& reply) const {
    using enum Reply::Kind;
    text::Arguments arguments = argumentsOf({.rows = reply.step.rows});
    const Fact known = reply.kind == Known ? reply.claim : reply.claim.denied();
    arguments["fact"] = clause({&known, 1});
    switch (reply.kind) {
    case Known:
    case Denied: return sentence(reply.kind == Known ? "reply.known" : "reply.denied", arguments);
    case Misread: return reason(reply.step);
    case NotSupposed: return prompt(reply.step);
    case Unproved: {
        if (!reply.example) {
            return sentence("reply.unknown", arguments);
        }
        std::string code;
        for (const memo::Symbol symbol : *reply.example) {
            code += symbolCharacter(symbol);
        }
        arguments["symbols"] = code;
        return sentence("reply.unproved", arguments);
    }
    case Beside:
        arguments["symbols"] = symbolsOf({&reply.claim, 1});
        return sentence(asksForPlace(reply.step) ? "reply.click-place" : "reply.click-symbol", arguments);
    case Right: break;
    }
    return {};
}

} // namespace guesswork::proof
