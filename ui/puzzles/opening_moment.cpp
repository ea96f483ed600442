#include "ui/puzzles/opening_moment.h"

#include <QEasingCurve>

#include <algorithm>

namespace guesswork::ui {

namespace opening = proof::opening;

namespace {

std::optional<memo::Symbol> pegOfChoice(const opening::Question& question, int choice) {
    const auto* peg = std::get_if<opening::Peg>(&question.choices.at(choice).reply);
    return peg != nullptr ? std::optional(peg->symbol) : std::nullopt;
}

} // namespace

std::optional<memo::Symbol> OpeningMoment::pickedPeg() const {
    return picked ? pegOfChoice(question, *picked) : std::nullopt;
}

std::optional<proof::Fact> OpeningMoment::pickedClaim() const {
    return picked ? question.claimOf(*picked) : std::nullopt;
}

std::vector<opening::Spot> OpeningMoment::spotsOf(memo::Symbol symbol) const {
    std::vector<opening::Spot> spots;
    for (int row = 0; row < std::ssize(board.rows); ++row) {
        for (int place = 0; place < board.rules.pegs; ++place) {
            if (board.rows[row].guess[place] == symbol) {
                spots.push_back({row, place});
            }
        }
    }
    return spots;
}

bool OpeningMoment::isWorkedOut() const {
    return picked || question.marks == opening::MarksShown::WorkedOut;
}

qreal OpeningMoment::workedOut() const {
    return question.marks == opening::MarksShown::WorkedOut ? 1 : answered;
}

qreal OpeningMoment::shareOfMark(int place) const {
    const qreal usual = partOfMovement(appeared, 0.6, 1);
    if (question.marks != opening::MarksShown::Earned) {
        return usual;
    }
    const int asked = spotsOf(pegOfChoice(question, question.rightChoice()).value()).front().place.value();
    if (place == asked) {
        return isRight ? partOfMovement(answered, 0.45, 0.9) : 0;
    }
    return place < asked ? usual : 0;
}

bool OpeningMoment::dropsSupposition() const {
    return isRight && !question.supposed.empty() && question.about == question.supposed.front();
}

qreal partOfMovement(qreal progress, qreal from, qreal to) {
    return QEasingCurve(QEasingCurve::InOutQuad)
        .valueForProgress(std::clamp((progress - from) / (to - from), 0.0, 1.0));
}

QPointF onTheWay(const QPointF& from, const QPointF& to, qreal share) {
    return from + (to - from) * share;
}

} // namespace guesswork::ui
