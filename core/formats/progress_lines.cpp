#include "core/formats/progress_lines.h"

#include "core/formats/json_fields.h"
#include "core/play/stars.h"
#include "core/words/readers/lines.h"

namespace guesswork {
namespace {

constexpr const char* progressKey = "guesswork-progress";
constexpr int progressVersion = 1;

std::optional<Achievement> readAchievement(std::string_view bytes) {
    using namespace saving;
    try {
        const Json line = parse(bytes);
        require(line.at(progressKey) == progressVersion);
        const int stars = numberIn(line.at("stars"), {0, mostStars});
        if (line.contains("puzzle")) {
            return SolvedPuzzle{numberIn(line["puzzle"], anyCount), stars};
        }
        return FinishedDaily{readIsoDate(line.at("day")).value(),
                             boardNamed(line.at("board").get<std::string>()).value(), stars};
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

} // namespace

std::string toProgressLine(const Achievement& achievement) {
    nlohmann::ordered_json line{{progressKey, progressVersion}};
    if (const auto* daily = std::get_if<FinishedDaily>(&achievement)) {
        line.update({{"day", toIsoDate(daily->day)}, {"board", infoOf(daily->board).name}});
    } else {
        line["puzzle"] = std::get<SolvedPuzzle>(achievement).number;
    }
    line["stars"] = std::visit([](const auto& each) { return each.stars; }, achievement);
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
