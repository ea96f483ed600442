#pragma once

#include "core/solver/reasoning.h"
#include "core/solver/words/word_pool.h"

#include <variant>

namespace guesswork {

/// What a board wants to know from the solver. It is made from the round's view, never from the secret.
using SolverQuery = std::variant<solver::WordQuery, solver::Query>;
using SolverAnswer = std::variant<solver::WordReasoning, solver::Reasoning>;

/// It can be slow, so the window runs it on another thread.
inline SolverAnswer askSolver(const SolverQuery& query, const std::stop_token& stop = {}) {
    return std::visit([&stop](const auto& each) -> SolverAnswer { return solver::reason(each, stop); },
                      query);
}

} // namespace guesswork
