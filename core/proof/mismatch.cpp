#include "core/proof/mismatch.h"

#include "core/solver/clash.h"

#include <algorithm>

namespace guesswork::proof {
namespace {

/// Compares a guess with one row that rules it out.
class RowAgainstGuess {
public:
    RowAgainstGuess(int number, const memo::Row& row, const memo::Code& guess)
        : number_(number), row_(row), guess_(guess) {}

    [[nodiscard]] Mismatch byPositions() const {
        for (const memo::Symbol symbol : guess_) {
            if (row_.guess.count(symbol) > 0 && marksOf(symbol) == 0) {
                return aboutSymbol(Kind::Out, symbol);
            }
        }
        for (int place = 0; place < guess_.size(); ++place) {
            const bool belongs = row_.marks[place] == memo::Mark::Black;
            if (belongs != (guess_[place] == row_.guess[place])) {
                Mismatch found = blank(belongs ? Kind::Belongs : Kind::NotThere);
                found.symbol = row_.guess[place];
                found.place = place;
                found.inRow[place] = found.inGuess[place] = true;
                return found;
            }
        }
        // The places agree, so the number of some symbol does not.
        const memo::Symbol symbol = *std::ranges::find_if(row_.guess, [this](memo::Symbol each) {
            return marksOf(each) != std::min(guess_.count(each), row_.guess.count(each));
        });
        Mismatch found = aboutSymbol(guess_.count(symbol) == 0 ? Kind::Missing : Kind::Copies, symbol);
        found.shown = marksOf(symbol);
        found.kept = guess_.count(symbol);
        return found;
    }

    [[nodiscard]] Mismatch byCounts() const {
        const memo::Pairing pairing = memo::pairPegs(row_.guess, guess_);
        Mismatch shared = blank(Kind::Shared);
        Mismatch placed = blank(Kind::SharedPlaces);
        shared.shown = guess_.size() - row_.marks.count(memo::Mark::None);
        placed.shown = row_.marks.count(memo::Mark::Black);
        for (int place = 0; place < guess_.size(); ++place) {
            if (const auto other = pairing[place]) {
                if (shared.shown == 0) {
                    return aboutSymbol(Kind::Out, guess_[place]);
                }
                shared.inRow[*other] = shared.inGuess[place] = true;
                placed.inRow[place] = placed.inGuess[place] = *other == place;
            }
        }
        shared.kept = shared.inGuess.count(true);
        placed.kept = placed.inGuess.count(true);
        return shared.kept != shared.shown ? shared : placed;
    }

private:
    using Kind = Mismatch::Kind;

    [[nodiscard]] Mismatch blank(Kind kind) const {
        const memo::PerPeg<bool> none(guess_.size());
        return {.row = number_, .kind = kind, .inRow = none, .inGuess = none};
    }

    [[nodiscard]] Mismatch aboutSymbol(Kind kind, memo::Symbol symbol) const {
        Mismatch found = blank(kind);
        found.symbol = symbol;
        for (int place = 0; place < guess_.size(); ++place) {
            found.inRow[place] = row_.guess[place] == symbol;
            found.inGuess[place] = guess_[place] == symbol;
        }
        return found;
    }

    [[nodiscard]] int marksOf(memo::Symbol symbol) const {
        int marks = 0;
        for (int place = 0; place < guess_.size(); ++place) {
            marks += row_.guess[place] == symbol && row_.marks[place] != memo::Mark::None ? 1 : 0;
        }
        return marks;
    }

    int number_;
    const memo::Row& row_;
    const memo::Code& guess_;
};

} // namespace

std::optional<Mismatch> mismatchOf(const memo::Rules& rules, std::span<const memo::Row> rows,
                                   const memo::Code& guess) {
    const auto number = solver::contradictedRow(rules, rows, guess);
    if (!number) {
        return std::nullopt;
    }
    if (const auto same = std::ranges::find(rows, guess, &memo::Row::guess); same != rows.end()) {
        return Mismatch{.row = static_cast<int>(same - rows.begin())};
    }
    const RowAgainstGuess compared(*number, rows[*number], guess);
    return rules.marking == memo::Marking::Positions ? compared.byPositions() : compared.byCounts();
}

} // namespace guesswork::proof
