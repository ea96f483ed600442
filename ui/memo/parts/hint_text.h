#pragma once

#include "core/play/board_view.h"
#include "ui/guide/guide.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// What Pip says at one time: no more than two short sentences. They may hold pegs, as in ui/pegs/sentence.h.
struct Speech {
    QString title;
    QString text;
    QString ending = {}; ///< The question or the conclusion.
    Guide::Mood mood = Guide::Mood::Calm;
};

class HintText {
    Q_DECLARE_TR_FUNCTIONS(HintText)
public:
    /// `board` must have a hint on.
    static Speech hint(const MemoBoardView& board, bool withFigures);
    /// For the line that says what to do. Empty if the hint needs nothing done.
    static QString whatToDo(const MemoBoardView& board);
    /// While a puzzle has no hint on.
    static Speech aboutPuzzle(const MemoBoardView& board);
    /// Whether a symbol may be in the secret twice.
    static QString repeatsRule(const memo::Rules& rules);
    /// What a list of the scenes calls this one.
    static QString nameOf(const proof::Scene& scene, const memo::Rules& rules);

private:
    static Speech praise(const MemoBoardView& board);
    static Speech aboutNotes(const MemoBoardView& board);
    static Speech aboutScene(const proof::Scene& scene, const MemoBoardView& board);
    static Speech afterPuzzle(const MemoBoardView& board);
    static QString nothingFollows(const MemoBoardView& board);
};

} // namespace guesswork::ui
