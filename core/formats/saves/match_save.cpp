#include "core/formats/saves/boards.h"

namespace guesswork::saving {
namespace {

constexpr std::array<std::string_view, 7> roundEndNames{"solved",         "failed",  "gave-up", "looked",
                                                        "setter-gave-up", "no-word", "counted"};

Seat readSeat(const Json& saved) {
    Seat seat{saved.at("name").get<std::string>(), numberIn(saved.at("extraTries"), extraTriesRange)};
    if (saved.contains("computer")) {
        seat.computer = named<solver::Strength>(saved["computer"], solver::strengthNames);
    }
    return seat;
}

} // namespace

Json toJson(const MatchPlay& play) {
    const Match& match = play.match;
    Json saved{{"id", match.id},
               {"length", match.plan.length ? Json(*match.plan.length) : Json()},
               {"firstSetter", match.firstSetter},
               {"round", match.round},
               {"earlierPoints", match.earlierPoints},
               {"resigned", match.resigned ? Json(*match.resigned) : Json()},
               {"showsWinner", match.showsWinner},
               {"results", Json::array()},
               {"handOver", handOverNames.at(static_cast<int>(play.handOver))},
               {"hints", play.hints},
               {"hintedMove", play.hintedMove + 1}};
    for (const auto& [id, board] : play.boards) {
        saved["games"][std::string(infoOf(id).name)] = toJson(board);
    }
    for (const Seat& seat : match.plan.seats) {
        saved["seats"].push_back({{"name", seat.name}, {"extraTries", seat.extraTries}});
        if (seat.computer) {
            saved["seats"].back()["computer"] = solver::strengthNames.at(static_cast<int>(*seat.computer));
        }
    }
    for (const AnyRules& rules : match.plan.games) {
        const BoardId id = boardFor(rules);
        saved["boards"].push_back({{"name", infoOf(id).name},
                                   {"rules", isMemo(id) ? toJson(std::get<memo::Rules>(rules), "marks")
                                                        : toJson(std::get<hangman::Rules>(rules))}});
    }
    for (const RoundResult& result : match.results) {
        saved["results"].push_back({{"end", roundEndNames.at(static_cast<int>(result.end))},
                                    {"spent", result.spent},
                                    {"spare", result.spare},
                                    {"hints", result.hints}});
    }
    return saved;
}

Match readStanding(const Json& saved) {
    constexpr Range counts{0, 1000};
    Match match{wideNumber(saved.at("id")),
                {{readSeat(saved.at("seats").at(0)), readSeat(saved.at("seats").at(1))}, {}},
                numberIn(saved.at("firstSetter"), {0, 1})};
    if (!saved.at("length").is_null()) {
        match.plan.length = numberIn(saved["length"], matchLengthRange);
    }
    for (const Json& board : items(saved.at("boards"))) {
        const auto* first = std::get_if<memo::Rules>(&infoOf(readGameBoard(board.at("name"))).firstRules);
        match.plan.games.push_back(first != nullptr
                                       ? AnyRules(readMemoRules(board.at("rules"), "marks", first->board))
                                       : readHangmanRules(board.at("rules")));
    }
    require(match.plan.isValid());
    match.round =
        numberIn(saved.at("round"), {0, match.plan.length ? 2 * *match.plan.length - 1 : anyCount.most});
    for (const Json& result : items(saved.at("results"))) {
        match.results.push_back({named<RoundResult::End>(result.at("end"), roundEndNames),
                                 numberIn(result.at("spent"), counts), numberIn(result.at("spare"), counts),
                                 numberIn(result.at("hints"), counts)});
    }
    if (saved.contains("earlierPoints")) {
        const Json& points = saved["earlierPoints"];
        match.earlierPoints = {numberIn(points.at(0), anyCount), numberIn(points.at(1), anyCount)};
    }
    if (!saved.value("resigned", Json()).is_null()) {
        match.resigned = numberIn(saved["resigned"], {0, 1});
    }
    match.showsWinner = saved.at("showsWinner").get<bool>();
    return match;
}

void checkMatch(const MatchPlay& play) {
    const Game& game = play.game();
    const bool isAgainstComputer = play.match.plan.seats[1].computer.has_value();
    const Mode againstComputer = play.match.setter() == 1 ? Mode::Solo : Mode::ComputerWatched;
    require(play.board().isDealt() && game.mode == (isAgainstComputer ? againstComputer : Mode::TwoPlayers));
    require(std::ssize(play.match.results) == play.match.round + (game.isOver() ? 1 : 0));
    require(play.handOver == HandOver::None ||
            (game.guessCount() == 0 && game.hasSecret() == (play.handOver != HandOver::LookAway)));
}

MatchPlay readMatch(const Json& saved, BoardReader& reader) {
    MatchPlay play;
    play.match = readStanding(saved);
    for (const auto& [name, board] : saved.at("games").items()) {
        play.boards.emplace(readGameBoard(name), reader.readBoard(board, readGameBoard(name)));
    }
    play.handOver = named<HandOver>(saved.at("handOver"), handOverNames);
    play.hints = numberIn(saved.at("hints"), anyCount);
    play.hintedMove = numberIn(saved.at("hintedMove"), anyCount) - 1;
    checkMatch(play);
    return play;
}

} // namespace guesswork::saving
