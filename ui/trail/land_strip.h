#pragma once

#include "core/play/progress.h"
#include "ui/trail/lands/land_painter.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

/// The whole trail at a glance: the stars that are won, and a small picture of each land that leads there.
class LandStrip : public Panel {
    Q_OBJECT
public:
    explicit LandStrip(QWidget* parent);

    void showLands(int inView, const Progress& progress);

Q_SIGNALS:
    void chosen(int chapter);
    /// The pointer or the focus has come to it.
    void considered(int chapter);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Thumbnail;
    class StarCount;

    LandPainter* painter_;
    StarCount* stars_;
    QList<Thumbnail*> lands_;
};

} // namespace guesswork::ui
