#include "core/solver/search/book.h"

#include "core/resources.h"

#include <sstream>

namespace guesswork::solver::search {
namespace {

/// For each symbol, how many codes hold it in each place.
using Profiles = std::array<std::array<int, mostPegs>, mostSymbols>;

Profiles profilesOf(Codes codes, int pegs) {
    Profiles profiles{};
    for (const PackedCode& code : codes) {
        for (int place = 0; place < pegs; ++place) {
            ++profiles[code[place]][place];
        }
    }
    return profiles;
}

/// Names each symbol after one that has the same profile, once the places are in their new order.
bool nameByProfile(Relabelling& relabelling, const Profiles& from, Profiles to, const memo::Rules& rules) {
    for (int symbol = 0; symbol < rules.symbols; ++symbol) {
        Profiles::value_type moved{};
        for (int place = 0; place < rules.pegs; ++place) {
            moved[place] = from[symbol][relabelling.sources[place]];
        }
        const auto name = std::ranges::find(to, moved) - to.begin();
        if (name >= rules.symbols) {
            return false;
        }
        relabelling.names[symbol] = static_cast<memo::Symbol>(name);
        to[name].fill(-1);
    }
    return true;
}

/// One that turns `from` into `to`, which has as many codes.
std::optional<Relabelling> relabellingBetween(Codes from, Codes to, const memo::Rules& rules) {
    const Profiles fromProfiles = profilesOf(from, rules.pegs);
    const Profiles toProfiles = profilesOf(to, rules.pegs);
    for (Relabelling relabelling : Relabelling::allOrders(rules.pegs)) {
        const auto landsInTo = [&](const PackedCode& code) {
            return std::ranges::binary_search(to, PackedCode(relabelling.of(code.unpacked(rules.pegs))));
        };
        if (nameByProfile(relabelling, fromProfiles, toProfiles, rules) &&
            std::ranges::all_of(from, landsInTo)) {
            return relabelling;
        }
    }
    return std::nullopt;
}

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

} // namespace guesswork::solver::search
