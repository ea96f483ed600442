#pragma once

#include "core/play/board_view.h"
#include "ui/board/scoreboard.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class Canvas;
class Label;

/// Covers a board while two players change places.
class Curtain : public Panel {
    Q_OBJECT
public:
    explicit Curtain(QWidget* parent);

    /// Returns what to do next.
    QString showHandOver(const MatchView& view, const Names& names, BoardId board);
    [[nodiscard]] QStringList news() const;

Q_SIGNALS:
    void commanded(const Command& command);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintEyes(Canvas& canvas) const;

    HandOver stage_ = HandOver::None;
    QRectF eyes_;
    Label* headline_;
    Label* detail_;
    Button* proceed_;
};

} // namespace guesswork::ui
