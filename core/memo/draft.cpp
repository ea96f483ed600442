#include "core/memo/draft.h"

#include <utility>

namespace guesswork::memo {

Draft::Draft(const Code& code) : holes_(code.size()), cursor_(std::nullopt) {
    std::ranges::copy(code, holes_.begin());
}

bool Draft::apply(const DraftEdit& edit) {
    switch (edit.kind) {
        using enum DraftEdit::Kind;
    case Add: return add(edit.symbol);
    case Put: put(edit.place, edit.symbol); break;
    case Remove: remove(edit.place); break;
    case Backspace: backspace(); break;
    case Swap: swap(edit.place, edit.other); break;
    case MoveCursor: moveCursor(edit.step); break;
    case MovePeg: movePeg(edit.step); break;
    case CopyLastRow: break;
    }
    return true;
}

bool Draft::add(Symbol symbol) {
    if (!cursor_) {
        return false;
    }
    put(*cursor_, symbol);
    return true;
}

void Draft::put(int place, Symbol symbol) {
    holes_[place] = symbol;
    seekEmptyHole(place);
}

void Draft::remove(int place) {
    holes_[place].reset();
    cursor_ = place;
}

void Draft::backspace() {
    const int pegs = holes_.size();
    for (int back = 0; back < pegs; ++back) {
        const int place = (cursor_.value_or(pegs - 1) - back + pegs) % pegs;
        if (holes_[place]) {
            remove(place);
            return;
        }
    }
    cursor_ = 0;
}

void Draft::swap(int one, int other) {
    std::swap(holes_[one], holes_[other]);
    seekEmptyHole(0);
}

void Draft::moveCursor(int step) {
    cursor_ = std::clamp(cursor_.value_or(holes_.size()) + step, 0, holes_.size() - 1);
}

void Draft::movePeg(int step) {
    const int from = cursor_.value_or(holes_.size() - 1);
    cursor_ = std::clamp(from + step, 0, holes_.size() - 1);
    std::swap(holes_[from], holes_[*cursor_]);
}

std::optional<Code> Draft::code() const {
    Code code(holes_.size());
    for (int place = 0; place < holes_.size(); ++place) {
        if (!holes_[place]) {
            return std::nullopt;
        }
        code[place] = *holes_[place];
    }
    return code;
}

bool Draft::isRepeat(int place, const Rules& rules) const {
    return !rules.repeats && holes_[place] && holes_.count(holes_[place]) > 1;
}

void Draft::seekEmptyHole(int from) {
    cursor_.reset();
    for (int ahead = 0; ahead < holes_.size() && !cursor_; ++ahead) {
        const int place = (from + ahead) % holes_.size();
        if (!holes_[place]) {
            cursor_ = place;
        }
    }
}

} // namespace guesswork::memo
