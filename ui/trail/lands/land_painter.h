#pragma once

#include <QImage>
#include <QObject>

#include <future>
#include <vector>

namespace guesswork::ui {

/// A picture of a land.
struct LandOrder {
    int chapter = 0;
    QRectF view; ///< What it shows of the stage.
    QSize pixels;
    bool night = false;

    bool operator==(const LandOrder&) const = default;
};

/// A land takes longer to draw than a frame may. So this draws them on another thread, and keeps them.
class LandPainter : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// Has these drawn, in this order, and forgets all others. It starts once the frame in hand is done.
    void want(std::vector<LandOrder> orders);
    /// Null until it is drawn.
    [[nodiscard]] QImage picture(const LandOrder& order) const;
    [[nodiscard]] bool isBusy() const;

Q_SIGNALS:
    void drawn(int chapter);

private:
    void drawNext();

    std::vector<LandOrder> wanted_;
    std::vector<std::pair<LandOrder, QImage>> pictures_;
    std::future<void> drawing_; ///< Valid while a land is being drawn. Destroying it waits for that.
};

} // namespace guesswork::ui
