#include "core/play/activities/today.h"

#include "core/play/daily.h"

namespace guesswork {

Policy Today::ownPolicy() const {
    return {.working = game().isOver(), .givesStars = true};
}

bool Today::isUnderWay(const DailyGame& daily) const {
    const auto dealt = boards.find(daily);
    if (dealt == boards.end() || dealt->second.game().isOver()) {
        return false;
    }
    const Game& played = dealt->second.game();
    const auto* codes = std::get_if<MemoGame>(&dealt->second.now);
    return played.guessCount() > 0 || played.attempt.hinted || (codes != nullptr && !codes->draft.isEmpty());
}

bool Today::canOpen(const DailyGame& wanted, const Progress& progress, Day today) const {
    const auto dealt = boards.find(wanted);
    const bool isFinishedHere = dealt != boards.end() && dealt->second.game().isOver();
    return wanted.second != BoardId::Puzzles && wanted.first >= Day() && wanted.first <= today &&
           (isFinishedHere || !progress.calendar().resultOf(wanted.first, wanted.second));
}

void Today::open(const DailyGame& wanted, Context& context) {
    if (!boards.contains(wanted)) {
        deal(wanted, context);
    }
    inView = wanted;
    if (game().isOver() || isUnderWay(wanted)) {
        return;
    }
    if (wanted.first < context.today) {
        late.insert(wanted);
    } else {
        late.erase(wanted);
    }
}

void Today::deal(const DailyGame& wanted, Context& context) {
    const BoardId id = wanted.second;
    const std::string& language = context.environment.language;
    Board dealt = Board::forRules(infoOf(id).firstRules, language);
    for (const auto& [key, earlier] : boards) {
        if (key.second == id) { // How the letters look, and how a row is entered, stay as chosen.
            dealt.preferences = {.confirmRows = earlier.preferences.confirmRows,
                                 .lowerCase = earlier.preferences.lowerCase};
        }
    }
    dealt.apply(command::PlayCode{gameOfTheDay(wanted.first, id, language)}, contextFor(id, context));
    // A game under way stays, or it could be restarted. The others stay for a week, for their reviews.
    constexpr std::chrono::days keptFor(7);
    std::erase_if(boards, [&](const auto& each) {
        const Day day = each.first.first;
        return day != wanted.first && std::chrono::abs(day - context.today) > keptFor &&
               !isUnderWay(each.first);
    });
    std::erase_if(late, [this](const DailyGame& each) { return !boards.contains(each); });
    boards.emplace(wanted, std::move(dealt));
}

void Today::followDate(Context& context) {
    if (inView.first >= context.today || late.contains(inView) || game().isOver() || isUnderWay(inView)) {
        return;
    }
    if (const DailyGame todays{context.today, boardId()}; canOpen(todays, context.progress, context.today)) {
        open(todays, context);
    } else {
        context.nextScreen = Screen::Overview;
    }
}

std::optional<DailyGame> Today::nextGame(const Progress& progress, Day today) const {
    const Day day = late.contains(inView) ? std::min(inView.first, today) : today;
    const auto next = progress.calendar().nextGame(day);
    return next ? std::optional(DailyGame(day, *next)) : std::nullopt;
}

void Today::carryOut(const Command& command, Context& context) {
    const auto isRecorded = [&] {
        return context.progress.calendar().resultOf(inView.first, boardId()).has_value();
    };
    if (isRecorded() && !game().isOver()) { // Another window has finished it.
        context.nextScreen = Screen::Overview;
        return;
    }
    if (!isNewGame(command)) {
        boards.at(inView).apply(command, contextFor(boardId(), context));
        if (game().isOver() && !isRecorded()) {
            context.achieve(FinishedDaily{inView.first, boardId(), game().stars(), game().triesSpent(),
                                          late.contains(inView)});
        }
    } else if (const auto next = nextGame(context.progress, context.today)) {
        open(*next, context);
    } else {
        context.nextScreen = Screen::Overview;
    }
}

void Today::describe(Frame& frame, const Progress& progress, Day today) const {
    const auto next = game().isOver() ? nextGame(progress, today) : std::nullopt;
    frame.daily = {inView.first, next ? std::optional(next->second) : std::nullopt};
}

} // namespace guesswork
