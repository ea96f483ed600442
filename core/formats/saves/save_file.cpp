#include "core/formats/saves/save_file.h"

#include "core/formats/saves/boards.h"
#include "core/formats/saves/old_save.h"
#include "core/proof/openings.h"

namespace guesswork::saving {
namespace {

constexpr const char* saveKey = "guesswork-games";
constexpr int saveVersion = 4;
constexpr int lastVersionWithRecords = 3;

int versionOf(const Json& saved) {
    return numberIn(saved.at(saveKey), {1, anyCount.most});
}

Json keyToJson(const DailyGame& key) {
    return {{"day", toIsoDate(key.first)}, {"game", infoOf(key.second).name}};
}

DailyGame readDailyKey(const Json& saved) {
    return {readIsoDate(saved.at("day")).value(), readGameBoard(saved.at("game"))};
}

Json toJson(const Today& today) {
    Json saved = keyToJson(today.inView);
    for (const auto& [key, board] : today.boards) {
        saved["boards"].push_back(keyToJson(key));
        saved["boards"].back()["board"] = saving::toJson(board);
        saved["boards"].back()["late"] = today.late.contains(key);
    }
    return saved;
}

void readToday(const Json& saved, BoardReader& reader, Today& today) {
    for (const Json& each : items(saved.at("boards"))) {
        reader.readPart([&] {
            const DailyGame key = readDailyKey(each);
            Board board = reader.readBoard(each.at("board"), key.second);
            require(board.isDealt() && board.game().mode == Mode::Solo);
            today.boards.emplace(key, std::move(board));
            if (each.value("late", false)) {
                today.late.insert(key);
            }
        });
    }
    today.inView = readDailyKey(saved);
}

Json toJson(const Assignment& assignment) {
    const homework::Homework& set = *assignment.homework();
    Json saved{{"id", set.id}, {"pupil", assignment.work().name}, {"item", assignment.item()}};
    saved.update(saving::toJson(assignment.board().preferences));
    if (!set.isOfWords()) {
        saved["notes"] = saving::toJson(assignment.notes(), set.memoRules());
    }
    return saved;
}

std::optional<Assignment> readAssignment(const Json& saved, const AssignmentLoader& load) {
    auto assignment =
        load(static_cast<std::uint32_t>(wideNumber(saved.at("id"))), saved.at("pupil").get<std::string>());
    if (assignment) {
        const homework::Homework& set = *assignment->homework();
        assignment->restore(numberIn(saved.at("item"), {0, set.size() - 1}),
                            set.isOfWords() ? std::vector<proof::Fact>()
                                            : readNotes(saved.at("notes"), set.memoRules()),
                            readPreferences(saved));
    }
    return assignment;
}

OpeningView readOpening(const Json& saved) {
    const int puzzle = numberIn(saved.at("puzzle"), {0, proof::courseLength - 1});
    const int questions = static_cast<int>(proof::opening::questionsBefore(puzzle).size());
    return {puzzle, numberIn(saved.at("question"), {0, questions - 1})};
}

/// `wanted`, unless what it shows could not be read.
Screen screenThatExists(const PlayState& state, Screen wanted) {
    const bool lacksPuzzle = (wanted == Screen::Today && !state.today.boards.contains(state.today.inView)) ||
                             (wanted == Screen::Puzzle && !state.puzzle.current) ||
                             (wanted == Screen::Opening && !state.puzzle.opening);
    const bool lacksBoard = (wanted == Screen::Match && state.matches.empty()) ||
                            (wanted == Screen::Homework && !state.assignment);
    if (lacksPuzzle) {
        return Screen::Overview;
    }
    return lacksBoard ? Screen::Free : wanted;
}

PlayState readState(const Json& saved, BoardReader& reader, const AssignmentLoader& loadAssignment) {
    PlayState state;
    for (const BoardId id : gameBoards) {
        reader.readPart([&] {
            state.freePlay.boards.emplace(
                id, reader.readBoard(saved.at("free").at(std::string(infoOf(id).name)), id));
        });
    }
    reader.readPart([&] { readBoardInView(saved.at("free"), state.freePlay); });
    if (saved.contains("today")) {
        reader.readPart([&] { readToday(saved["today"], reader, state.today); });
    }
    if (saved.contains("puzzle")) {
        reader.readPart([&] { state.puzzle.current = reader.readBoard(saved["puzzle"], BoardId::Puzzles); });
    }
    for (const Json& board : saved.value("puzzlesSetAside", Json::array())) {
        reader.readPart([&] { state.puzzle.setAside.push_back(reader.readBoard(board, BoardId::Puzzles)); });
    }
    if (saved.contains("opening")) {
        reader.readPart([&] { state.puzzle.opening = readOpening(saved["opening"]); });
    }
    for (const Json& match : saved.value("matches", Json::array())) {
        reader.readPart([&] { state.matches.push_back(readMatch(match, reader)); });
    }
    if (saved.contains("homework") && loadAssignment) {
        reader.readPart([&] { state.assignment = readAssignment(saved["homework"], loadAssignment); });
    }
    reader.readPart([&] {
        state.classes.chosen = saved.at("class").get<std::string>();
        state.screen = named<Screen>(saved.at("screen"), screenNames);
        const auto tab = named<Screen>(saved.at("puzzlesTab"), screenNames);
        require(isOnPuzzlesTab(tab));
        state.puzzlesTab = tab;
    });
    return state;
}

} // namespace

std::string toSaveFile(const PlayState& state) {
    Json saved{{saveKey, saveVersion},
               {"screen", screenNames.at(static_cast<int>(state.screen))},
               {"puzzlesTab", screenNames.at(static_cast<int>(state.puzzlesTab))},
               {"class", state.classes.chosen},
               {"free", boardInViewToJson(state.freePlay)}};
    for (const BoardId id : gameBoards) {
        const auto board = state.freePlay.boards.find(id);
        saved["free"][std::string(infoOf(id).name)] = saving::toJson(
            board != state.freePlay.boards.end() ? board->second
                                                 : Board::forRules(infoOf(id).firstRules, "en"));
    }
    if (!state.today.boards.empty()) {
        saved["today"] = toJson(state.today);
    }
    if (state.puzzle.current) {
        saved["puzzle"] = saving::toJson(*state.puzzle.current);
    }
    for (const Board& board : state.puzzle.setAside) {
        saved["puzzlesSetAside"].push_back(saving::toJson(board));
    }
    if (state.puzzle.opening) {
        saved["opening"] = {{"puzzle", state.puzzle.opening->puzzle},
                            {"question", state.puzzle.opening->question}};
    }
    for (const MatchPlay& match : state.matches) {
        saved["matches"].push_back(saving::toJson(match));
    }
    if (state.assignment) {
        saved["homework"] = toJson(*state.assignment);
    }
    return saved.dump(1) + '\n';
}

bool holdsRecords(std::string_view bytes) {
    try {
        return versionOf(parse(bytes)) <= lastVersionWithRecords;
    } catch (const std::exception&) {
        return false;
    }
}

tl::expected<LoadedState, SaveFault> readSaveFile(std::string_view bytes, const ListLoader& loadList,
                                                  const AssignmentLoader& loadAssignment) {
    try {
        const Json saved = parse(bytes);
        const int version = versionOf(saved);
        if (version > saveVersion) {
            return tl::unexpected(SaveFault::Newer);
        }
        BoardReader reader(loadList);
        PlayState state = version <= lastVersionWithRecords ? readOldSave(saved, version, reader)
                                                            : readState(saved, reader, loadAssignment);
        state.screen = screenThatExists(state, state.screen);
        state.puzzlesTab = screenThatExists(state, state.puzzlesTab);
        return LoadedState{std::move(state), reader.hasDamage, reader.listMissing};
    } catch (const std::exception&) { // It is not JSON, or has no version.
        return tl::unexpected(SaveFault::Damaged);
    }
}

} // namespace guesswork::saving
