#include "core/play/activities/activity.h"

namespace guesswork {

Policy Activity::policy() const {
    Policy allowed = ownPolicy();
    const Game& current = game();
    std::erase_if(allowed.modes, [&](Mode mode) { return !current.accepts(command::ChooseMode{mode}); });
    allowed.hints =
        allowed.hints && !current.roles().computerGuesses() && current.hasSecret() && current.hasHints();
    allowed.working = allowed.working && current.hasWorking();
    allowed.givesUp = allowed.givesUp && !current.roles().computerGuesses();
    return allowed;
}

void Activity::apply(const Command& command, Context& context) {
    if (policy().allows(command, game().isOver())) {
        carryOut(command, context);
    }
}

std::optional<SolverQuery> Activity::query(solver::WordPools& pools) const {
    return game().query(board().preferences, pools);
}

BoardView Activity::view(const SolverAnswer* answer, const Progress& progress, Day today) const {
    Frame frame = board().frame(policy());
    describe(frame, progress, today);
    return game().view(std::move(frame), board().preferences, answer);
}

BoardContext Activity::contextFor(BoardId id, Context& context) const {
    Environment& environment = context.environment;
    return {environment.randomFor(screen(), id), environment.ids, environment.pools,
            environment.isSpeltRightly,          context.effects, screen() == Screen::Free};
}

} // namespace guesswork
