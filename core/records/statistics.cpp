#include "core/records/statistics.h"

#include <algorithm>
#include <array>
#include <span>
#include <unordered_map>

namespace guesswork {
namespace {

using Rank = std::array<int, 7>;

Rank rankOf(const AnyRules& any) {
    if (const auto* rules = std::get_if<memo::Rules>(&any)) {
        return {1,           static_cast<int>(rules->board),   rules->pegs,           rules->symbols,
                rules->rows, static_cast<int>(rules->marking), rules->repeats ? 1 : 0};
    }
    const auto& rules = std::get<hangman::Rules>(any);
    return {0, static_cast<int>(rules.set), rules.misses};
}

void add(Tally& tally, const GameResult& result) {
    ++tally.played;
    tally.streak = result.won ? tally.streak + 1 : 0;
    tally.bestStreak = std::max(tally.bestStreak, tally.streak);
    if (result.won) {
        ++tally.won;
        ++tally.winsByGuesses[result.guesses];
    }
}

/// For each game, the index of the result that counts. A game whose result was withdrawn has none.
using LastResults = std::unordered_map<std::uint64_t, std::size_t>;

std::vector<Record> recordsOf(std::span<const GameResult> results, const LastResults& lastOfGame) {
    std::map<Rank, Record> ranked;
    for (const GameResult& result : results) {
        if (const auto last = lastOfGame.find(result.game);
            last != lastOfGame.end() && &results[last->second] == &result) {
            Record& record = ranked.try_emplace(rankOf(result.rules), Record{result.rules}).first->second;
            add(result.hinted ? record.hinted : record.unaided, result);
        }
    }
    std::vector<Record> records;
    records.reserve(ranked.size());
    for (auto& [rank, record] : ranked) {
        records.push_back(std::move(record));
    }
    return records;
}

} // namespace

Record Statistics::recordOf(const AnyRules& rules) const {
    const auto found = std::ranges::find(records, rules, &Record::rules);
    return found == records.end() ? Record{rules} : *found;
}

Statistics addUp(std::span<const LogEntry> log) {
    std::vector<GameResult> results;
    LastResults lastOfGame;
    for (const LogEntry& entry : log) {
        if (const auto* result = std::get_if<GameResult>(&entry)) {
            lastOfGame[result->game] = results.size();
            results.push_back(*result);
        } else if (const auto* withdrawal = std::get_if<Withdrawal>(&entry)) {
            lastOfGame.erase(withdrawal->game);
        } else {
            results.clear();
            lastOfGame.clear();
        }
    }
    return {recordsOf(results, lastOfGame)};
}

} // namespace guesswork
