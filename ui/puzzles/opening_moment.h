#pragma once

#include "core/proof/openings.h"

#include <QCoreApplication>
#include <QPointF>

namespace guesswork::ui {

class OpeningCaptions {
    Q_DECLARE_TR_FUNCTIONS(OpeningCaptions)
};

/// A question at one moment of its animation.
struct OpeningMoment {
    /// `progress` goes from 0 to 1, first as the question appears and then at each answer.
    OpeningMoment(const proof::opening::Question& asked, std::optional<int> answer, qreal progress)
        : question(asked), board(asked.board), picked(answer), isRight(answer == asked.rightChoice()),
          appeared(answer ? 1 : progress), answered(answer ? progress : 0) {}

    const proof::opening::Question& question;
    const proof::opening::Board& board;
    std::optional<int> picked;
    bool isRight;
    qreal appeared;
    qreal answered;

    /// If the answer is a peg.
    [[nodiscard]] std::optional<memo::Symbol> pickedPeg() const;
    [[nodiscard]] std::optional<proof::Fact> pickedClaim() const;
    /// The rows that hold the symbol, with its places there.
    [[nodiscard]] std::vector<proof::opening::Spot> spotsOf(memo::Symbol symbol) const;
    /// Whether it is shown how the marks come about, and how far that has come.
    [[nodiscard]] bool isWorkedOut() const;
    [[nodiscard]] qreal workedOut() const;
    /// How much of one peg's own mark shows, from 0 to 1.
    [[nodiscard]] qreal shareOfMark(int place) const;
    /// The right answer has just shown the supposition to be wrong.
    [[nodiscard]] bool dropsSupposition() const;
};

/// How far a part of an animation has come that lasts from `from` to `to` of the whole.
qreal partOfMovement(qreal progress, qreal from, qreal to);
QPointF onTheWay(const QPointF& from, const QPointF& to, qreal share);

} // namespace guesswork::ui
