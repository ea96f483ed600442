#pragma once

#include "core/play/teams.h"

#include <QLabel>

namespace guesswork::ui {

/// One team's place, name and points, with a bar.
class Standing : public QLabel {
public:
    Standing(const Teams& teams, int team, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString name_;
    int rank_;
    int points_;
    int most_;
};

} // namespace guesswork::ui
