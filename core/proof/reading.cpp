#include "core/proof/reading.h"

namespace guesswork::proof {
namespace {

void readRow(const memo::Row& row, int number, std::vector<Step>& steps) {
    using enum memo::Mark;
    Step black{Argument::BlackMark, {number}};
    Step absent{Argument::NoMark, {number}};
    std::vector<Step> others;
    for (int place = 0; place < row.guess.size(); ++place) {
        const memo::Symbol symbol = row.guess[place];
        const Fact here = Fact::at(symbol, place);
        int marked = 0;
        for (int peg = 0; peg < row.guess.size(); ++peg) {
            marked += row.guess[peg] == symbol && row.marks[peg] != None ? 1 : 0;
        }
        if (row.marks[place] == Black) {
            black.facts.push_back(here);
            black.subjects.push_back(here);
        } else if (row.marks[place] == White) {
            others.push_back({Argument::WhiteMark, {number}, {}, {Fact::in(symbol), here.denied()}, {here}});
        } else if (marked > 0) {
            const Fact noMore = Fact::in(symbol, marked + 1).denied();
            others.push_back({Argument::SpareCopy, {number}, {}, {noMore, here.denied()}, {here}, marked});
        } else if (std::ranges::count(absent.subjects, Fact::in(symbol)) == 0) {
            absent.facts.push_back(Fact::in(symbol).denied());
            absent.subjects.push_back(Fact::in(symbol));
        }
        if (marked > 1) {
            others.push_back({Argument::SeveralMarks,
                              {number},
                              {},
                              {Fact::in(symbol, marked)},
                              {Fact::in(symbol)},
                              marked});
        }
    }
    steps.push_back(black);
    steps.push_back(absent);
    steps.insert(steps.end(), others.begin(), others.end());
}

} // namespace

std::vector<Step> readMarks(std::span<const memo::Row> rows) {
    std::vector<Step> steps;
    for (int row = 0; row < std::ssize(rows); ++row) {
        readRow(rows[row], row, steps);
    }
    return steps;
}

} // namespace guesswork::proof
