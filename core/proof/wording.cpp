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

std::string Wording::symbolsOf(std::span<const Fact> facts) const {
    std::vector<std::string> symbols(facts.size());
    std::ranges::transform(facts, symbols.begin(), symbolCharacter, &Fact::symbol);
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

std::string Wording::clause(std::span<const Fact> facts, const std::vector<int>& rows) const {
    const Fact& first = facts.front();
    if (kindOf(first) == FactKind::In && kindOf(facts.back()) == FactKind::NotAt) {
        return say("fact.elsewhere",
                   {{"symbols", symbolsOf(facts.first(1))}, {"places", placesOf(facts, "or")}});
    }
    if (kindOf(facts.back()) != kindOf(first)) {
        return say("both", {{"first", clause(facts.first(1))}, {"last", clause(facts.subspan(1))}});
    }
    if (!first.place) {
        return say(keyOf("fact.", first), {{"symbols", symbolsOf(facts)},
                                           {"k", numberOf(facts)},
                                           {"n", first.copies - (first.holds ? 0 : 1)}});
    }
    if (facts.back().symbol != first.symbol) {
        return say(keyOf("fact.row-", first),
                   {{"symbols", symbolsOf(facts)}, {"k", numberOf(facts)}, {"row", rows.at(0) + 1}});
    }
    return say(keyOf("fact.", first), {{"symbols", symbolsOf(facts.first(1))},
                                       {"k", numberOf(facts)},
                                       {"places", placesOf(facts, first.holds ? "and" : "or")}});
}

text::Arguments Wording::argumentsOf(const Step& step) const {
    std::span<const Fact> subjects = step.subjects;
    std::span<const Fact> dropped;
    if (step.technique() ==
        Technique::CompareTwoRows) { // The first half is of one row, the second of the other.
        dropped = subjects.last(subjects.size() / 2);
        subjects = subjects.first(dropped.size());
    }
    const bool byPremises = step.argument == Argument::LastPlace || step.argument == Argument::LastSymbol;
    const std::span<const Fact> places =
        !byPremises
            ? subjects
            : std::span(step.premises).first(step.argument == Argument::LastPlace ? step.premises.size() : 1);
    const bool leftOver = step.argument == Argument::OtherSymbols;
    return {{"rows", numberOf(step.rows)},
            {"row", step.rows.empty() ? 0 : step.rows.front() + 1},
            {"row2", step.rows.empty() ? 0 : step.rows.back() + 1},
            {"symbols", symbolsOf(subjects)},
            {"k", numberOf(subjects)},
            {"others", symbolsOf(dropped)},
            {"places", placesOf(places, byPremises ? "or" : "and")},
            {"n", leftOver ? rules_.pegs - step.count : std::abs(step.count)},
            {"lead", step.count < 0 ? "fewer" : "more"},
            {"count", step.isUsedUp ? "reached" : "short"}};
}

std::string Wording::nameOf(Technique technique) const {
    return say("technique." + std::string(techniqueNames.at(static_cast<int>(technique))));
}

std::string Wording::trouble(const Step& impossible) const {
    using enum Argument;
    Argument argument =
        impossible.argument == EmptyRow || impossible.argument == FullRow ? RowMarks : impossible.argument;
    argument = argument == OtherSymbols ? AllPegs : argument;
    const std::string_view key =
        argument < SwappedSymbols ? argumentKeys.at(static_cast<int>(argument)) : "no-code";
    Step inOrder = impossible;
    std::ranges::sort(inOrder.rows);
    return say("trouble." + std::string(key), argumentsOf(inOrder));
}

std::string Wording::supposition(const Fact& fact) const {
    return sentence("suppose", {{"fact", clause({&fact, 1})}});
}

/// The supposition, the last thing that follows from it if there are words to spare, and what is then
/// impossible.
std::string Wording::trial(const Step& step) const {
    constexpr int mostWords = 30;
    const std::string start = supposition(*step.supposed);
    const text::Arguments ending{{"trouble", trouble(step.steps.back())}};
    if (step.steps.size() > 1) {
        const Step& last = step.steps[step.steps.size() - 2];
        std::string full = start + ' ' + sentence("then", {{"fact", clause(last.facts, last.rows)}}) + ' ' +
                           sentence("but-then", ending);
        if (std::ranges::count(joined(full, conclusion(step)), ' ') < mostWords) {
            return full;
        }
    }
    return joined(start, sentence("then-trouble", ending));
}

std::string Wording::reason(const Step& step) const {
    if (step.isImpossible) {
        return sentence("but-then", {{"trouble", trouble(step)}});
    }
    if (step.supposed) {
        return trial(step);
    }
    const std::string main = sentence(
        "reason." + std::string(argumentKeys.at(static_cast<int>(step.argument))), argumentsOf(step));
    const bool recalls = step.technique() == Technique::CompareTwoRows && !step.premises.empty();
    return joined(main, recalls ? sentence("known", {{"fact", clause(step.premises)}}) : "");
}

std::string Wording::question(const Step& step) const {
    if (step.isImpossible) {
        return {};
    }
    const Fact& fact = step.facts.front();
    const text::Arguments about{{"symbols", symbolsOf({&fact, 1})}, {"places", placesOf({&fact, 1}, "and")}};
    if (step.argument == Argument::LastPlace || step.argument == Argument::LastSymbol) {
        return sentence(step.argument == Argument::LastPlace ? "ask.where" : "ask.what", about);
    }
    return sentence(step.supposed || step.argument == Argument::WhiteMark ? "ask.about" : keyOf("ask.", fact),
                    about);
}

std::string Wording::conclusion(const Step& step) const {
    return step.isImpossible ? "" : sentence("so", {{"fact", clause(step.facts, step.rows)}});
}

std::string Wording::text(const Step& step) const {
    return joined(reason(step), conclusion(step));
}

std::string Wording::reminder(const Step& step) const {
    Step cited{.rows = step.premises.empty() && !step.supposed ? step.rows : std::vector<int>()};
    std::ranges::sort(cited.rows);
    text::Arguments arguments = argumentsOf(cited);
    arguments["fact"] = clause(step.facts, step.rows);
    return sentence("reminder", arguments);
}

} // namespace guesswork::proof
