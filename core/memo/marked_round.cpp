#include "core/memo/marked_round.h"

namespace guesswork::memo {

void MarkedRound::addMark(Mark mark) {
    if (count_ < rules_.pegs && (mark != Mark::None || rules_.marking == Marking::Positions)) {
        entered_[count_++] = mark;
    }
}

void MarkedRound::takeBackMark() {
    if (count_ > 0) {
        entered_[--count_] = Mark::None;
    }
}

Marks MarkedRound::enteredMarks() const {
    if (rules_.marking == Marking::Positions) {
        return entered_;
    }
    return countedMarks(entered_.count(Mark::Black), entered_.count(Mark::White), rules_.pegs);
}

void MarkedRound::confirm(const Code& guess) {
    if (std::ssize(rows_) < rules_.rows) {
        rows_.push_back({guess, enteredMarks()});
    }
    clearMarks();
}

void MarkedRound::reopen(int row) {
    clearMarks();
    reopened_ = row;
}

void MarkedRound::confirmCorrection() {
    const int row = reopened_.value();
    rows_.at(row).marks = enteredMarks();
    if (entered_.count(Mark::Black) == rules_.pegs) {
        rows_.resize(row + 1);
    }
    clearMarks();
}

View MarkedRound::view(bool marksAgree) const {
    View view{rules_, rows_, Outcome::Playing, {}};
    if (marksAgree && !reopened_ && !rows_.empty()) {
        if (rows_.back().marks.count(Mark::Black) == rules_.pegs) {
            view.outcome = Outcome::Won;
            view.secret = rows_.back().guess;
        } else if (std::ssize(rows_) == rules_.rows) {
            view.outcome = Outcome::Lost;
        }
    }
    return view;
}

void MarkedRound::clearMarks() {
    entered_ = Marks(rules_.pegs);
    count_ = 0;
    reopened_.reset();
}

} // namespace guesswork::memo
