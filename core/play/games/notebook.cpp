#include "core/play/games/notebook.h"

#include <algorithm>
#include <limits>

namespace guesswork {

proof::Notes Notebook::notes(const memo::Rules& rules) const {
    std::vector<proof::Fact> all = facts;
    all.insert(all.end(), given.begin(), given.end());
    return {rules, all};
}

void Notebook::erase(const proof::Fact& statement) {
    std::erase(facts, statement);
    std::erase(facts, statement.denied());
}

void Notebook::write(const proof::Fact& fact) {
    erase(fact);
    facts.push_back(fact);
}

void Notebook::write(const std::vector<proof::Fact>& several) {
    for (const proof::Fact& fact : several) {
        write(fact);
    }
}

/// From empty to a cross, to a tick, and back to empty.
void Notebook::cycle(const proof::Fact& statement, const memo::Rules& rules) {
    const proof::Notes shown = notes(rules);
    if (shown.knows(statement) && std::ranges::count(facts, statement) > 0) {
        erase(statement);
    } else {
        write(shown.knows(statement.denied()) ? statement : statement.denied());
    }
}

void Notebook::edit(const command::Move& move, const memo::Rules& rules) {
    using namespace command;
    std::visit(Overloaded{
                   [&](const CycleNote& note) { cycle(note.statement, rules); },
                   [&](const EraseNotes& wrong) {
                       for (const proof::Fact& statement : wrong.statements) {
                           erase(statement);
                       }
                   },
                   [&](const ClearNotes&) { facts.clear(); },
                   [&](const WriteNotes& shown) { write(shown.facts); },
                   [&](const CrossOut& note) {
                       const proof::Fact out = proof::Fact::in(note.symbol).denied();
                       notes(rules).knows(out) ? erase(out) : write(out);
                   },
                   [&](const AnswerHint& answer) {
                       write(answer.reply.isRight() ? answer.reply.step.facts : std::vector<proof::Fact>());
                   },
                   [](const auto&) {},
               },
               move);
    const proof::Notes fixed(rules, given);
    std::erase_if(facts, [&](const proof::Fact& fact) { return !given.empty() && !fixed.isOpen(fact); });
}

/// The changes before a restart are not known, so from there on it takes back the newest note.
void Notebook::undo() {
    if (!earlier_.empty()) {
        facts = std::move(earlier_.back());
        earlier_.pop_back();
    } else if (!facts.empty()) {
        facts.pop_back();
    }
}

void Notebook::noteChange(const command::Move& move, const std::vector<proof::Fact>& before) {
    using namespace command;
    constexpr std::size_t mostChanges = 100; // Every move copies the game.
    if (!isAnyOf<UndoNote>(move)) {
        earlier_.push_back(before);
        earlier_.erase(earlier_.begin(), earlier_.begin() + (earlier_.size() > mostChanges ? 1 : 0));
    }
    // A player who has been praised and then writes a note is going on alone, and one who has asked for a
    // check is done with it. Otherwise the next hint starts with its question again.
    const bool goesOnAlone = reply_ && reply_->isRight() && !isAnyOf<UndoNote>(move);
    if (goesOnAlone || (hint.step == HintStep::Notes && !isAnyOf<EraseNotes>(move))) {
        hint = {HintStep::None};
    } else if (hint.isAboutAStep()) {
        hint = {HintStep::Question};
    }
    reply_.reset();
}

void Notebook::play(const command::Move& move, const memo::Rules& rules) {
    using namespace command;
    const auto* answer = std::get_if<AnswerHint>(&move);
    if (answer != nullptr && !hint.isAboutAStep()) {
        return;
    }
    const std::vector<proof::Fact> before = facts;
    isAnyOf<UndoNote>(move) ? undo() : edit(move, rules);
    if (facts != before) {
        noteChange(move, before);
    }
    if (answer != nullptr) {
        reply_ = answer->reply;
        if (!reply_->isRight()) { // Beside the objection, the conclusion would seem to follow from it.
            hint = {HintStep::Question, std::numeric_limits<int>::max()};
        }
    } else if (const auto* wanted = std::get_if<ShowHint>(&move)) {
        hint = *wanted;
        reply_.reset();
    }
}

void Notebook::resume() {
    hint = {HintStep::None};
    earlier_.clear();
    reply_.reset();
}

bool Notebook::needsReasoning() const {
    return hint.isAboutAStep() || hint.step == HintStep::Notes;
}

void Notebook::addTo(proof::Query& query) const {
    query.notes = notes(query.rules);
    query.written = facts;
    query.given = given;
}

void Notebook::addTo(MemoBoardView& view) const {
    view.notes = notes(view.rules());
    view.givenNotes = proof::Notes(view.rules(), given);
    view.canUndoNote = !facts.empty() || !earlier_.empty();
    view.coaching.hint = hint;
    view.coaching.reply = hint.isAboutAStep() ? reply_ : std::nullopt;
}

} // namespace guesswork
