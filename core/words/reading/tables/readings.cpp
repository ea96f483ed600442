#include "core/words/reading/tables/readings.h"

#include "core/words/reading/tables/pieces.h"

namespace guesswork::words {
namespace {

/// Tries the columns of one cut, under one header or none.
class ColumnTrials {
public:
    ColumnTrials(const Table& table, Reading base, bool isAlone)
        : table_(table), base_(std::move(base)), isAlone_(isAlone) {}

    void addTo(std::vector<Reading>& readings, const Choices& chosen) const {
        const auto fits = [this](std::optional<int> column) {
            return column <= width() ? column : std::nullopt;
        };
        const std::optional<int> word =
            chosen.column == everyCell && !hasManyCells() ? std::nullopt : fits(chosen.column);
        const std::optional<int> clue = fits(chosen.clueColumn);
        for (const int each : word ? std::vector{*word} : likelyWordColumns(clue)) {
            for (const int other : each == everyCell ? std::vector<int>()
                                   : clue            ? std::vector{*clue}
                                                     : clueColumns(each)) {
                readings.push_back(withColumns({each, other}));
            }
        }
        if (word == everyCell || (!word && !clue && hasManyCells())) {
            readings.push_back(withEveryCell());
        }
    }

private:
    /// Lines that were put together are no cells that stand side by side.
    [[nodiscard]] bool hasManyCells() const {
        return base_.cut->depth == anyDepth && !joinsLines(base_.cut->separator) &&
               std::ranges::any_of(base_.sample->rows(), [](const Described& row) {
                   return row.row.filled() > 1 || std::ranges::any_of(row.cells, &Traits::hasParagraphs);
               });
    }

    [[nodiscard]] int width() const { return std::max(base_.sample->width(), base_.header->row.width()); }

    [[nodiscard]] std::vector<int> filledColumns(int but) const {
        constexpr std::size_t mostTried = 24;
        std::vector<int> columns;
        for (int column = 1; column <= base_.sample->width(); ++column) {
            const Role role = base_.header->roleOf(column);
            const bool isWanted = columns.size() < mostTried || role == Role::Words || role == Role::Clues;
            if (column != but && isWanted && columns.size() < 2 * mostTried &&
                std::ranges::any_of(base_.sample->rows(),
                                    [column](const Described& row) { return !row.row.at(column).empty(); })) {
                columns.push_back(column);
            }
        }
        return columns;
    }

    [[nodiscard]] std::vector<int> likelyWordColumns(std::optional<int> clue) const {
        constexpr std::size_t mostTried = 4;
        const Separator separator = base_.cut->separator;
        const bool wordComesFirst = separator == Separator::Space || separator == Separator::Note;
        std::vector<int> columns = filledColumns(clue.value_or(noClues));
        if (columns.empty() || (wordComesFirst && clue != 1)) {
            return {1};
        }
        if (columns.size() > mostTried) {
            std::map<int, double> costs;
            std::ranges::for_each(columns,
                                  [&](int column) { costs[column] = withColumns({column, noClues}).cost; });
            std::ranges::stable_sort(columns, {}, [&costs](int column) { return costs.at(column); });
            columns.resize(mostTried);
        }
        return columns;
    }

    [[nodiscard]] std::vector<int> clueColumns(int word) const {
        std::vector<int> columns = filledColumns(word);
        // Of two ways that fit the opening alike, one also reads the clues that only later rows have.
        columns.insert(columns.empty() ? columns.begin() : columns.end(),
                       columns.empty() ? word + 1 : noClues);
        return columns;
    }

    [[nodiscard]] Reading withColumns(Columns columns) const {
        Reading reading = base_;
        reading.columns = columns;
        reading.measured = base_.sample;
        reading.measure = std::make_shared<Measure>(table_, *base_.sample, *base_.header, columns, isAlone_);
        reading.cost += reading.measure->cost();
        return reading;
    }

    [[nodiscard]] Reading withEveryCell() const {
        Reading reading = base_;
        std::vector<const Described*> body;
        for (const Described& each : base_.sample->rows()) {
            if (each.row.line > base_.header->row.line) {
                body.push_back(&each);
            }
        }
        reading.columns = {everyCell, noClues};
        reading.measured = std::make_shared<Sample>([&body](const RowVisitor& visit) {
            std::ignore = std::ranges::all_of(
                body, [&](const Described* each) { return visitPieces(each->row, visit); });
        });
        reading.measure =
            std::make_shared<Measure>(table_, *reading.measured, Header{{}}, Columns{1, 2}, isAlone_);
        // The pieces of a large sample may end before its rows do.
        const int lastLine = reading.measured->rows().empty() ? 0 : reading.measured->rows().back().row.line;
        const auto covered = std::ranges::count_if(
            body, [lastLine](const Described* each) { return each->row.line <= lastLine; });
        reading.cost += reading.measure->cost() * static_cast<double>(body.size()) /
                        static_cast<double>(std::max<std::ptrdiff_t>(1, covered));
        for (const Described* each : body) {
            const bool isCard = table_.hasOnlyEntries && !each->at(2).hasParagraphs;
            reading.cost += each->row.kind != Row::Kind::Plain
                                ? 0
                                : each->share * (costOfEveryCell(*each, *base_.sample, *base_.header,
                                                                 reading.measure->entries()) +
                                                 (isCard ? 3 : 0));
        }
        return reading;
    }

    const Table& table_;
    Reading base_;
    bool isAlone_;
};

/// The cut with each header that is worth trying, but no columns yet.
std::vector<Reading> headersOf(const Table& table, const Cut& cut, std::optional<bool> wanted) {
    const auto sample =
        std::make_shared<Sample>([&cut](const RowVisitor& visit) { cut.scan(Extent::Opening, visit); });
    const auto under = [&](const Row& row, double cost, bool isLikely) {
        return Reading{&cut, sample, std::make_shared<Header>(headerOf(row, *sample)), isLikely, {}, {},
                       {},   cost};
    };
    const auto fit = table.names ? std::nullopt : fitHeader(*sample, table.headerLine);
    if (!fit) {
        return {under(table.names.value_or(Row()), 0, true)};
    }
    constexpr double close = 0.8;
    const double excess = fit->asHeader - fit->asEntry;
    std::vector<Reading> readings;
    if (wanted != true && (wanted || excess > -close)) {
        readings.push_back(under({}, 0, wanted || excess >= 0));
    }
    if (wanted != false && (wanted || excess < close)) {
        // The rows above it are left out, which must not come free.
        const auto titles = std::ranges::count_if(sample->rows(), [&](const Described& each) {
            return each.row.line < fit->row->line && each.row.kind == Row::Kind::Plain;
        });
        readings.push_back(under(*fit->row, std::max(0.0, fit->asHeader) + static_cast<double>(titles),
                                 wanted || excess < 0));
    }
    return readings;
}

template <typename Item, typename Test>
void keepIfAny(std::vector<Item>& items, Test test) {
    if (std::ranges::any_of(items, test)) {
        std::erase_if(items, std::not_fn(test));
    }
}

} // namespace

std::vector<Reading> readingsOf(const Table& table, const Choices& chosen, bool isAlone) {
    std::vector<Reading> readings;
    std::vector<const Cut*> cuts;
    std::ranges::transform(table.cuts, std::back_inserter(cuts), [](const Cut& cut) { return &cut; });
    keepIfAny(cuts, [&](const Cut* cut) { return cut->separator == chosen.separator; });
    keepIfAny(cuts, [&](const Cut* cut) { return cut->depth == chosen.depth; });
    for (const Cut* cut : cuts) {
        for (Reading& base : headersOf(table, *cut, chosen.hasHeader)) {
            ColumnTrials(table, std::move(base), isAlone).addTo(readings, chosen);
        }
    }
    keepIfAny(readings, [&](const Reading& each) { return each.hasHeader() == chosen.hasHeader; });
    keepIfAny(readings, [&](const Reading& each) { return each.columns.word == chosen.column; });
    keepIfAny(readings, [&](const Reading& each) {
        return each.columns.clue == chosen.clueColumn && each.columns.clue <= each.sample->width();
    });
    return readings;
}

const Reading* bestOf(std::span<const Reading> readings, const Choices& wanted) {
    constexpr double tie = 1e-6;
    const Reading* best = nullptr;
    for (const Reading& each : readings) {
        // The first row alone says whether it is a header. Otherwise a header that names poor columns would
        // lose.
        const bool isLikely = wanted.hasHeader || each.isHeaderLikely;
        if (isLikely && each.choices().with(wanted) == each.choices() &&
            (best == nullptr || each.cost < best->cost - tie)) {
            best = &each;
        }
    }
    return best;
}

} // namespace guesswork::words
