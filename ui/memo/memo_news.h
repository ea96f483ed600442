#pragma once

#include "core/play/board_view.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// What a screen reader is told as one view of a Memo board follows another.
class MemoNews {
    Q_DECLARE_TR_FUNCTIONS(MemoNews)
public:
    static QStringList between(const MemoBoardView& before, const MemoBoardView& now);

private:
    static QStringList ofRows(const memo::View& before, const MemoBoardView& now);
    static QStringList ofDraft(const MemoBoardView& before, const MemoBoardView& now);
    static QStringList ofComputer(const MemoBoardView& before, const MemoBoardView& now);
    static QStringList ofCrossing(const MemoBoardView& before, const MemoBoardView& now);
    static QString hole(const MemoBoardView& board, int place);
    static QString coaching(const MemoBoardView& board);
};

} // namespace guesswork::ui
