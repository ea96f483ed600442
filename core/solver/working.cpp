#include "core/solver/working.h"

#include "core/solver/clash_scan.h"

#include <bit>
#include <numeric>

namespace guesswork::solver {
namespace {

constexpr int kindsOfMark = 3;
constexpr int mostMarkings = 729; // kindsOfMark to the power of the most pegs.

int marksIndex(const memo::Marks& marks) {
    int number = 0;
    for (const memo::Mark mark : marks) {
        number = number * kindsOfMark + static_cast<int>(mark);
    }
    return number;
}

} // namespace

Working workOut(const memo::Rules& rules, std::span<const memo::Row> rows) {
    Working working;
    std::vector<int> lasting(rows.size() + 1); // [n]: codes that fit the first n rows but not the next.
    ClashScan(rules, rows).forEachCode([&](const memo::Code& code, RowSet fitted) {
        const int outlasted = std::countr_one(fitted);
        ++lasting[outlasted];
        if (outlasted < std::ssize(rows)) {
            return;
        }
        for (int place = 0; place < code.size(); ++place) {
            ++working.holding[place][code[place]];
        }
        if (lasting.back() <= Working::mostSurvivors) {
            working.survivors.push_back(code);
        }
    });
    if (lasting.back() > Working::mostSurvivors) {
        working.survivors.clear();
    }
    working.codesLeft.resize(lasting.size());
    std::partial_sum(lasting.rbegin(), lasting.rend(), working.codesLeft.rbegin());
    return working;
}

std::vector<Group> groupsOf(const memo::Rules& rules, std::span<const memo::Row> rows,
                            const memo::Code& guess) {
    std::vector<Group> groups(mostMarkings);
    ClashScan(rules, rows).forEachCode([&](const memo::Code& code, RowSet fitted) {
        if (std::countr_one(fitted) >= std::ssize(rows)) {
            const memo::Marks marks = memo::score(code, guess, rules.marking);
            Group& group = groups.at(marksIndex(marks));
            group = {marks, group.codes + 1};
        }
    });
    std::erase_if(groups, [](const Group& group) { return group.codes == 0; });
    std::ranges::stable_sort(groups, std::greater(), &Group::codes);
    return groups;
}

} // namespace guesswork::solver
