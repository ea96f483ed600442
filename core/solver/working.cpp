#include "core/solver/working.h"

#include "core/solver/clash_scan.h"

#include <bit>
#include <numeric>

namespace guesswork::solver {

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

} // namespace guesswork::solver
