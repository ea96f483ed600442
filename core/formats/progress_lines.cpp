#include "core/formats/progress_lines.h"

#include "core/formats/json_fields.h"
#include "core/play/stars.h"
#include "core/proof/endless.h"
#include "core/words/lines.h"

namespace guesswork {
namespace {

constexpr const char* progressKey = "guesswork-progress";
constexpr int progressVersion = 1;
constexpr int matchVersion = 2; // Each line has the oldest version that can hold it.
constexpr int dailyVersion = 3;
constexpr int endlessVersion = 3;

FinishedDaily readDaily(const saving::Json& line) {
    using namespace saving;
    FinishedDaily daily{readIsoDate(line.at("day")).value(),
                        boardNamed(line.at("board").get<std::string>()).value(),
                        numberIn(line.at("stars"), {0, mostStars})};
    if (line.at(progressKey) != progressVersion) {
        require(line.at(progressKey) == dailyVersion);
        daily.tries = numberIn(line.at("tries"), anyCount);
        daily.isLate = line.at("late").get<bool>();
    }
    return daily;
}

std::optional<Achievement> readAchievement(std::string_view bytes) {
    using namespace saving;
    try {
        const Json line = parse(bytes);
        if (line.contains("day")) {
            return readDaily(line);
        }
        if (line.at(progressKey) == endlessVersion) {
            return SolvedEndless{std::stoull(line.at("endless").get<std::string>()),
                                 numberIn(line.at("number"), anyCount),
                                 numberIn(line.at("level"), proof::endlessLevels)};
        }
        if (line.at(progressKey) == matchVersion) {
            const Json& points = line.at("points");
            return FinishedMatch{std::stoull(line.at("match").get<std::string>()),
                                 line.at("players").get<std::array<std::string, 2>>(),
                                 {numberIn(points.at(0), anyCount), numberIn(points.at(1), anyCount)}};
        }
        require(line.at(progressKey) == progressVersion);
        const int stars = numberIn(line.at("stars"), {0, mostStars});
        return SolvedPuzzle{numberIn(line.at("puzzle"), anyCount), stars};
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace

std::string toProgressLine(const Achievement& achievement) {
    nlohmann::ordered_json line{{progressKey, progressVersion}};
    if (const auto* daily = std::get_if<FinishedDaily>(&achievement)) {
        line.update(
            {{"day", toIsoDate(daily->day)}, {"board", infoOf(daily->board).name}, {"stars", daily->stars}});
        if (daily->tries) {
            line.update({{progressKey, dailyVersion}, {"tries", *daily->tries}, {"late", daily->isLate}});
        }
    } else if (const auto* solved = std::get_if<SolvedPuzzle>(&achievement)) {
        line.update({{"puzzle", solved->number}, {"stars", solved->stars}});
    } else if (const auto* endless = std::get_if<SolvedEndless>(&achievement)) {
        line.update({{progressKey, endlessVersion},
                     {"endless", std::to_string(endless->id)},
                     {"number", endless->number},
                     {"level", endless->nextLevel}});
    } else {
        const auto& match = std::get<FinishedMatch>(achievement);
        line.update({{progressKey, matchVersion},
                     {"match", std::to_string(match.id)},
                     {"players", match.players},
                     {"points", match.points}});
    }
    return line.dump() + '\n';
}

Progress readProgress(std::string_view lines) {
    Progress progress;
    while (!lines.empty()) {
        if (const auto achievement = readAchievement(words::takeLine(lines))) {
            progress.add(*achievement);
        }
    }
    return progress;
}

} // namespace guesswork
