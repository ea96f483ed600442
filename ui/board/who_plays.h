#pragma once

#include "core/play/board_view.h"
#include "ui/board/scoreboard.h"
#include "ui/widgets/panel.h"

class QMenu;

namespace guesswork::ui {

class Button;

/// Me, two players or the computer: three buttons side by side, of which one is always lit.
class WhoPlays : public Panel {
    Q_OBJECT
public:
    WhoPlays(BoardId board, QWidget* parent);

    void showFrame(const Frame& frame, const Names& usualNames);
    /// The same choice, for a presented page.
    void addTo(QMenu& menu);
    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void commanded(const Command& command);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    enum Choice { Me, Two, Computer };

    void choose(int choice);

    BoardId board_;
    Names names_;
    QList<Button*> buttons_;
};

} // namespace guesswork::ui
