#pragma once

#include "ui/puzzles/opening_grid.h"

#include <QWidget>

class QVariantAnimation;

namespace guesswork::ui {

/// The board of an opening's question. Its pegs and places can be clicked, as a second way to answer.
class OpeningStage : public QWidget {
    Q_OBJECT
public:
    explicit OpeningStage(QWidget* parent);

    void showQuestion(const proof::opening::Question& question, std::optional<int> picked);

Q_SIGNALS:
    void chosen(int choice);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] QRectF room() const;
    [[nodiscard]] std::optional<OpeningTarget> targetAt(const QPointF& point) const;
    [[nodiscard]] QString inWords() const;
    void hover(const QRectF& target);

    proof::opening::Question question_;
    std::optional<int> picked_;
    QRectF hovered_;
    QVariantAnimation* animation_;
};

} // namespace guesswork::ui
