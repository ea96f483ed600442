#pragma once

#include "core/memo/marks.h"
#include "ui/widgets/pressable.h"

namespace guesswork::ui {

class Canvas;

/// One place for a symbol: a hole of the colour board, a cell of the grid, or a key of the tray.
class Cell : public Pressable {
    Q_OBJECT
public:
    enum class Role {
        Unused, ///< In a row that play has not reached.
        Played,
        Open,    ///< In the row being entered.
        Covered, ///< Part of the hidden secret.
        Key,
    };

    struct Face {
        Role role = Role::Unused;
        std::optional<memo::Symbol> symbol = {};
        bool masked = false; ///< It is filled, but the cell is not told with what.
        bool atCursor = false;
        bool repeated = false;
        bool crossed = false;
        std::optional<memo::Mark> mark = {}; ///< By position.
        bool ringed = false;                 ///< A hint speaks of it.
        bool missed = false;                 ///< It has just been given as a wrong answer.
        bool ghost = false;                  ///< It is only supposed.

        bool operator==(const Face&) const = default;
    };

    Cell(int place, QWidget* parent);

    void setFace(const Face& face, const memo::Rules& rules);
    [[nodiscard]] const Face& face() const { return face_; }
    [[nodiscard]] int place() const { return place_; }
    [[nodiscard]] const memo::Rules& rules() const { return rules_; }
    /// What it holds, in words.
    [[nodiscard]] QString contents() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    [[nodiscard]] bool takesEnter() const override { return false; }

private:
    void paintEmpty(Canvas& canvas, const QRectF& body) const;
    void paintSymbol(Canvas& canvas, const QRectF& body, memo::Symbol symbol) const;
    /// Returns the room that is left inside it.
    QRectF paintHalo(Canvas& canvas, const QRectF& body, qreal side) const;
    void paintRing(Canvas& canvas, const QRectF& body) const;
    [[nodiscard]] bool isRound() const { return rules_.board == memo::Board::Colours; }

    int place_;
    Face face_;
    memo::Rules rules_;
};

} // namespace guesswork::ui
