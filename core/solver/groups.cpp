#include "core/solver/groups.h"

#include "core/solver/clash_scan.h"

#include <bit>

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
