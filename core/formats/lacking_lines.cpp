#include "core/formats/lacking_lines.h"

#include "core/formats/result_lines.h"
#include "core/words/lines.h"

#include <unordered_set>

namespace guesswork {
namespace {

/// None for a reset.
std::optional<std::uint64_t> gameOf(const LogEntry& entry) {
    if (const auto* result = std::get_if<GameResult>(&entry)) {
        return result->game;
    }
    const auto* withdrawal = std::get_if<Withdrawal>(&entry);
    return withdrawal != nullptr ? std::optional(withdrawal->game) : std::nullopt;
}

} // namespace

std::string lackingResults(std::string_view here, std::string_view backup) {
    std::unordered_set<std::uint64_t> known;
    while (!here.empty()) {
        if (const auto entry = readLogLine(words::takeLine(here)); entry && gameOf(*entry)) {
            known.insert(*gameOf(*entry));
        }
    }
    std::string lacking;
    while (!backup.empty()) {
        const std::string_view line = words::trimmed(words::takeLine(backup));
        const auto entry = readLogLine(line);
        if (!entry) {
            continue;
        }
        if (const auto game = gameOf(*entry); !game) {
            lacking.clear();
        } else if (!known.contains(*game)) {
            lacking.append(line).append("\n");
        }
    }
    return lacking;
}

std::string lackingProgress(std::string_view here, std::string_view backup) {
    std::unordered_set<std::string_view> known;
    while (!here.empty()) {
        known.insert(words::trimmed(words::takeLine(here)));
    }
    std::string lacking;
    while (!backup.empty()) {
        const std::string_view line = words::trimmed(words::takeLine(backup));
        if (!line.empty() && known.insert(line).second) {
            lacking.append(line).append("\n");
        }
    }
    return lacking;
}

} // namespace guesswork
