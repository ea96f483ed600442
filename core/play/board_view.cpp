#include "core/play/board_view.h"

namespace guesswork {

std::vector<proof::Fact> MemoBoardView::doubtedNotes() const {
    const bool checks = coaching.hint.step == HintStep::Notes;
    if (!reasoning || isPraising() || (!checks && !coaching.hint.isAboutAStep())) {
        return {};
    }
    const proof::Doubts& doubts = reasoning->doubts;
    return checks && doubts.wrong.empty() ? doubts.unsure : doubts.wrong;
}

std::vector<proof::Scene> MemoBoardView::scenes() const {
    if (reasoning && isOver()) {
        return proof::scenesOf(reasoning->proof, givenNotes);
    }
    if (!reasoning || !reasoning->hint || !coaching.hint.isAboutAStep() || isPraising() ||
        !doubtedNotes().empty()) {
        return {};
    }
    return proof::scenesOf(*reasoning->hint, notes);
}

std::optional<proof::Scene> MemoBoardView::shownScene() const {
    const std::vector<proof::Scene> all = scenes();
    const int last = static_cast<int>(all.size()) - 1;
    const int ofHint = coaching.hint.step == HintStep::Answer ? last : std::min(coaching.hint.scene, last);
    const int shown = isOver() ? frame.ending.reviewed.value_or(-1) : ofHint;
    return Range{0, last}.contains(shown) ? std::optional(all[shown]) : std::nullopt;
}

bool MemoBoardView::awaitsAnswer() const {
    const auto scene = shownScene();
    return scene && !isOver() && !scene->pretended;
}

proof::Reply MemoBoardView::replyTo(const proof::Pointing& pointing) const {
    return proof::replyTo(pointing, *reasoning->hint, rules(), round.rows, reasoning->sound);
}

} // namespace guesswork
