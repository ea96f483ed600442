#pragma once

#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class Label;

/// "More puzzles": the way to one that suits the player, and how many they have solved.
class EndlessCard : public Panel {
    Q_OBJECT
public:
    static constexpr qreal usualHeight = 5.6; ///< In em.

    explicit EndlessCard(QWidget* parent);

    void showSolved(int solved);

Q_SIGNALS:
    void puzzleWanted();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    Label* heading_;
    Label* count_;
    Button* play_;
};

} // namespace guesswork::ui
