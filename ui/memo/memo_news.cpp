#include "ui/memo/memo_news.h"

#include "ui/memo/memo_report.h"
#include "ui/memo/parts/coach_text.h"
#include "ui/memo/parts/hint_text.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/pegs/sentence.h"
#include "ui/pegs/symbol_art.h"

namespace guesswork::ui {

QStringList MemoNews::between(const MemoBoardView& before, const MemoBoardView& now) {
    QStringList news = ofRows(before.round, now);
    const bool sameRow = now.round == before.round && now.setting == before.setting &&
                         now.draft.holes().size() == before.draft.holes().size();
    if (now.isComputersTurn()) {
        news << ofComputer(before, now);
    } else if (sameRow) {
        news << ofDraft(before, now) << ofCrossing(before, now);
    }
    if (const QString help = coaching(now); help != coaching(before)) {
        news << help;
    }
    return news;
}

QStringList MemoNews::ofRows(const memo::View& before, const MemoBoardView& now) {
    const memo::View& view = now.round;
    QStringList news;
    for (std::size_t row = 0; row < view.rows.size(); ++row) {
        if (row >= before.rows.size() || view.rows[row] != before.rows[row]) {
            //: Spoken by a screen reader: "Row 2: red, blue, green, yellow."
            news
                << tr("Row %1: %2.").arg(row + 1).arg(MemoText::symbolNames(view.rows[row].guess, view.rules))
                << MemoText::marksInWords(view.rows[row].marks, view.rules);
        }
    }
    if (now.isOver() && view.outcome != before.outcome) {
        news << MemoReport::of(now, {}, false)->headline;
    }
    if (view.outcome == Outcome::Lost && view.secret && view.secret != before.secret) {
        news << tr("The secret was %1.").arg(MemoText::symbolNames(*view.secret, view.rules));
    }
    return news;
}

QString MemoNews::hole(const MemoBoardView& board, int place) {
    const auto symbol = board.draft.holes()[place];
    if (!symbol) {
        return tr("Place %1 is empty.").arg(place + 1);
    }
    // A secret's symbol goes unnamed even when it is not masked: the guesser looks away, but still hears.
    return board.setting ? tr("Place %1 is filled.").arg(place + 1)
                         : tr("Place %1: %2.").arg(place + 1).arg(PegText::name(*symbol, board.rules()));
}

QStringList MemoNews::ofDraft(const MemoBoardView& before, const MemoBoardView& now) {
    QStringList news;
    for (int place = 0; place < now.draft.holes().size(); ++place) {
        if (now.draft.holes()[place] != before.draft.holes()[place]) {
            news << hole(now, place);
        }
    }
    if (const auto cursor = now.draft.cursor(); news.isEmpty() && cursor && cursor != before.draft.cursor()) {
        news << hole(now, *cursor);
    }
    return news;
}

QStringList MemoNews::ofComputer(const MemoBoardView& before, const MemoBoardView& now) {
    const auto guess = now.draft.code();
    if (!guess || !now.openRow()) {
        return {};
    }
    if (guess != before.draft.code() || now.openRow() != before.openRow()) {
        return {tr("My guess: %1.").arg(MemoText::symbolNames(*guess, now.rules()))};
    }
    const bool marked =
        now.marking && before.marking &&
        (now.marking->marks != before.marking->marks || now.marking->entered != before.marking->entered);
    return marked ? QStringList{MemoText::marksInWords(now.marking->marks, now.rules())} : QStringList();
}

QStringList MemoNews::ofCrossing(const MemoBoardView& before, const MemoBoardView& now) {
    QStringList news;
    for (int index = 0; index < now.rules().symbols; ++index) {
        const auto symbol = static_cast<memo::Symbol>(index);
        if (now.isOut(symbol) != before.isOut(symbol)) {
            news << (now.isOut(symbol) ? tr("Crossed out: %1.") : tr("No longer crossed out: %1."))
                        .arg(PegText::name(symbol, now.rules()));
        }
    }
    return news;
}

QString MemoNews::coaching(const MemoBoardView& board) {
    if (board.coaching.guides && board.coaching.hint.step == HintStep::None && !board.coaching.showsWorking) {
        return withNames(CoachText::guide(board).simplified(), board.rules());
    }
    if (!board.reasoning || !board.reasoning->clash.empty()) {
        return {};
    }
    const proof::Reasoning& reasoning = *board.reasoning;
    if (board.coaching.hint.step != HintStep::None) {
        const Speech hint = HintText::hint(board, board.coaching.showsWorking);
        return withNames((hint.text + u' ' + hint.ending).simplified(), board.rules());
    }
    return board.coaching.showsWorking && !reasoning.working.codesLeft.empty()
               ? tr("Codes left: %L1").arg(reasoning.working.codesLeft.back())
               : QString();
}

} // namespace guesswork::ui
