#include "ui/board/game_page.h"
#include "ui/memo/coach/notes_grid.h"
#include "ui/memo/memo_board.h"
#include "ui/memo/parts/tray.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/pressable.h"

#include <QKeyEvent>

namespace guesswork::ui {

void MemoBoard::type(const QString& typed) {
    if (typed.compare(u"x", Qt::CaseInsensitive) == 0) {
        isFlipped_ = isFlipped_ || board_.isGuessing();
        showSide();
        notes_->focusGrid();
    } else if (const auto symbol = symbolTyped(typed, board_.rules())) {
        if (notes_->isAncestorOf(window()->focusWidget())) {
            page_.focusBoard();
        }
        attempt(memo::DraftEdit{memo::DraftEdit::Kind::Add, *symbol});
    } else {
        attempt(command::UnknownKey());
    }
}

void MemoBoard::pressMarkingKey(const QKeyEvent& event) {
    const QString typed = typedText(event).toUpper();
    if (event.key() == Qt::Key_Backspace) {
        send(command::AddMark{std::nullopt});
    } else if (typed == u"B" || typed == u"W") {
        send(command::AddMark{typed == u"B" ? memo::Mark::Black : memo::Mark::White});
    } else if (typed == u"-" || typed == u" ") {
        send(command::AddMark{memo::Mark::None});
    }
}

void MemoBoard::pressEnter() {
    // The grid takes its last row by itself. Enter from habit, straight after that, must not skip the ending.
    constexpr int habitMilliseconds = 700;
    const bool fromHabit = board_.isDigits() && !board_.confirmRows && sinceEnd_.isValid() &&
                           !sinceEnd_.hasExpired(habitMilliseconds);
    if (!board_.isOver()) {
        check();
    } else if (!fromHabit) {
        send(board_.round.secret || board_.marking ? Command(command::NewGame()) : command::RevealSecret());
    }
}

void MemoBoard::pressKey(const QKeyEvent& event) {
    using enum memo::DraftEdit::Kind;
    if (board_.marking && board_.openRow() && !isEnter(event)) {
        pressMarkingKey(event);
        return;
    }
    const memo::DraftEdit::Kind move = event.modifiers().testFlag(Qt::ShiftModifier) ? MovePeg : MoveCursor;
    switch (event.key()) {
    case Qt::Key_Left: attempt(memo::DraftEdit{.kind = move, .step = -1}); break;
    case Qt::Key_Right: attempt(memo::DraftEdit{.kind = move, .step = 1}); break;
    case Qt::Key_Up: attempt(memo::DraftEdit{CopyLastRow}); break;
    case Qt::Key_Backspace:
    case Qt::Key_Delete: attempt(memo::DraftEdit{Backspace}); break;
    default:
        if (isEnter(event) && !event.isAutoRepeat()) {
            pressEnter();
        } else if (const QString typed = typedText(event); !typed.isEmpty()) {
            type(typed);
        }
    }
}

} // namespace guesswork::ui
