#pragma once

#include "ui/board/report_text.h"

namespace guesswork::ui {

/// The end of a Memo game or a puzzle, put into words.
class MemoReport {
    Q_DECLARE_TR_FUNCTIONS(MemoReport)
public:
    /// None while the game is on. `name` is the board's.
    static std::optional<Report> of(const MemoBoardView& board, const QString& name, bool presented);

private:
    static Report ofPuzzle(const MemoBoardView& board);
    static QString reasonFor(int row, const proof::RowReview& judged);
    static QString explanation(const proof::Mismatch& mismatch, bool ofDigits);
    static QString luckOf(const proof::RowReview& judged);
    static QString summaryOf(const MemoBoardView& board);
    static ReportLine lineFor(int row, const MemoBoardView& board, bool presented);
};

} // namespace guesswork::ui
