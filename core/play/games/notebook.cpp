#include "core/play/games/notebook.h"

namespace guesswork {

void Notebook::erase(const proof::Fact& statement) {
    std::erase(facts, statement);
    std::erase(facts, statement.denied());
}

void Notebook::write(const proof::Fact& fact) {
    erase(fact);
    facts.push_back(fact);
}

/// From empty to a cross, to a tick, and back to empty.
void Notebook::cycle(const proof::Fact& statement, const memo::Rules& rules) {
    const proof::Notes shown(rules, facts);
    if (shown.knows(statement) && std::ranges::count(facts, statement) > 0) {
        erase(statement);
    } else {
        write(shown.knows(statement.denied()) ? statement : statement.denied());
    }
}

void Notebook::play(const command::Move& move, const memo::Rules& rules) {
    using namespace command;
    const std::vector<proof::Fact> before = facts;
    std::visit(Overloaded{
                   [&](const CycleNote& note) { cycle(note.statement, rules); },
                   [&](const EraseNote& note) { erase(note.statement); },
                   [&](const ClearNotes&) { facts.clear(); },
                   [&](const WriteNotes& notes) {
                       for (const proof::Fact& fact : notes.facts) {
                           write(fact);
                       }
                   },
                   [&](const CrossOut& note) {
                       const proof::Fact out = proof::Fact::in(note.symbol).denied();
                       proof::Notes(rules, facts).knows(out) ? erase(out) : write(out);
                   },
                   [&](const ShowHint& wanted) { hint = wanted; },
                   [](const auto&) {},
               },
               move);
    if (facts != before && hint.step == HintStep::Answer) { // The next hint starts with its question again.
        hint = {HintStep::Question};
    }
}

} // namespace guesswork
