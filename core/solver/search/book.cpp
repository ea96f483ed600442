#include "core/solver/search/book.h"

#include "core/resources.h"
#include "core/solver/search/symmetry.h"

#include <deque>
#include <set>
#include <sstream>

namespace guesswork::solver::search {
namespace {

Book::Entry parseEntry(const std::string& line, const memo::Rules& rules) {
    std::istringstream fields(line);
    Book::Entry entry{};
    std::string guess;
    std::string example;
    fields >> entry.secrets >> entry.best.total >> guess >> example;
    entry.best.guess = memo::parseCode(guess, rules).value();
    entry.example = memo::parseCode(example, rules).value();
    while (fields >> guess) {
        entry.played.push_back(memo::parseCode(guess, rules).value());
    }
    return entry;
}

bool isEasy(const Position& position) {
    // Only half the budget, because a relabelled copy of the position may take more work to search.
    WorkCounter counter({}, adviceBudget / 2);
    try {
        OptimalSearch(position.rules, counter, OptimalSearch::Threads::One)
            .bestPlay(position.secrets, position.symmetry);
        return true;
    } catch (const Interrupted&) {
        return false;
    }
}

std::vector<PackedCode> distinctGuesses(const Position& position, GuessPools& pools) {
    const auto pool = pools.tightPoolFor(position.symmetry.spare());
    std::vector<PackedCode> guesses;
    for (int index = 0; index < pool->size(); ++index) {
        if (position.symmetry.isCanonical(position.rules, (*pool)[index])) {
            guesses.push_back((*pool)[index]);
        }
    }
    return guesses;
}

} // namespace

Book::Book(const memo::Rules& rules, std::string_view text) : rules_(rules) {
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        if (!line.starts_with('#')) {
            entries_.push_back(parseEntry(line, rules));
        }
    }
}

const Book& Book::builtIn(const memo::Rules& rules) {
    static const Book none{memo::Rules()};
    static const std::vector<Book> books = [] {
        std::vector<Book> all;
        for (const memo::NamedRules& named : memo::ruleSets) {
            const auto file = resources().find("books/" + std::string(named.name) + ".txt");
            if (file != resources().end()) {
                all.emplace_back(named.rules, file->second);
            }
        }
        return all;
    }();
    const auto found = std::ranges::find_if(books, [&](const Book& book) {
        memo::Rules played = rules;
        played.rows = book.rules_.rows;
        played.board = book.rules_.board;
        return played == book.rules_;
    });
    return found == books.end() ? none : *found;
}

std::optional<BestPlay> Book::find(Codes secrets) const {
    for (const Entry& entry : entries_) {
        if (entry.secrets != std::ssize(secrets)) {
            continue;
        }
        if (const auto relabelling = relabellingBetween(positionOf(entry).secrets, secrets, rules_)) {
            return BestPlay{relabelling->of(entry.best.guess), entry.best.total};
        }
    }
    return std::nullopt;
}

void Book::add(const Position& position, const BestPlay& best) {
    Entry entry{position.size(), best, position.secrets.front().unpacked(rules_.pegs), {}};
    std::ranges::transform(position.rows, std::back_inserter(entry.played), &memo::Row::guess);
    entries_.push_back(std::move(entry));
}

Position Book::positionOf(const Entry& entry) const {
    std::vector<memo::Row> rows;
    rows.reserve(entry.played.size());
    for (const memo::Code& guess : entry.played) {
        rows.push_back({guess, memo::score(entry.example, guess, rules_.marking)});
    }
    return {rules_, rows};
}

std::string Book::text() const {
    std::string text =
        "# Written by guesswork-cli book. Each line is a position: how many codes are left, their least\n"
        "# total of guesses, the best guess, one of the codes, and the guesses played so far.\n";
    for (const Entry& entry : entries_) {
        text += std::to_string(entry.secrets) + ' ' + std::to_string(entry.best.total) + ' ' +
                memo::toText(entry.best.guess, rules_) + ' ' + memo::toText(entry.example, rules_);
        for (const memo::Code& guess : entry.played) {
            text += ' ' + memo::toText(guess, rules_);
        }
        text += '\n';
    }
    return text;
}

Book searchForBook(const memo::Rules& rules, int freeRows) {
    WorkCounter counter({});
    GuessPools pools(rules, counter);
    OptimalSearch optimal(rules, counter, OptimalSearch::Threads::Many);
    Book book(rules);
    // Breadth first, so that each position is first reached with the fewest rows.
    std::deque<Position> waiting{Position(rules)};
    std::set<Fingerprint> met;
    for (; !waiting.empty(); waiting.pop_front()) {
        const Position& position = waiting.front();
        const bool isHard = !book.find(position.secrets) && !isEasy(position);
        // An easy position can lead to a hard one, with fewer secrets but less symmetry.
        const bool isFree = std::ssize(position.rows) < freeRows;
        if (!isHard && !isFree) {
            continue;
        }
        const BestPlay best = optimal.bestPlay(position.secrets, position.symmetry);
        if (isHard) {
            book.add(position, best);
        }
        for (const PackedCode& guess :
             isFree ? distinctGuesses(position, pools) : std::vector{PackedCode(best.guess)}) {
            const Split split(rules, guess, position.secrets);
            for (const Codes part : split.parts()) {
                if (met.emplace(rules, part).second) {
                    waiting.push_back(position.after(guess, part));
                }
            }
        }
    }
    return book;
}

} // namespace guesswork::solver::search
