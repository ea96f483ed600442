#include "ui/puzzles/opening_grid.h"

#include "ui/painting/canvas.h"

#include <cmath>

namespace guesswork::ui {

namespace opening = proof::opening;

OpeningGrid::OpeningGrid(const opening::Question& question, const QRectF& area) {
    const opening::Board& board = question.board;
    const qreal above = board.top ? 0.15 : 0.8; // Room for what is crossed out.
    const qreal withHeap = board.isTrial ? 11.2 : 9.2;
    const QSizeF size(board.rules.marking == memo::Marking::Positions || board.rows.empty() ? 8.2 : withHeap,
                      above + 1.15 + (board.rows.empty() ? 0 : 0.45) + rowPitch * qreal(board.rows.size()));
    unit = std::floor(std::min(area.width() / size.width(), area.height() / std::max(size.height(), 3.6)));
    corner_ = area.center() - QPointF(size.width(), size.height()) * unit / 2 + QPointF(0, above * unit);
}

QRectF OpeningGrid::badge(int row, int place) const {
    return squareAt(peg(row, place).bottomRight() - QPointF(0.04, 0.18) * unit, unit * 0.48);
}

std::vector<OpeningTarget> targetsOf(const opening::Question& question, const QRectF& area) {
    const OpeningGrid grid(question, area);
    const opening::Board& board = question.board;
    std::vector<OpeningTarget> targets;
    for (int choice = 0; choice < std::ssize(question.choices); ++choice) {
        const opening::Reply& reply = question.choices[choice].reply;
        if (const auto* hole = std::get_if<opening::Place>(&reply)) {
            targets.push_back({grid.top(hole->place), choice});
        }
        const auto* peg = std::get_if<opening::Peg>(&reply);
        for (int place = 0; peg != nullptr && place < board.rules.pegs; ++place) {
            if (board.top && (*board.top)[place] == peg->symbol) {
                targets.push_back({grid.top(place), choice});
            }
            for (int row = 0; row < std::ssize(board.rows); ++row) {
                if (board.rows[row].guess[place] == peg->symbol) {
                    targets.push_back({grid.peg(row, place), choice});
                }
            }
        }
    }
    return targets;
}

} // namespace guesswork::ui
