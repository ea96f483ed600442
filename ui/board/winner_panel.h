#pragma once

#include "core/play/board_view.h"
#include "ui/board/scoreboard.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class Guide;
class Label;
class Stars;

/// The end of a match: who won, and the two players' rounds side by side.
class WinnerPanel : public Panel {
    Q_OBJECT
public:
    explicit WinnerPanel(QWidget* parent);

    void showMatch(const MatchView& view, const Names& names);
    [[nodiscard]] QStringList news() const;

Q_SIGNALS:
    void commanded(const Command& command);
    void matchWanted();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr int columns = 3;

    Label& cell(int row, int column);

    std::uint64_t celebrated_ = 0; ///< The id of the last match that was.
    std::optional<int> winner_;
    QRectF table_;
    Guide* pip_;
    Stars* stars_;
    Label* headline_;
    Label* record_;
    QList<Label*> cells_; ///< Row by row: the names, each pair of rounds, and the totals.
    Button* rematch_;
    Button* another_;
};

} // namespace guesswork::ui
