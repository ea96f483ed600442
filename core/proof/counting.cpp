#include "core/proof/counting.h"

#include "core/proof/reading.h"

#include <algorithm>
#include <map>
#include <tuple>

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

bool isReading(Argument argument) {
    return argument <= Argument::SpareCopy;
}

bool isComparison(Argument argument) {
    return techniqueOf(argument) == Technique::CompareTwoRows;
}

enum class Standing { Open, UsedUp, Short, Passed, OutOfReach };

Standing standingOf(const Count& count, const Notes& notes) {
    if (count.needs && !notes.knows(*count.needs)) {
        return Standing::Open;
    }
    const int possible = static_cast<int>(count.facts.size()) - (count.none & notes.known()).size();
    if (possible < count.count) {
        return count.canFail ? Standing::OutOfReach : Standing::Open;
    }
    const int certain = (count.all & notes.known()).size();
    if (!count.isLeast && certain > count.count) {
        return count.canFail ? Standing::Passed : Standing::Open;
    }
    if (certain == possible) {
        return Standing::Open;
    }
    if (possible == count.count) {
        return Standing::Short;
    }
    return !count.isLeast && certain == count.count ? Standing::UsedUp : Standing::Open;
}

/// What the clause adds to notes in which its count stands so.
FactSet newsOf(const Count::Clause& clause, Standing standing, const Notes& notes) {
    if (standing != (clause.isUsedUp ? Standing::UsedUp : Standing::Short)) {
        return {};
    }
    FactSet open = clause.facts.without(notes.known()).without(notes.known().denied());
    if (open.size() <= clause.most) {
        return open;
    }
    FactSet first;
    for (int taken = 0; taken < clause.most; ++taken) {
        first.insert(open.takeFirst());
    }
    return first;
}

} // namespace

Counting::Counting(const memo::Rules& rules, std::span<const memo::Row> rows) : rules_(rules) {
    countPlaces();
    countOtherSymbols(rows, {});
    if (rules.marking == memo::Marking::Positions) {
        for (const Step& reading : readMarks(rows)) {
            counts_.push_back({.argument = reading.argument,
                               .rows = reading.rows,
                               .facts = reading.facts,
                               .count = static_cast<int>(reading.facts.size()),
                               .subjects = reading.subjects,
                               .said = reading.count});
        }
    } else {
        countRows(rows);
    }
    // The marks by position are read row by row.
    std::ranges::stable_sort(counts_, {}, [](const Count& count) {
        return std::pair(isReading(count.argument) ? Argument::BlackMark : count.argument, count.rows.size());
    });
    for (Count& count : counts_) {
        count.all = FactSet(count.facts);
        count.none = count.all.denied();
        count.chapter = chapterOf(techniqueOf(count.argument));
        count.canFail = !isReading(count.argument) && !isComparison(count.argument);
        addClauses(count, rows, false);
        if (!count.isLeast && !isReading(count.argument)) {
            addClauses(count, rows, true);
        }
    }
}

void Counting::countPlaces() {
    for (int place = 0; place < rules_.pegs; ++place) {
        counts_.push_back({Argument::LastSymbol, {}, {}, 1, true});
        for (int symbol = 0; symbol < rules_.symbols; ++symbol) {
            counts_.back().facts.push_back(Fact::at(symbol, place));
        }
    }
    for (const Fact& isIn : allStatements(rules_)) {
        if (!isIn.place) {
            counts_.push_back(
                {Argument::LastPlace, {}, {}, isIn.copies, true, isIn, {Fact::in(isIn.symbol)}});
            for (int place = 0; place < rules_.pegs; ++place) {
                counts_.back().facts.push_back(Fact::at(isIn.symbol, place));
            }
        }
    }
}

void Counting::countRows(std::span<const memo::Row> rows) {
    for (int row = 0; row < std::ssize(rows); ++row) {
        const int marks = marksOf(rows[row]);
        const Argument plain = marks == 0 ? Argument::EmptyRow : Argument::FullRow;
        counts_.push_back(
            {marks % rules_.pegs == 0 ? plain : Argument::RowMarks, {row}, earnsMark(rows[row]), marks});
        counts_.push_back(
            {Argument::RightPlaces, {row}, isInPlace(rows[row]), rows[row].marks.count(memo::Mark::Black)});
        countOtherSymbols(rows, {row});
        if (!rules_.repeats && marks > 0 && rows[row].marks.count(memo::Mark::White) == 0) {
            counts_.push_back({Argument::NoWhites, {row}, isElsewhere(rows[row]), 0});
        }
        for (int earlier = 0; earlier < row; ++earlier) {
            countOtherSymbols(rows, {earlier, row});
            compareSymbols(rows, row, earlier);
            compareSymbols(rows, earlier, row);
            comparePlaces(rows, row, earlier);
            comparePlaces(rows, earlier, row);
        }
    }
}

void Counting::countOtherSymbols(std::span<const memo::Row> rows, const std::vector<int>& cited) {
    Count count{cited.empty() ? Argument::AllPegs : Argument::OtherSymbols, cited, allStatements(rules_),
                rules_.pegs};
    std::erase_if(count.facts, [](const Fact& fact) { return fact.place.has_value(); });
    for (const int row : cited) {
        const auto before = std::ssize(count.facts);
        count.facts = without(count.facts, earnsMark(rows[row]));
        count.count -= marksOf(rows[row]);
        // The marks of rows that share a symbol do not add up, and a row without any is simply crossed out.
        if (before - std::ssize(count.facts) < rules_.pegs || marksOf(rows[row]) == 0) {
            return;
        }
    }
    count.said = cited.empty() ? rules_.pegs : rules_.pegs - count.count;
    counts_.push_back(count);
}

/// What the rows share cancels out. Each peg that only `row` has counts for it, as does each failure of one
/// that only `other` has.
void Counting::compareSymbols(std::span<const memo::Row> rows, int row, int other) {
    Facts facts = without(earnsMark(rows[row]), earnsMark(rows[other]));
    const Facts dropped = deniedAll(without(earnsMark(rows[other]), earnsMark(rows[row])));
    const auto changed = static_cast<int>(facts.size());
    const int lead = marksOf(rows[row]) - marksOf(rows[other]);
    // A larger change, or one that needs more than one note, is too much for one sentence.
    facts.insert(facts.end(), dropped.begin(), dropped.end());
    const bool hasCopies = std::ranges::any_of(facts, [](const Fact& fact) { return fact.copies > 1; });
    if (changed > 0 && changed <= (hasCopies ? 1 : 2) && changed - lead <= 1) {
        counts_.push_back(
            {Argument::SwappedSymbols, {row, other}, facts, lead + changed, true, {}, facts, lead});
    }
}

void Counting::comparePlaces(std::span<const memo::Row> rows, int row, int other) {
    const Facts mine = without(isInPlace(rows[row]), isInPlace(rows[other]));
    const Facts theirs = without(isInPlace(rows[other]), isInPlace(rows[row]));
    Facts both = mine;
    both.insert(both.end(), theirs.begin(), theirs.end());
    const int lead = rows[row].marks.count(memo::Mark::Black) - rows[other].marks.count(memo::Mark::Black);
    if (lead > 0 && lead <= 2 && lead == std::ssize(mine)) {
        counts_.push_back({Argument::ChangedPlaces, {row, other}, mine, lead, true, {}, both});
    } else if (lead == 0 && mine.size() == 1 && row < other) { // One place cannot hold both.
        counts_.push_back({Argument::ChangedPlaces, {row, other}, both, 0, false, {}, both});
    }
}

void Counting::addClauses(Count& count, std::span<const memo::Row> rows, bool isUsedUp) const {
    constexpr int mostOut = 6; // They count as one fact, but a step has only thirty words.
    const bool isOneClause = (isReading(count.argument) && count.argument != Argument::BlackMark) ||
                             (isComparison(count.argument) && count.subjects.size() == 2);
    // "In the right place" names only one place.
    const auto isPlainInRow = [&](const Fact& fact) {
        const memo::Code& guess = rows[count.rows.front()].guess;
        return guess[*fact.place] == fact.symbol && guess.count(fact.symbol) == 1;
    };
    std::map<std::tuple<FactKind, int, int>, FactSet> groups;
    for (const Fact& fact : isUsedUp ? deniedAll(count.facts) : count.facts) {
        const bool isAlone = fact.place && (count.rows.empty() || !isPlainInRow(fact));
        // The strongest come first: "at most once" says more than "at most twice".
        const std::tuple key(kindOf(fact), fact.holds ? -fact.copies : fact.copies,
                             isAlone ? fact.symbol : -1);
        groups[isOneClause ? std::tuple(FactKind::In, 0, 0) : key].insert(fact);
    }
    for (const auto& [key, facts] : groups) {
        count.clauses.push_back(
            {facts, isUsedUp, std::get<FactKind>(key) == FactKind::Out ? mostOut : std::min(rules_.pegs, 4)});
    }
}

void Counting::find(const Notes& notes, int chapter, std::vector<Use>& uses) const {
    uses.clear();
    for (int index = 0; index < std::ssize(counts_); ++index) {
        const Count& count = counts_[index];
        const Standing standing = count.chapter <= chapter ? standingOf(count, notes) : Standing::Open;
        if (standing >= Standing::Passed) {
            uses = {{index, Use::impossible}};
            return;
        }
        for (int clause = 0; standing != Standing::Open && clause < std::ssize(count.clauses); ++clause) {
            if (!newsOf(count.clauses[clause], standing, notes).isEmpty()) {
                uses.push_back({index, clause});
            }
        }
    }
}

Effect Counting::apply(const Use& use, Notes& notes) const {
    const Count& count = counts_[use.count];
    const Standing standing = standingOf(count, notes);
    if (standing >= Standing::Passed) {
        return Effect::Impossible;
    }
    const FactSet news = use.isImpossible() ? FactSet() : newsOf(count.clauses[use.clause], standing, notes);
    notes.add(news);
    return news.isEmpty() ? Effect::Nothing : Effect::Adds;
}

Step Counting::stepOf(const Use& use, const Notes& notes) const {
    const Count& count = counts_[use.count];
    const Standing standing = standingOf(count, notes);
    Step step{.argument = count.argument,
              .rows = count.rows,
              .count = count.said.value_or(count.count),
              .isUsedUp = standing == Standing::UsedUp || standing == Standing::Passed,
              .isImpossible = standing >= Standing::Passed};
    // In the order of the row, which is how a sentence names them.
    for (const Fact& fact : count.facts) {
        if (const Fact premise = step.isUsedUp ? fact : fact.denied(); notes.knows(premise)) {
            step.premises.push_back(premise);
        }
    }
    step.subjects = step.isUsedUp ? step.premises : without(count.facts, deniedAll(step.premises));
    if (!step.isImpossible) {
        const FactSet news = newsOf(count.clauses[use.clause], standing, notes);
        step.facts = step.isUsedUp ? deniedAll(count.facts) : count.facts;
        std::erase_if(step.facts, [&news](const Fact& fact) { return !news.has(fact); });
    }
    if (count.needs) {
        step.premises.push_back(*count.needs);
    }
    if (count.argument == Argument::BlackMark || count.argument == Argument::NoMark) {
        step.subjects = count.argument == Argument::BlackMark ? step.facts : deniedAll(step.facts);
    } else if (count.argument == Argument::NoWhites) {
        step.subjects = {Fact::in((step.isImpossible ? step.premises : step.facts).front().symbol)};
    } else if (!count.subjects.empty()) {
        step.subjects = count.subjects;
    }
    return step;
}

std::vector<Step> Counting::stepsFrom(const Notes& notes) const {
    std::vector<Use> uses;
    find(notes, lastChapter, uses);
    std::vector<Step> steps(uses.size());
    std::ranges::transform(uses, steps.begin(), [&](const Use& use) { return stepOf(use, notes); });
    return steps;
}

} // namespace guesswork::proof
