#include "core/formats/saves/boards.h"

namespace guesswork::saving {
namespace {

constexpr std::array<std::string_view, 5> roundEndNames{"solved", "failed", "gave-up", "looked",
                                                        "setter-gave-up"};

Seat readSeat(const Json& saved) {
    Seat seat{saved.at("name").get<std::string>(), numberIn(saved.at("extraTries"), extraTriesRange)};
    if (saved.contains("computer")) {
        seat.computer = named<solver::Strength>(saved["computer"], solver::strengthNames);
    }
    return seat;
}

} // namespace

Json toJson(const Match& match) {
    Json saved{{"id", match.id},          {"length", match.plan.length}, {"firstSetter", match.firstSetter},
               {"round", match.round},    {"attempt", match.attempt},    {"showsWinner", match.showsWinner},
               {"results", Json::array()}};
    for (const Seat& seat : match.plan.seats) {
        saved["seats"].push_back({{"name", seat.name}, {"extraTries", seat.extraTries}});
        if (seat.computer) {
            saved["seats"].back()["computer"] = solver::strengthNames.at(static_cast<int>(*seat.computer));
        }
    }
    for (const BoardId id : match.plan.boards) {
        const AnyRules& rules = match.rules.at(id);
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

Match readMatch(const Json& saved, const std::map<BoardId, Board>& boards) {
    constexpr Range counts{0, 1000};
    Match match{wideNumber(saved.at("id")),
                {{readSeat(saved.at("seats").at(0)), readSeat(saved.at("seats").at(1))},
                 {},
                 numberIn(saved.at("length"), matchLengthRange)},
                {},
                numberIn(saved.at("firstSetter"), {0, 1})};
    for (const Json& board : items(saved.at("boards"))) {
        const BoardId id = boardNamed(board.at("name").get<std::string>()).value();
        const auto* first = std::get_if<memo::Rules>(&infoOf(id).firstRules);
        match.plan.boards.push_back(id);
        match.rules.emplace(id, first != nullptr
                                    ? AnyRules(readMemoRules(board.at("rules"), "marks", first->board))
                                    : readHangmanRules(board.at("rules")));
    }
    require(match.plan.isValid());
    match.round = numberIn(saved.at("round"), {0, match.plan.rounds() - 1});
    match.attempt = wideNumber(saved.at("attempt"));
    for (const Json& result : items(saved.at("results"))) {
        match.results.push_back({named<RoundResult::End>(result.at("end"), roundEndNames),
                                 numberIn(result.at("spent"), counts), numberIn(result.at("spare"), counts),
                                 numberIn(result.at("hints"), counts)});
    }
    match.showsWinner = saved.at("showsWinner").get<bool>();
    const Game& game = boards.at(match.board()).game();
    require(game.attempt.id == match.attempt && game.attempt.inMatch &&
            std::ssize(match.results) == match.round + (game.isOver() ? 1 : 0) &&
            (!match.showsWinner || match.isDecided()));
    return match;
}

} // namespace guesswork::saving
