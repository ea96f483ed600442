#include "core/proof/search.h"

#include <algorithm>
#include <set>
#include <utility>

namespace guesswork::proof {
namespace {

constexpr int solutionBeam = 48;
constexpr int chainBeam = 12;
constexpr int workForOtherStarts = 2500;
constexpr std::size_t mostStarts = 6;

/// How near the notes are to a solution.
int progressOf(const Notes& notes) {
    return notes.known().size() + 2 * notes.ticks();
}

Notes supposing(Notes notes, const Fact& fact) {
    notes.add(fact);
    return notes;
}

bool isSupposition(const Move& move) {
    return move.supposed.has_value();
}

Step supposition(const Fact& supposed, std::vector<Step> chain) {
    std::set<int> rows;
    for (const Step& step : chain) {
        rows.insert(step.rows.begin(), step.rows.end());
    }
    const bool isTrial = rows.size() <= 2 && sizeOf(chain) == std::ssize(chain);
    return {.argument = isTrial ? Argument::Trial : Argument::WhatIf,
            .rows = isTrial ? std::vector(rows.begin(), rows.end()) : std::vector<int>(),
            .facts = {supposed.denied()},
            .supposed = supposed,
            .steps = std::move(chain)};
}

/// Notes that a beam search has come to, and the way there.
struct Node {
    Notes notes;
    int progress = 0;
    int parent = 0;
    Use use = {};
};

/// The `width` that have come furthest, each once.
void narrow(std::vector<Node>& nodes, int width) {
    std::ranges::stable_sort(nodes, [](const Node& one, const Node& other) {
        return one.progress != other.progress ? one.progress > other.progress
                                              : one.notes.known() < other.notes.known();
    });
    const auto repeated = std::ranges::unique(nodes, {}, &Node::notes);
    nodes.erase(nodes.begin() + std::min<std::ptrdiff_t>(width, repeated.begin() - nodes.begin()),
                nodes.end());
}

Moves pathTo(const std::vector<std::vector<Node>>& levels, int parent, const Use& last) {
    Moves path(levels.size());
    path.back().use = last;
    for (std::size_t level = levels.size() - 1; level > 0; --level) {
        path[level - 1].use = levels[level][parent].use;
        parent = levels[level][parent].parent;
    }
    return path;
}

} // namespace

int sizeOf(std::span<const Move> moves) {
    int size = 0;
    for (const Move& move : moves) {
        size += 1 + sizeOf(move.chain);
    }
    return size;
}

Search::Search(const memo::Rules& rules, std::span<const memo::Row> rows, std::stop_token stop)
    : counting_(rules, rows), stop_(std::move(stop)) {
    for (const Fact& statement : allStatements(rules)) {
        everything_.insert(statement);
        everything_.insert(statement.denied());
    }
}

Effect Search::play(const Move& move, Notes& notes) const {
    if (!move.supposed) {
        return counting_.apply(move.use, notes);
    }
    if (!notes.isOpen(*move.supposed) ||
        !reaches(supposing(notes, *move.supposed), move.chain, Goal::Impossible)) {
        return Effect::Nothing;
    }
    notes.add(move.supposed->denied());
    return Effect::Adds;
}

bool Search::reaches(Notes notes, std::span<const Move> moves, Goal goal) const {
    for (const Move& move : moves) {
        if (play(move, notes) == Effect::Impossible) {
            return true;
        }
    }
    return goal == Goal::Solved && notes.isSolved();
}

bool Search::countOn(Notes& notes, Goal goal, int chapter, Moves* moves) {
    while (goal == Goal::Impossible || !notes.isSolved()) {
        ++work_;
        counting_.find(notes, chapter, uses_);
        if (uses_.empty()) {
            return false;
        }
        for (const Use& use : uses_) {
            const Effect effect = counting_.apply(use, notes);
            if (effect != Effect::Nothing && moves != nullptr) {
                moves->push_back({use});
            }
            if (effect == Effect::Impossible) {
                return true;
            }
        }
    }
    return true;
}

Moves Search::pruned(const Notes& start, Moves moves, Goal goal) const {
    std::vector<Notes> before{start};
    Moves played;
    for (Move& move : moves) {
        Notes notes = before.back();
        const Effect effect = play(move, notes);
        if (effect != Effect::Nothing) {
            before.push_back(notes);
            played.push_back(std::move(move));
        }
        if (effect == Effect::Impossible) {
            break;
        }
    }
    // Those that are kept gather at the end.
    auto kept = played.end();
    for (auto index = std::ssize(played) - 1; index >= 0; --index) {
        if (!reaches(before[index], std::span<const Move>(kept, played.end()), goal)) {
            std::swap(*--kept, played[index]);
        }
    }
    played.erase(played.begin(), kept);
    return played;
}

Moves Search::shortened(const Notes& start, Moves moves, Goal goal, int chapter, int width) {
    std::vector<std::vector<Node>> levels{{{start}}};
    while (std::ssize(levels) < sizeOf(moves) && !levels.back().empty()) {
        std::vector<Node> next;
        for (int parent = 0; parent < std::ssize(levels.back()); ++parent) {
            ++work_;
            counting_.find(levels.back()[parent].notes, chapter, uses_);
            for (const Use& use : uses_) {
                Notes notes = levels.back()[parent].notes;
                if (counting_.apply(use, notes) == Effect::Impossible ||
                    (goal == Goal::Solved && notes.isSolved())) {
                    return pruned(start, pathTo(levels, parent, use), goal);
                }
                next.push_back({notes, progressOf(notes), parent, use});
            }
        }
        narrow(next, width);
        levels.push_back(std::move(next));
    }
    return moves;
}

Moves Search::polished(const Notes& start, Moves moves, Goal goal) {
    Notes notes = start;
    const auto tail = std::find_if(moves.rbegin(), moves.rend(), isSupposition).base();
    for (Move& move : std::span(moves.begin(), tail)) {
        if (move.supposed && notes.isOpen(*move.supposed)) {
            const Notes inside = supposing(notes, *move.supposed);
            move.chain =
                polished(inside, pruned(inside, std::move(move.chain), Goal::Impossible), Goal::Impossible);
        }
        play(move, notes);
    }
    const Moves rest = shortened(notes, {tail, moves.end()}, goal, Counting::lastChapter,
                                 goal == Goal::Solved ? solutionBeam / 2 : chainBeam);
    moves.erase(tail, moves.end());
    moves.insert(moves.end(), rest.begin(), rest.end());
    return pruned(start, std::move(moves), goal);
}

std::vector<Search::Option> Search::optionsAmong(const Notes& notes, const FactSet& facts) {
    const auto gainFrom = [&](const Fact& fact) {
        constexpr int decisive = 200;
        Notes after = supposing(notes, fact);
        const bool ends =
            countOn(after, Goal::Impossible, Counting::lastChapter, nullptr) || after.isSolved();
        return ends ? decisive : progressOf(after) - progressOf(notes);
    };
    std::vector<Option> options;
    std::vector<std::pair<Fact, int>> unrefuted;
    Moves chain;
    for (const Fact& fact : facts.without(notes.known()).without(notes.known().denied()).list()) {
        const Notes inside = supposing(notes, fact);
        Notes after = inside;
        chain.clear();
        if (!countOn(after, Goal::Impossible, Counting::lastChapter, &chain)) {
            unrefuted.emplace_back(fact, progressOf(after) - progressOf(notes));
            continue;
        }
        Move move{.supposed = fact, .chain = pruned(inside, chain, Goal::Impossible)};
        // A peg in its place is easier to imagine than one that is missing.
        const int cost = 2 * sizeOf(move.chain) + (kindOf(fact) == FactKind::At ? 2 : 3);
        options.push_back({std::move(move), 100 * gainFrom(fact.denied()) / cost});
    }
    std::ranges::stable_sort(options, std::greater(), &Option::worth);
    if (!options.empty() || unrefuted.empty()) {
        return options;
    }
    // The case that leads furthest both ways leaves the least to go through.
    for (auto& [fact, gain] : unrefuted) {
        gain *= gainFrom(fact.denied());
    }
    const Fact fact = std::ranges::max_element(unrefuted, {}, &std::pair<Fact, int>::second)->first;
    const Notes inside = supposing(notes, fact);
    Moves cases = carryOn(inside, {}, Goal::Impossible, everything_);
    options.push_back({{.supposed = fact, .chain = pruned(inside, std::move(cases), Goal::Impossible)}});
    return options;
}

Moves Search::carryOn(Notes notes, Moves moves, Goal goal, const FactSet& untrue) {
    while (!countOn(notes, goal, Counting::lastChapter, &moves)) {
        if (stop_.stop_requested()) {
            return {};
        }
        moves.push_back(std::move(optionsAmong(notes, untrue).at(0).move));
        notes.add(moves.back().supposed->denied());
    }
    return moves;
}

std::optional<int> Search::chapterNeeded(Notes notes) {
    for (int chapter = 0; chapter <= Counting::lastChapter; ++chapter) {
        if (countOn(notes, Goal::Solved, chapter, nullptr)) {
            return chapter;
        }
    }
    return std::nullopt;
}

Moves Search::solve(const Notes& notes, const FactSet& untrue) {
    const int chapter = chapterNeeded(notes).value_or(Counting::lastChapter);
    work_ = 0;
    Notes stuck = notes;
    Moves opening;
    if (countOn(stuck, Goal::Solved, chapter, &opening)) {
        return shortened(notes, pruned(notes, std::move(opening), Goal::Solved), Goal::Solved, chapter,
                         solutionBeam);
    }
    const std::vector<Option> options = optionsAmong(stuck, untrue);
    Moves best;
    for (const Option& first : std::span(options).first(std::min(options.size(), mostStarts))) {
        Moves moves = opening;
        moves.push_back(first.move);
        moves = carryOn(supposing(stuck, first.move.supposed->denied()), moves, Goal::Solved, untrue);
        if (stop_.stop_requested()) {
            return {};
        }
        moves = polished(notes, pruned(notes, std::move(moves), Goal::Solved), Goal::Solved);
        if (best.empty() || sizeOf(moves) < sizeOf(best)) {
            best = std::move(moves);
        }
        if (work_ > workForOtherStarts) {
            break;
        }
    }
    return best;
}

std::optional<Move> Search::easiestSupposition(const Notes& notes, const FactSet& untrue) {
    const std::vector<Option> options = optionsAmong(notes, untrue);
    if (options.empty() || stop_.stop_requested()) {
        return std::nullopt;
    }
    // To learn whether a symbol is in the secret at all is worth a reason that is a step or two longer.
    Move move = std::ranges::min_element(options, {}, [](const Option& option) {
                    return sizeOf(option.move.chain) + (option.move.supposed->place ? 2 : 0);
                })->move;
    move.chain = polished(supposing(notes, *move.supposed), std::move(move.chain), Goal::Impossible);
    return move;
}

Moves Search::remainder(const Notes& notes, const Moves& moves) const {
    return reaches(notes, moves, Goal::Solved) ? pruned(notes, moves, Goal::Solved) : Moves();
}

std::vector<Step> Search::stepsOf(Notes notes, std::span<const Move> moves) const {
    std::vector<Step> steps;
    for (const Move& move : moves) {
        const Notes before = notes;
        const Effect effect = play(move, notes);
        if (effect == Effect::Nothing) {
            continue;
        }
        if (!move.supposed) {
            steps.push_back(counting_.stepOf(move.use, before));
        } else {
            const Notes inside = supposing(before, *move.supposed);
            steps.push_back(
                supposition(*move.supposed, stepsOf(inside, pruned(inside, move.chain, Goal::Impossible))));
        }
        if (effect == Effect::Impossible) {
            break;
        }
    }
    return steps;
}

} // namespace guesswork::proof
