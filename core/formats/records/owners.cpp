#include "core/formats/records/owners.h"

#include "core/formats/saves/boards.h"
#include "core/hash.h"
#include "core/records/marking.h"

#include <cstdlib>
#include <sstream>

namespace guesswork::saving {
namespace {

constexpr const char* recentRow = "recent";
constexpr const char* pictureRow = "picture";
constexpr const char* inViewRow = "inView";

std::string boardRow(BoardId id) {
    return "board/" + std::string(infoOf(id).name);
}

std::string placeRow(const words::ListId& id) {
    return std::string(placePrefix) + (id.keptId.empty() ? id.fingerprint : "kept-" + id.keptId);
}

std::string inHex(std::uint64_t number) {
    std::ostringstream text;
    text << std::hex << number;
    return text.str();
}

/// How the owner of every pupil at that homework starts.
std::string ownersAt(std::uint32_t homework) {
    return std::string(workPrefix) + inHex(homework) + '-';
}

Rows placesOf(const ThreeBoards& boards) {
    Rows rows;
    Json recent = Json::array();
    for (const ListPlace& place : boards.hasWords() ? boards.hangman().places() : std::vector<ListPlace>()) {
        if (rows.try_emplace(placeRow(place.id), Row{toJson(place).dump(), place.id.fingerprint}).second) {
            recent.push_back(placeRow(place.id));
        }
    }
    if (!recent.empty()) {
        rows[recentRow] = {recent.dump()};
    }
    return rows;
}

} // namespace

Rows rowsOf(const FreePlay& player) {
    return placesOf(player);
}

std::vector<ListPlace> readPlaces(const Rows& rows) {
    BoardReader reader({});
    std::vector<std::string> names;
    if (rows.contains(recentRow)) {
        reader.readPart([&] { names = parse(rows.at(recentRow).value).get<std::vector<std::string>>(); });
    }
    for (const auto& [name, row] : rows) { // Another window may have added one meanwhile.
        if (std::ranges::count(names, name) == 0) {
            names.insert(names.begin(), name);
        }
    }
    std::vector<ListPlace> places;
    for (const std::string& name : names) {
        if (name.starts_with(placePrefix) && rows.contains(name)) {
            reader.readPart([&] { places.push_back(readListPlace(parse(rows.at(name).value))); });
        }
    }
    return places;
}

Rows rowsOf(const Lesson& lesson) {
    Rows rows = placesOf(lesson);
    rows[nameRow] = {Json(lesson.name).dump()};
    rows[inViewRow] = {boardInViewToJson(lesson).dump()};
    if (lesson.showsFlower) {
        rows[pictureRow] = {Json(*lesson.showsFlower ? "flower" : "gallows").dump()};
    }
    if (lesson.teams) {
        rows[teamsRow] = {toJson(*lesson.teams).dump()};
    }
    for (const auto& [id, board] : lesson.boards) {
        rows[boardRow(id)] = {toJson(board).dump()};
    }
    return rows;
}

LessonPointer readLesson(const Rows& rows, const ListLoader& loadList) {
    if (!rows.contains(nameRow)) {
        return nullptr;
    }
    auto lesson = std::make_shared<Lesson>();
    BoardReader reader(loadList);
    const auto read = [&](const std::string& name, const std::function<void(const Json&)>& take) {
        if (rows.contains(name)) {
            reader.readPart([&] { take(parse(rows.at(name).value)); });
        }
    };
    read(nameRow, [&](const Json& saved) { lesson->name = saved.get<std::string>(); });
    read(inViewRow, [&](const Json& saved) { readBoardInView(saved, *lesson); });
    read(pictureRow, [&](const Json& saved) { lesson->showsFlower = saved == "flower"; });
    read(teamsRow, [&](const Json& saved) { lesson->teams = readTeamGame(saved); });
    for (const BoardId id : gameBoards) {
        read(boardRow(id),
             [&](const Json& saved) { lesson->boards.emplace(id, reader.readBoard(saved, id)); });
    }
    lesson->takePlaces(readPlaces(rows));
    return lesson;
}

std::string ownerOf(std::uint32_t homework, const std::string& pupil) {
    return ownersAt(homework) + inHex(fnv1a(homework::nameKey(pupil)));
}

std::string copyNameOf(std::uint32_t homework) {
    return "homework-" + inHex(homework);
}

Rows rowsOf(const Assignment& assignment) {
    const homework::Homework& set = *assignment.homework();
    Json saved{{"name", assignment.work().name}};
    if (assignment.work().starts > 0) {
        saved["starts"] = assignment.work().starts;
    }
    for (const homework::Try& tried : assignment.work().tries) {
        Json moves = Json::array();
        for (const text::Key key : tried.letters) {
            moves.push_back(text::writeKeys({&key, 1}));
        }
        for (const memo::Code& code : tried.codes) {
            moves.push_back(memo::toText(code, set.memoRules()));
        }
        saved["tries"].push_back({{"moves", moves}, {"hinted", tried.hinted}});
    }
    return {{workRow, {saved.dump(), copyNameOf(set.id)}}};
}

std::optional<homework::Work> readWork(const Rows& rows, const homework::Homework& homework) {
    try {
        const Json saved = parse(rows.at(workRow).value);
        homework::Work work{
            saved.at("name").get<std::string>(), {}, numberIn(saved.value("starts", Json(0U)), anyCount)};
        for (const Json& each : items(saved.at("tries"))) {
            homework::Try& tried = work.tries.emplace_back();
            tried.hinted = each.at("hinted").get<bool>();
            for (const Json& move : items(each.at("moves"))) {
                if (homework.isOfWords()) {
                    tried.letters += text::readKeys(move.get<std::string>());
                } else {
                    tried.codes.push_back(
                        memo::parseCode(move.get<std::string>(), homework.memoRules()).value());
                }
            }
        }
        require(std::ssize(work.tries) == homework.size() && mark(homework, work));
        return work;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

int startsIn(const RowsByOwner& owners, std::uint32_t homework) {
    int pupils = 0;
    int most = 0;
    for (const auto& [owner, rows] : owners) {
        if (owner.starts_with(ownersAt(homework)) && rows.contains(workRow)) {
            ++pupils;
            BoardReader({}).readPart([&most, &row = rows.at(workRow)] {
                most = std::max(most, numberIn(parse(row.value).value("starts", Json(0U)), anyCount));
            });
        }
    }
    return std::max(pupils, most);
}

std::vector<WorkUnderWay> workUnderWay(const RowsByOwner& owners) {
    std::vector<WorkUnderWay> all;
    for (const auto& [owner, rows] : owners) {
        if (owner.starts_with(workPrefix) && rows.contains(workRow) && !rows.at(workRow).copy.empty()) {
            const auto id = static_cast<std::uint32_t>(std::strtoul(&owner[workPrefix.size()], nullptr, 16));
            BoardReader({}).readPart([&all, id, &row = rows.at(workRow)] {
                all.push_back({id, parse(row.value).at("name").get<std::string>()});
            });
        }
    }
    return all;
}

RowsByOwner recordsIn(const PlayState& state) {
    RowsByOwner all{{std::string(playerOwner), rowsOf(state.freePlay)}};
    for (const auto& [id, lesson] : state.classes.lessons) {
        all[std::string(classPrefix) + id] = rowsOf(*lesson);
    }
    return all;
}

} // namespace guesswork::saving
