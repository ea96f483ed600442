#include "ui/memo/parts/spotlight.h"

#include <algorithm>

namespace guesswork::ui {
namespace {

using proof::Argument;

memo::Draft::Holes ticksOf(const proof::Notes& notes, int pegs) {
    memo::Draft::Holes holes(pegs);
    for (int place = 0; place < pegs; ++place) {
        holes[place] = notes.tickIn(place);
    }
    return holes;
}

std::optional<GhostMarks> marksInTrouble(const proof::Step& impossible) {
    std::optional<memo::Mark> kind;
    switch (impossible.argument) {
    case Argument::RightPlaces: kind = memo::Mark::Black; break;
    case Argument::NoWhites: kind = memo::Mark::White; break;
    case Argument::EmptyRow:
    case Argument::FullRow:
    case Argument::RowMarks: break;
    default: return std::nullopt;
    }
    if (kind && impossible.subjects.empty()) { // An empty heap would say that there is no white mark either.
        return std::nullopt;
    }
    return GhostMarks{std::vector(impossible.subjects.size(), kind)};
}

} // namespace

bool Spotlight::cites(int row) const {
    return std::ranges::count(rows, row) > 0;
}

void Spotlight::showStep(const proof::Step& step, bool withAnswer) {
    rows = step.supposed ? std::vector<int>() : step.rows;
    ringsMarks = true;
    // A ring on a peg whose mark is to be read would answer the question.
    const bool ringsAnswer = step.argument <= Argument::NoMark || step.argument == Argument::SeveralMarks ||
                             step.argument == Argument::FullRow;
    ringed = step.supposed || (ringsAnswer && !withAnswer) ? proof::Step() : step;
    boxes = withAnswer && !step.isImpossible ? step.facts : step.premises;
}

void Spotlight::showScene(const proof::Scene& scene, const MemoBoardView& board) {
    const proof::Step& step = *scene.step;
    const int places = board.rules().pegs;
    pretended = scene.pretended;
    if (scene.opens) {
        boxes = {*step.supposed};
    } else {
        showStep(step, !board.awaitsAnswer() || board.coaching.hint.step == HintStep::Answer);
    }
    if (pretended) {
        ghost = ticksOf(*pretended, places);
    } else if (step.supposed && kindOf(*step.supposed) == proof::FactKind::At) {
        ghost = ticksOf({board.rules(), {&*step.supposed, 1}}, places);
    }
    if (const auto marks = step.isImpossible ? marksInTrouble(step) : std::nullopt) {
        ghostMarks[step.rows.front()] = *marks;
    }
}

void Spotlight::compare(const memo::Code& code, int row, const MemoBoardView& board) {
    const memo::Row& played = board.round.rows.at(row);
    const memo::Marks marks = memo::score(code, played.guess, board.rules().marking);
    GhostMarks& shown = ghostMarks[row];
    shown = {{marks.begin(), marks.end()}, marks == played.marks};
    if (board.rules().marking == memo::Marking::Counts) {
        std::erase(shown.marks, memo::Mark::None);
    }
}

void Spotlight::showMiss(const proof::Reply& reply, const MemoBoardView& board) {
    using enum proof::Reply::Kind;
    miss = reply.kind == Beside || reply.kind == Known ? std::nullopt : std::optional(reply.pointing);
    if (reply.kind == Known || reply.kind == Denied) {
        boxes = {reply.claim};
    } else if (reply.kind == Misread) {
        showStep(reply.step, true);
        boxes.clear();
    } else if (reply.kind == NotSupposed) {
        boxes = reply.step.facts;
    } else if (reply.example) {
        ghost = memo::Draft(*reply.example).holes();
        for (const int row : rows) {
            compare(*reply.example, row, board);
        }
    }
}

Spotlight Spotlight::of(const MemoBoardView& board) {
    Spotlight light;
    const auto& reply = board.coaching.reply;
    light.doubted = board.doubtedNotes();
    if (board.isPraising()) {
        light.showStep(reply->step, true);
        light.praised = std::exchange(light.boxes, {});
    } else if (const auto scene = board.shownScene()) {
        light.showScene(*scene, board);
        if (reply) {
            light.showMiss(*reply, board);
        }
    } else if (board.puzzle && board.contradictedRow && board.draft.code()) {
        light.compare(*board.draft.code(), *board.contradictedRow, board);
    }
    return light;
}

} // namespace guesswork::ui
