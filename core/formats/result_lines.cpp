#include "core/formats/result_lines.h"

#include "core/formats/json_fields.h"
#include "core/words/lines.h"

#include <charconv>
#include <utility>

namespace guesswork {
namespace {

using namespace saving;

constexpr const char* formatKey = "guesswork-result";
/// Each line has the oldest version that can hold it, so that older releases still read the results.
constexpr int resultVersion = 1;
constexpr int withdrawalVersion = 2;
constexpr std::size_t longestLine = 1000;

constexpr std::array<std::string_view, 2> boardNames{"colours", "digits"};

/// It is stored as a string, since many readers of JSON would round so long a number.
std::uint64_t readGameId(const Json& value) {
    const auto digits = value.get<std::string>();
    std::uint64_t id = 0;
    const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), id);
    require(fault == std::errc() && end == digits.data() + digits.size());
    return id;
}

int mostGuesses(const AnyRules& rules) {
    const auto* words = std::get_if<hangman::Rules>(&rules);
    return words != nullptr ? hangman::classicLength.most + words->misses : std::get<memo::Rules>(rules).rows;
}

LogEntry readEntry(const Json& line) {
    if (numberIn(line.at(formatKey), {resultVersion, withdrawalVersion}) == withdrawalVersion) {
        return Withdrawal{readGameId(line.at("withdrawn"))};
    }
    if (line.contains("reset")) {
        require(line["reset"].get<bool>());
        return Reset();
    }
    const AnyRules rules =
        line.at("kind") == "hangman"
            ? AnyRules(readHangmanRules(line))
            : readMemoRules(line, "marking", named<memo::Board>(line.at("board"), boardNames));
    require(line["kind"] == "hangman" || line["kind"] == "memo");
    const bool won = line.at("won").get<bool>();
    return GameResult{readGameId(line.at("game")), rules, won,
                      numberIn(line.at("guesses"), {won ? 1 : 0, mostGuesses(rules)}),
                      line.at("hinted").get<bool>()};
}

} // namespace

std::string toLogLine(const LogEntry& entry) {
    nlohmann::ordered_json line{{formatKey, resultVersion}}; // The version comes first.
    if (const auto* result = std::get_if<GameResult>(&entry)) {
        line["game"] = std::to_string(result->game);
        if (const auto* rules = std::get_if<memo::Rules>(&result->rules)) {
            line.update({{"kind", "memo"}, {"board", boardNames.at(static_cast<int>(rules->board))}});
            line.update(toJson(*rules, "marking"));
        } else {
            line["kind"] = "hangman";
            line.update(toJson(std::get<hangman::Rules>(result->rules)));
        }
        line["won"] = result->won;
        line["guesses"] = result->guesses;
        line["hinted"] = result->hinted;
    } else if (const auto* withdrawal = std::get_if<Withdrawal>(&entry)) {
        line[formatKey] = withdrawalVersion;
        line["withdrawn"] = std::to_string(withdrawal->game);
    } else {
        line["reset"] = true;
    }
    return line.dump() + '\n';
}

std::optional<LogEntry> readLogLine(std::string_view line) {
    // The parser takes a zero byte for the end, and a power cut can leave those in the middle.
    if (line.size() > longestLine || line.find('\0') != std::string_view::npos) {
        return std::nullopt;
    }
    const Json object = Json::parse(line, nullptr, false);
    try { // Exceptions are slow, so a line that is not JSON at all throws none.
        return object.is_object() ? std::optional(readEntry(object)) : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

Statistics readStatistics(std::string_view log) {
    std::vector<LogEntry> entries;
    int skipped = 0;
    while (!log.empty()) {
        const std::string_view line = words::trimmed(words::takeLine(log));
        if (line.empty()) {
            continue;
        }
        if (const auto entry = readLogLine(line)) {
            entries.push_back(*entry);
            skipped = std::holds_alternative<Reset>(*entry) ? 0 : skipped;
        } else {
            ++skipped;
        }
    }
    Statistics statistics = addUp(entries);
    statistics.skippedLines = skipped;
    return statistics;
}

} // namespace guesswork
