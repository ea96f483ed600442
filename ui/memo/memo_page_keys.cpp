#include "ui/memo/memo_page.h"
#include "ui/widgets/pressable.h"

#include <QKeyEvent>

namespace guesswork::ui {
namespace {

using enum memo::DraftEdit::Kind;

/// By its letter or, for a colour, by its number on the tray: 1 to 9, then 0.
std::optional<memo::Symbol> symbolTyped(const QString& typed, const memo::Rules& rules) {
    const int digit = typed.front().digitValue();
    if (rules.board == memo::Board::Colours && digit >= 0) {
        const int symbol = (digit + 9) % 10;
        return symbol < rules.symbols ? std::optional(static_cast<memo::Symbol>(symbol)) : std::nullopt;
    }
    return memo::symbolNamed(typed.toStdU32String().front(), rules);
}

} // namespace

void MemoPage::type(const QString& typed) {
    if (typed.compare(u"x", Qt::CaseInsensitive) == 0) {
        setCrossing(!crossing_);
    } else if (const auto symbol = symbolTyped(typed, board_.rules())) {
        pick(*symbol);
    } else {
        noteAttempt();
        Q_EMIT commanded(command::UnknownKey());
    }
}

void MemoPage::pressMarkingKey(const QKeyEvent& event) {
    const QString typed = typedText(event).toUpper();
    if (event.key() == Qt::Key_Backspace) {
        Q_EMIT commanded(command::AddMark{std::nullopt});
    } else if (typed == u"B" || typed == u"W") {
        Q_EMIT commanded(command::AddMark{typed == u"B" ? memo::Mark::Black : memo::Mark::White});
    } else if (typed == u"-" || typed == u" ") {
        Q_EMIT commanded(command::AddMark{memo::Mark::None});
    }
}

void MemoPage::pressKey(const QKeyEvent& event) {
    if (board_.marking && board_.openRow() && !isEnter(event)) {
        pressMarkingKey(event);
        return;
    }
    const memo::DraftEdit::Kind move = event.modifiers().testFlag(Qt::ShiftModifier) ? MovePeg : MoveCursor;
    switch (event.key()) {
    case Qt::Key_Left: edit({.kind = move, .step = -1}); break;
    case Qt::Key_Right: edit({.kind = move, .step = 1}); break;
    case Qt::Key_Up: edit({CopyLastRow}); break;
    case Qt::Key_Backspace:
    case Qt::Key_Delete: edit({Backspace}); break;
    case Qt::Key_Escape: setCrossing(false); break;
    default:
        if (isEnter(event) && !event.isAutoRepeat()) {
            check();
        } else if (const QString typed = typedText(event); !typed.isEmpty()) {
            type(typed);
        }
    }
}

} // namespace guesswork::ui
