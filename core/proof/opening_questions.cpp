#include "core/proof/opening_questions.h"

namespace guesswork::proof::opening {
namespace {

enum Colour : memo::Symbol { Y, O, R, B, G };

constexpr int threePegs = 3;
constexpr memo::Rules onPegs{.pegs = threePegs};
constexpr memo::Rules inHeaps{.pegs = threePegs, .marking = memo::Marking::Counts};
constexpr memo::Rules withRepeats{.pegs = threePegs, .repeats = true, .marking = memo::Marking::Counts};
constexpr memo::Rules withDigits{
    .pegs = threePegs, .symbols = 10, .marking = memo::Marking::Counts, .board = memo::Board::Digits};

constexpr memo::Rules ofFourColours(memo::Rules rules) {
    rules.symbols = 4;
    return rules;
}

using Guesses = std::vector<std::string_view>;

/// The marks come from the secret, so they cannot be wrong.
Board hidden(const memo::Rules& rules, std::string_view secret, const Guesses& guesses) {
    Board board{rules, {}};
    for (const std::string_view written : guesses) {
        const memo::Code guess = memo::parseCode(written, rules).value();
        board.rows.push_back(
            {guess, memo::score(memo::parseCode(secret, rules).value(), guess, rules.marking)});
    }
    return board;
}

Board shown(const memo::Rules& rules, std::string_view secret, const Guesses& guesses) {
    Board board = hidden(rules, secret, guesses);
    board.top = memo::parseCode(secret, rules).value();
    return board;
}

Board trying(std::string_view code, Board board) {
    board.top = memo::parseCode(code, board.rules).value();
    board.isTrial = true;
    return board;
}

Choice right(memo::Symbol symbol) {
    return {Peg{symbol}, true};
}

Choice wrong(memo::Symbol symbol, std::string_view why = {}) {
    return {Peg{symbol}, false, why};
}

Choice heap(int black, int white, bool isRight = false) {
    return {memo::countedMarks(black, white, threePegs), isRight};
}

std::vector<Choice> yesOrNo(bool answer) {
    return {{true, answer}, {false, !answer}};
}

std::vector<Choice> places(int answer) {
    return {{Place{0}, answer == 0}, {Place{1}, answer == 1}, {Place{2}, answer == 2}};
}

std::vector<Choice> numbers(int answer) {
    return {{Number{1}, answer == 1}, {Number{2}, answer == 2}, {Number{3}, answer == 3}};
}

Fact out(int symbol) {
    return Fact::in(symbol).denied();
}

Fact notAt(int symbol, int place) {
    return Fact::at(symbol, place).denied();
}

Spot marksOf(int row) {
    return {row};
}

std::vector<Question> readTheMarks() {
    const Board open = shown(onPegs, "YRB", {"YBG"});
    const Board closed = hidden(onPegs, "RGY", {"OGR"});
    return {{.key = "read.black",
             .board = open,
             .choices = {right(Y), wrong(B, "is-elsewhere"), wrong(G, "is-absent")},
             .marks = MarksShown::Earned},
            {.key = "read.white",
             .board = open,
             .choices = {wrong(Y, "is-right"), right(B), wrong(G, "is-absent")},
             .marks = MarksShown::Earned},
            {.key = "read.none",
             .board = closed,
             .choices = {right(O), wrong(G, "has-black"), wrong(R, "has-white")},
             .about = out(O)},
            {.key = "read.place",
             .board = closed,
             .choices = places(1),
             .about = Fact::at(G, 1),
             .known = {out(O)},
             .points = {{0, 1}},
             .evidence = {{0, 1}}}};
}

std::vector<Question> onlyOneLeft() {
    return {{.key = "left.cross",
             .board = hidden(onPegs, "BGR", {"RYO"}),
             .choices = places(0),
             .about = notAt(R, 0),
             .points = {{0, 0}},
             .evidence = {{0, 0}}},
            {.key = "left.place",
             .board = hidden(onPegs, "BGR", {"RYO", "YRO"}),
             .choices = places(2),
             .about = Fact::at(R, 2),
             .known = {notAt(R, 0)},
             .learnt = {notAt(R, 1)},
             .points = {{1, 1}}},
            {.key = "left.colour",
             .board = hidden(ofFourColours(onPegs), "YBR", {"YOR"}),
             .choices = {right(B), wrong(Y), wrong(O, "has-none"), wrong(R)},
             .about = Fact::at(B, 1),
             .known = {Fact::at(Y, 0), Fact::at(R, 2)},
             .learnt = {out(O)}}};
}

std::vector<Question> countThePlaces() {
    return {{.key = "places.none",
             .board = hidden(inHeaps, "ORY", {"YOR"}),
             .choices = yesOrNo(false),
             .about = Fact::at(Y, 0),
             .learnt = {notAt(O, 1), notAt(R, 2)},
             .points = {marksOf(0)},
             .evidence = {marksOf(0)}},
            {.key = "places.used",
             .board = hidden(inHeaps, "YRO", {"YOR"}),
             .choices = yesOrNo(true),
             .about = notAt(O, 1),
             .known = {Fact::at(Y, 0)},
             .learnt = {notAt(R, 2)},
             .points = {{0, 0}, marksOf(0)},
             .evidence = {{0, 0}, marksOf(0)}},
            {.key = "places.last",
             .board = hidden(inHeaps, "BGR", {"YOR"}),
             .choices = {wrong(Y), wrong(O), right(R)},
             .known = {notAt(Y, 0), notAt(O, 1)},
             .learnt = {Fact::at(R, 2)},
             .points = {marksOf(0)},
             .evidence = {marksOf(0)}}};
}

std::vector<Question> countThePegs() {
    const Board twoFound = hidden(inHeaps, "ROB", {"YOR"});
    return {{.key = "pegs.count",
             .board = twoFound,
             .choices = numbers(2),
             .points = {marksOf(0)},
             .evidence = {marksOf(0)}},
            {.key = "pegs.enough",
             .board = twoFound,
             .choices = yesOrNo(true),
             .about = Fact::in(O),
             .known = {out(Y)},
             .learnt = {Fact::in(R)},
             .evidence = {{0, 1}, {0, 2}, marksOf(0)}},
            {.key = "pegs.other",
             .board = hidden(ofFourColours(inHeaps), "ORB", {"YOR"}),
             .choices = {wrong(Y), wrong(O), wrong(R), right(B)},
             .about = Fact::in(B),
             .points = {marksOf(0)},
             .evidence = {marksOf(0)}}};
}

std::vector<Question> compareTwoRows() {
    const Board twins = hidden(inHeaps, "YGR", {"YOR", "YOB"});
    return {{.key = "compare.new",
             .board = twins,
             .choices = {wrong(Y), wrong(O), wrong(R, "is-gone"), right(B)},
             .joinsRows = true},
            {.key = "compare.right",
             .board = twins,
             .choices = {right(R), wrong(B)},
             .about = Fact::at(R, 2),
             .points = {{0, 2}, {1, 2}},
             .evidence = {marksOf(0), marksOf(1)},
             .joinsRows = true},
            {.key = "compare.out",
             .board = twins,
             .choices = yesOrNo(true),
             .about = out(B),
             .known = {Fact::at(R, 2)},
             .points = {{1, 2}},
             .evidence = {marksOf(0), marksOf(1)},
             .joinsRows = true}};
}

std::vector<Question> tryItOut() {
    const Board oneRow = hidden(inHeaps, "YRB", {"YOR"});
    return {{.key = "try.marks",
             .board = trying("YOB", oneRow),
             .choices = {heap(1, 1), heap(2, 0, true), heap(0, 2)}},
            {.key = "try.fails",
             .board = trying("YOB", oneRow),
             .choices = yesOrNo(false),
             .evidence = {marksOf(0)},
             .marks = MarksShown::WorkedOut},
            {.key = "try.fits", .board = trying("YRG", oneRow), .choices = yesOrNo(true)}};
}

std::vector<Question> whatIf() {
    const Board twoRows = hidden(inHeaps, "BOG", {"YOR", "ORB"});
    const std::vector<Fact> chain{Fact::at(Y, 0), out(O), out(R)};
    return {{.key = "if.follow",
             .board = twoRows,
             .choices = yesOrNo(false),
             .about = Fact::in(O),
             .supposed = {Fact::at(Y, 0)},
             .learnt = {out(R)},
             .points = {{0, 0}, marksOf(0)},
             .evidence = {marksOf(0)}},
            {.key = "if.count",
             .board = twoRows,
             .choices = numbers(1),
             .supposed = chain,
             .points = {{1, 0}, {1, 1}, {1, 2}},
             .evidence = {{1, 2}}},
            {.key = "if.deny",
             .board = twoRows,
             .choices = yesOrNo(false),
             .about = Fact::at(Y, 0),
             .supposed = chain,
             .points = {marksOf(1)},
             .evidence = {marksOf(0), marksOf(1)}}};
}

} // namespace

std::vector<Question> questionsAbout(Technique technique) {
    switch (technique) {
    case Technique::ReadTheMarks: return readTheMarks();
    case Technique::OnlyOneLeft: return onlyOneLeft();
    case Technique::CountThePlaces: return countThePlaces();
    case Technique::CountThePegs: return countThePegs();
    case Technique::CompareTwoRows: return compareTwoRows();
    case Technique::TryItOut: return tryItOut();
    case Technique::WhatIf: break;
    }
    return whatIf();
}

std::vector<Question> questionsAboutTheHeap() {
    return {{.key = "heap.slide",
             .board = shown(inHeaps, "YRB", {"YBG"}),
             .choices = {heap(2, 0), heap(1, 1, true), heap(0, 2)},
             .marks = MarksShown::OnThePegs},
            {.key = "heap.whose",
             .board = hidden(inHeaps, "YGB", {"OGR"}),
             .choices = yesOrNo(false),
             .points = {marksOf(0)},
             .evidence = {{0, 0}, {0, 1}, {0, 2}}},
            {.key = "heap.empty",
             .board = hidden(inHeaps, "BGV", {"YOR"}),
             .choices = {wrong(Y), right(B), wrong(O), wrong(R)},
             .learnt = {out(Y), out(O), out(R)},
             .points = {marksOf(0)},
             .evidence = {marksOf(0)}}};
}

std::vector<Question> questionsAboutDigits() {
    const Board open = shown(withDigits, "705", {"752"});
    return {{.key = "digits.black",
             .board = open,
             .choices = {right(7), wrong(5, "is-elsewhere"), wrong(2, "is-absent")},
             .marks = MarksShown::Earned},
            {.key = "digits.white",
             .board = open,
             .choices = {wrong(7, "is-right"), right(5), wrong(2, "is-absent")},
             .marks = MarksShown::Earned}};
}

std::vector<Question> questionsAboutRepeats() {
    return {{.key = "repeats.twice", .board = shown(withRepeats, "RBR", {}), .choices = {right(R), wrong(B)}},
            {.key = "repeats.one-mark",
             .board = shown(withRepeats, "YRB", {"RRG"}),
             .choices = {heap(1, 1), heap(2, 0), heap(1, 0, true)},
             .marks = MarksShown::None},
            {.key = "repeats.count",
             .board = hidden(withRepeats, "YBY", {"YYY"}),
             .choices = numbers(2),
             .learnt = {Fact::in(Y, 2)},
             .points = {marksOf(0)},
             .evidence = {marksOf(0)}}};
}

} // namespace guesswork::proof::opening
