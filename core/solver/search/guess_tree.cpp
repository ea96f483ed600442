#include "core/solver/search/guess_tree.h"

namespace guesswork::solver {
namespace {

void addWins(const GuessTree& tree, int row, TreeTotals& totals) {
    totals.histogram.resize(std::max(row, totals.worst()));
    if (tree.mayWin) {
        ++totals.secrets;
        totals.total += row;
        ++totals.histogram[row - 1];
    }
    for (const GuessTree& branch : tree.branches) {
        addWins(branch, row + 1, totals);
    }
}

} // namespace

const GuessTree* GuessTree::after(const memo::Marks& marks) const {
    const auto found = std::ranges::find(branches, marks, &GuessTree::reachedBy);
    return found == branches.end() ? nullptr : &*found;
}

TreeTotals totalsOf(const GuessTree& tree) {
    TreeTotals totals;
    addWins(tree, 1, totals);
    return totals;
}

} // namespace guesswork::solver
