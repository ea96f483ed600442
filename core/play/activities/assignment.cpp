#include "core/play/activities/assignment.h"

#include "core/play/games/homework_game.h"

namespace guesswork {

Assignment::Assignment(std::shared_ptr<const homework::Homework> set, homework::Work work)
    : homework_(std::move(set)), work_(std::move(work)) {
    work_.tries.resize(homework_->size());
    board_.preferences.lowerCase = homework_->look.lowerCase;
    dealItem();
    skipFinishedItems();
}

bool Assignment::isOf(const homework::Homework& set, const std::string& pupil) const {
    return homework_->id == set.id && homework::nameKey(work_.name) == homework::nameKey(pupil);
}

void Assignment::dealItem() {
    const homework::Try& tried = work_.tries.at(item_);
    board_.now = homework::gameAfter(*homework_, item_, tried, tried.moves(), homework::Clue::Shown).value();
    board_.game().attempt = {.id = std::uint64_t{1} + item_, .hinted = tried.hinted};
}

void Assignment::skipFinishedItems() {
    while (board_.game().isOver() && item_ + 1 < homework_->size()) {
        ++item_;
        dealItem();
    }
}

void Assignment::takeWork(homework::Work work) {
    work.tries.resize(homework_->size());
    const bool itemDiffers = work.tries.at(item_) != work_.tries.at(item_);
    work_ = std::move(work);
    if (itemDiffers) {
        dealItem();
        skipFinishedItems();
    }
}

std::vector<proof::Fact> Assignment::notes() const {
    return std::visit(Overloaded{[](const HangmanGame&) { return std::vector<proof::Fact>(); },
                                 [](const auto& codes) { return codes.notebook.facts; }},
                      board_.now);
}

void Assignment::restore(int item, const std::vector<proof::Fact>& notes, const Preferences& preferences) {
    board_.preferences = {.confirmRows = preferences.confirmRows, .lowerCase = preferences.lowerCase};
    if (item < item_) { // It is over, and the pupil had not yet gone on.
        item_ = item;
        dealItem();
    }
    if (item == item_) {
        std::visit(Overloaded{[](HangmanGame&) {}, [&](auto& codes) { codes.notebook.facts = notes; }},
                   board_.now);
    }
}

void Assignment::carryOut(const Command& command, Context& context) {
    if (isNewGame(command)) {
        skipFinishedItems();
        return;
    }
    board_.apply(command, contextFor(boardId(), context));
    homework::Try& tried = work_.tries.at(item_);
    tried.hinted = game().attempt.hinted;
    if (game().guessCount() > tried.moves()) {
        std::visit(
            Overloaded{
                [&](const HangmanGame& word) { tried.letters = word.round->moves().letters; },
                [&](const MemoGame& code) { tried.codes.push_back(code.roundView().rows.back().guess); },
                [&](const PuzzleGame& puzzle) { tried.codes.push_back(puzzle.draft.code().value()); }},
            board_.now);
    }
}

void Assignment::describe(Frame& frame, const Progress& /*progress*/, Day /*today*/) const {
    frame.homework = {homework_->title,
                      work_.name,
                      item_ + 1,
                      homework_->size(),
                      homework::answersToAPuzzle - game().guessCount(),
                      isFinished(),
                      homework_->look.flower};
}

} // namespace guesswork
