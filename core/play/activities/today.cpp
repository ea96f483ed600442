#include "core/play/activities/today.h"

#include "core/play/daily.h"

namespace guesswork {
namespace {

/// Boards outlast their day, since the clock may be put back.
constexpr std::chrono::days keptFor(7);

std::optional<BoardId> nextGame(const Progress& progress, Day today) {
    const auto* next =
        std::ranges::find_if(gameBoards, [&](BoardId id) { return !progress.starsOfDaily(today, id); });
    return next == gameBoards.end() ? std::nullopt : std::optional(*next);
}

} // namespace

Policy Today::ownPolicy() const {
    return {.working = game().isOver(), .givesStars = true};
}

bool Today::canOpen(BoardId id, const Progress& progress, Day today) const {
    const auto dealt = boards.find({today, id});
    const bool isFinishedHere = dealt != boards.end() && dealt->second.game().isOver();
    return id != BoardId::Puzzles && (isFinishedHere || !progress.starsOfDaily(today, id));
}

void Today::open(BoardId id, Context& context) {
    inView = {context.today, id};
    if (boards.contains(inView)) {
        return;
    }
    const std::string& language = context.environment.language;
    Board dealt = Board::forRules(infoOf(id).firstRules, language);
    for (const auto& [key, earlier] :
         boards) { // How the letters look, and how a row is entered, stay as chosen.
        if (key.second == id) {
            dealt.preferences = {.confirmRows = earlier.preferences.confirmRows,
                                 .lowerCase = earlier.preferences.lowerCase};
        }
    }
    dealt.apply(command::PlayCode{gameOfTheDay(context.today, id, language)}, contextFor(id, context));
    std::erase_if(boards, [&](const auto& each) {
        return std::chrono::abs(each.first.first - context.today) > keptFor;
    });
    boards.emplace(inView, std::move(dealt));
}

void Today::carryOut(const Command& command, Context& context) {
    if (!canOpen(boardId(), context.progress, inView.first)) {
        context.wantsOverview = true;
        return;
    }
    if (!isNewGame(command)) {
        boards.at(inView).apply(command, contextFor(boardId(), context));
        if (game().isOver() && !context.progress.starsOfDaily(inView.first, boardId())) {
            context.achieve(FinishedDaily{inView.first, boardId(), game().stars()});
        }
    } else if (const auto next = nextGame(context.progress, context.today)) {
        open(*next, context);
    } else {
        context.wantsOverview = true;
    }
}

void Today::describe(Frame& frame, const Progress& progress, Day today) const {
    frame.daily = {inView.first, game().isOver() ? nextGame(progress, today) : std::nullopt};
}

} // namespace guesswork
