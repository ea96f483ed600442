#include "app/desktop/memo_controller.h"

#include "ui/memo/memo_page.h"

namespace guesswork::desktop {

using ui::MemoPage;
using ui::Snag;

MemoController::MemoController(MemoPage& page, const memo::Rules& rules, std::optional<Seed> seed)
    : Controller(page, {rules}), page_(page), random_(seed) {
    connect(&page, &MemoPage::edited, this, &MemoController::edit);
    connect(&page, &MemoPage::checkWanted, this, &MemoController::check);
    connect(&page, &MemoPage::unknownKeyTyped, this, [this] { show(Snag::UnknownSymbol); });
    connect(&page, &MemoPage::revealWanted, this, [this] {
        table()->round->reveal();
        show();
    });
    connect(&page, &MemoPage::crossingToggled, this, [this](memo::Symbol symbol) {
        if (table()->round) {
            table()->crossed.flip(symbol);
            show();
        }
    });
    connect(&page, &MemoPage::hidingToggled, this, [this] {
        hideAsTyped_ = !hideAsTyped_;
        show();
    });
    connect(&page, &MemoPage::confirmingToggled, this, [this] {
        confirmRows_ = !confirmRows_;
        resume();
    });
    connect(&page, &MemoPage::rulesWanted, this, [this](const memo::Rules& chosen) {
        table().clear();
        table()->rules = chosen;
        deal();
    });
    deal();
}

void MemoController::deal() {
    table()->draft = memo::Draft(table()->rules.pegs);
    table()->crossed.reset();
    hideAsTyped_ = hideAsTyped_ || !isDigits(); // Pegs start masked for every new setter.
    if (!table().isTwoPlayers()) {
        table()->round.emplace(table()->rules, memo::randomCode(table()->rules, random_));
    }
    show();
}

void MemoController::resume() {
    submitIfAutomatic();
    show();
}

void MemoController::edit(const ui::DraftEdit& edit) {
    if (isOver()) {
        return;
    }
    memo::Draft& draft = table()->draft;
    Snag snag = Snag::None;
    switch (edit.kind) {
        using enum ui::DraftEdit::Kind;
    case Add: snag = draft.add(edit.symbol) ? Snag::None : Snag::RowFull; break;
    case Put: draft.put(edit.place, edit.symbol); break;
    case Remove: draft.remove(edit.place); break;
    case Backspace: draft.backspace(); break;
    case Swap: draft.swap(edit.place, edit.other); break;
    case MoveCursor: draft.moveCursor(edit.step); break;
    case MovePeg: draft.movePeg(edit.step); break;
    case CopyLastRow:
        // Not in the grid, where the copy would be scored before it could be changed.
        if (!isDigits() && table()->round && table()->round->hasMoves()) {
            draft = memo::Draft(table()->round->view().rows.back().guess);
        }
        break;
    }
    submitIfAutomatic();
    show(snag);
}

void MemoController::check() {
    // Enter from habit, after the grid has taken a row by itself, deserves no complaint.
    const bool incomplete = !table()->draft.code() && !(isDigits() && table()->draft.isEmpty());
    submit();
    show(incomplete ? Snag::RowIncomplete : Snag::None);
}

void MemoController::submit() {
    const auto code = table()->draft.code();
    if (!code || memo::faultOf(*code, table()->rules)) {
        return;
    }
    if (table()->round) {
        table()->round->guess(*code);
    } else {
        table()->round.emplace(table()->rules, *code);
    }
    table()->draft = memo::Draft(table()->rules.pegs);
    table().commit();
}

void MemoController::submitIfAutomatic() {
    if (isDigits() && (!confirmRows_ || !table()->round)) {
        submit();
    }
}

void MemoController::show(Snag snag) {
    const auto& round = table()->round;
    page_.showScene({
        .seating = table().seating(),
        .view = round ? round->view() : memo::View{table()->rules, {}, Outcome::Playing, {}},
        .setting = !round,
        .draft = table()->draft,
        .crossed = table()->crossed,
        .hideAsTyped = hideAsTyped_,
        .confirmRows = confirmRows_,
        .snag = snag,
    });
}

} // namespace guesswork::desktop
