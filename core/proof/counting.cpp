#include "core/proof/counting.h"

#include "core/proof/reading.h"

#include <algorithm>

namespace guesswork::proof {
namespace {

using Facts = std::vector<Fact>;

int marksOf(const memo::Row& row) {
    return row.marks.size() - row.marks.count(memo::Mark::None);
}

/// For each peg, that it earns a mark. A second red peg earns one only if the secret has two.
Facts earnsMark(const memo::Row& row) {
    Facts facts;
    for (const memo::Symbol& symbol : row.guess) {
        facts.push_back(
            Fact::in(symbol, static_cast<int>(std::count(row.guess.begin(), &symbol + 1, symbol))));
    }
    return facts;
}

Facts isInPlace(const memo::Row& row) {
    Facts facts;
    for (int place = 0; place < row.guess.size(); ++place) {
        facts.push_back(Fact::at(row.guess[place], place));
    }
    return facts;
}

/// For each peg and each other place, that its symbol stands there.
Facts isElsewhere(const memo::Row& row) {
    Facts facts;
    for (int peg = 0; peg < row.guess.size(); ++peg) {
        for (int place = 0; place < row.guess.size(); ++place) {
            if (place != peg) {
                facts.push_back(Fact::at(row.guess[peg], place));
            }
        }
    }
    return facts;
}

Facts without(Facts facts, const Facts& others) {
    std::erase_if(facts, [&others](const Fact& fact) { return std::ranges::count(others, fact) > 0; });
    return facts;
}

Facts deniedAll(Facts facts) {
    std::ranges::transform(facts, facts.begin(), &Fact::denied);
    return facts;
}

Facts knownAmong(Facts facts, const Notes& notes) {
    std::erase_if(facts, [&notes](const Fact& fact) { return !notes.knows(fact); });
    return facts;
}

bool isComparison(Argument argument) {
    return techniqueOf(argument) == Technique::CompareTwoRows;
}

/// The step, if a symbol has only as many places left as it needs, or fewer.
std::optional<Step> lastPlace(int symbol, int pegs, const Notes& notes) {
    const int copies = notes.copiesOf(symbol);
    if (copies == 0) {
        return std::nullopt;
    }
    Step step{Argument::LastPlace, {}, {Fact::in(symbol, copies)}, {}, {Fact::in(symbol)}, copies};
    int places = pegs;
    for (int place = 0; place < pegs; ++place) {
        if (const Fact here = Fact::at(symbol, place); notes.knows(here.denied())) {
            step.premises.push_back(here.denied());
            --places;
        } else if (!notes.knows(here)) {
            step.facts.push_back(here);
        }
    }
    step.isImpossible = places < copies;
    if (step.isImpossible) {
        step.facts.clear();
    }
    return step.isImpossible || (places == copies && !step.facts.empty()) ? std::optional(step)
                                                                          : std::nullopt;
}

} // namespace

Counting::Counting(const memo::Rules& rules, std::span<const memo::Row> rows) : rules_(rules), rows_(rows) {
    for (int place = 0; place < rules.pegs; ++place) {
        counts_.push_back({Argument::LastSymbol, {}, {}, 1});
        for (int symbol = 0; symbol < rules.symbols; ++symbol) {
            counts_.back().facts.push_back(Fact::at(symbol, place));
        }
    }
    countOtherSymbols({});
    if (rules.marking == memo::Marking::Positions) {
        readings_ = readMarks(rows);
    } else {
        countRows();
    }
    std::ranges::stable_sort(counts_, {},
                             [](const Count& count) { return std::pair(count.argument, count.rows.size()); });
}

void Counting::countRows() {
    for (int row = 0; row < std::ssize(rows_); ++row) {
        const int marks = marksOf(rows_[row]);
        const Argument plain = marks == 0 ? Argument::EmptyRow : Argument::FullRow;
        counts_.push_back(
            {marks % rules_.pegs == 0 ? plain : Argument::RowMarks, {row}, earnsMark(rows_[row]), marks});
        counts_.push_back(
            {Argument::RightPlaces, {row}, isInPlace(rows_[row]), rows_[row].marks.count(memo::Mark::Black)});
        countOtherSymbols({row});
        if (!rules_.repeats && marks > 0 && rows_[row].marks.count(memo::Mark::White) == 0) {
            counts_.push_back({Argument::NoWhites, {row}, isElsewhere(rows_[row]), 0});
        }
        for (int earlier = 0; earlier < row; ++earlier) {
            countOtherSymbols({earlier, row});
            compare(row, earlier);
            compare(earlier, row);
        }
    }
}

void Counting::countOtherSymbols(const std::vector<int>& rows) {
    Count count{rows.empty() ? Argument::AllPegs : Argument::OtherSymbols, rows, allStatements(rules_),
                rules_.pegs};
    std::erase_if(count.facts, [](const Fact& fact) { return fact.place.has_value(); });
    for (const int row : rows) {
        const auto before = std::ssize(count.facts);
        count.facts = without(count.facts, earnsMark(rows_[row]));
        count.count -= marksOf(rows_[row]);
        if (before - std::ssize(count.facts) <
            rules_.pegs) { // The rows share a symbol, so their marks do not add up.
            return;
        }
    }
    counts_.push_back(count);
}

/// What the rows share cancels out. Each peg that only `row` has counts for it, as does each failure of one
/// that only `other` has.
void Counting::compare(int row, int other) {
    const auto add = [&](Argument argument, const Facts& mine, const Facts& theirs, int lead) {
        Facts facts = without(mine, theirs);
        const Facts dropped = deniedAll(without(theirs, mine));
        if (!facts.empty() && facts.size() <= 2) { // A larger change is too much for one sentence.
            facts.insert(facts.end(), dropped.begin(), dropped.end());
            counts_.push_back({argument, {row, other}, facts, lead + static_cast<int>(dropped.size())});
        }
    };
    const memo::Row& one = rows_[row];
    const memo::Row& two = rows_[other];
    add(Argument::SwappedSymbols, earnsMark(one), earnsMark(two), marksOf(one) - marksOf(two));
    add(Argument::ChangedPlaces, isInPlace(one), isInPlace(two),
        one.marks.count(memo::Mark::Black) - two.marks.count(memo::Mark::Black));
}

Facts Counting::oneClause(Facts facts, const std::vector<int>& rows) const {
    // The strongest come first: "at most once" says more than "at most twice".
    std::ranges::stable_sort(facts, {}, [](const Fact& fact) {
        return std::pair(kindOf(fact), fact.holds ? -fact.copies : fact.copies);
    });
    const Fact first = facts.front();
    const auto isPlainInRow = [&](const Fact& fact) { // "Where row 2 has it" names only one place.
        const memo::Code& guess = rows_[rows.front()].guess;
        return guess[*fact.place] == fact.symbol && guess.count(fact.symbol) == 1;
    };
    std::erase_if(facts, [&](const Fact& fact) {
        if (kindOf(fact) != kindOf(first) || fact.copies != first.copies) {
            return true;
        }
        return fact.place && fact.symbol != first.symbol &&
               (rows.empty() || !isPlainInRow(first) || !isPlainInRow(fact));
    });
    // A step has no more facts than a code has pegs, and at most thirty words. Symbols that are out count as
    // one fact.
    const int most = kindOf(first) == FactKind::At ? 3 : std::min(rules_.pegs, 4);
    facts.resize(std::min<std::size_t>(facts.size(), kindOf(first) == FactKind::Out ? 5 : most));
    return facts;
}

std::optional<Step> Counting::stepFrom(const Count& count, const Notes& notes) const {
    int certain = 0;
    int possible = 0;
    for (const Fact& fact : count.facts) {
        certain += notes.knows(fact) ? 1 : 0;
        possible += notes.knows(fact.denied()) ? 0 : 1;
    }
    const bool compares = isComparison(count.argument);
    const bool usedUp =
        certain >= count.count && possible >= count.count && !compares; // Its mirror image covers that.
    const bool impossible = usedUp ? certain > count.count : possible < count.count;
    if (!impossible && (certain == possible || (!usedUp && possible > count.count))) {
        return std::nullopt;
    }
    const Facts denied = deniedAll(count.facts);
    Step step{count.argument, count.rows, knownAmong(usedUp ? count.facts : denied, notes)};
    step.subjects =
        usedUp ? step.premises : without(count.facts, compares ? Facts() : deniedAll(step.premises));
    step.count = compares ? count.count - static_cast<int>(count.facts.size()) / 2 : count.count;
    step.isUsedUp = usedUp;
    step.isImpossible = impossible;
    if (impossible) {
        return step;
    }
    Facts open = usedUp ? denied : count.facts;
    std::erase_if(open, [&notes](const Fact& fact) { return !notes.isOpen(fact); });
    step.facts = oneClause(open, count.rows);
    if (count.argument == Argument::NoWhites) {
        step.subjects = {Fact::in(step.facts.front().symbol)};
    }
    const bool twoPlaces = count.argument == Argument::ChangedPlaces && count.facts.size() > 2;
    if (compares &&
        std::ssize(step.premises) > (twoPlaces ? 0 : 1)) { // Its reason would be too long to follow.
        return std::nullopt;
    }
    if (count.argument == Argument::SwappedSymbols && open.size() == 2 && step.premises.empty() &&
        kindOf(open[0]) != kindOf(open[1])) {
        step.facts = open;
    }
    return step;
}

std::optional<Step> Counting::next(const Notes& notes, const std::vector<int>* onlyRows) const {
    const auto mayCite = [onlyRows](int row) {
        return onlyRows == nullptr || std::ranges::count(*onlyRows, row) > 0;
    };
    for (Step reading : readings_) {
        std::erase_if(reading.facts, [&notes](const Fact& fact) { return !notes.isOpen(fact); });
        if (!reading.facts.empty()) {
            if (reading.argument == Argument::BlackMark) {
                reading.subjects = reading.facts = oneClause(reading.facts, reading.rows);
            } else if (reading.argument == Argument::NoMark) {
                reading.subjects = deniedAll(reading.facts);
            }
            return reading;
        }
    }
    std::optional<Step> easiest;
    const auto consider = [&easiest](std::optional<Step> step) {
        const auto rank = [](const Step& each) { return std::pair(!each.isImpossible, each.argument); };
        if (step && (!easiest || rank(*step) < rank(*easiest))) {
            easiest = std::move(step);
        }
    };
    for (int symbol = 0; symbol < rules_.symbols; ++symbol) {
        consider(lastPlace(symbol, rules_.pegs, notes));
    }
    for (const Count& count : counts_) {
        if (std::ranges::all_of(count.rows, mayCite)) {
            consider(stepFrom(count, notes));
        }
    }
    return easiest;
}

} // namespace guesswork::proof
