#pragma once

#include "core/play/match.h"
#include "ui/shell/player_names.h"
#include "ui/widgets/pressable.h"

namespace guesswork::ui {

/// Two names and their points. Pressing it changes the names.
class Scoreboard : public Pressable {
    Q_OBJECT
public:
    explicit Scoreboard(QWidget* parent);

    void showMatch(const Names& names, const Match& match);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Names names_;
    Match match_;
};

} // namespace guesswork::ui
