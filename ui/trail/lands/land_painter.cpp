#include "ui/trail/lands/land_painter.h"

#include "ui/trail/lands/land.h"

#include <algorithm>

namespace guesswork::ui {
namespace {

QImage drawLandFor(const LandOrder& order) {
    const scenery::Land& land = scenery::landOf(order.chapter);
    QImage image(order.pixels.expandedTo({1, 1}), QImage::Format_RGB32);
    image.fill(land.ground);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal scale = image.width() / order.view.width();
    land.draw(Sketch(painter, -order.view.topLeft() * scale, scale, order.night), land);
    painter.end();
    return image;
}

} // namespace

void LandPainter::want(std::vector<LandOrder> orders) {
    if (orders == wanted_) {
        return;
    }
    wanted_ = std::move(orders);
    std::erase_if(pictures_,
                  [this](const auto& each) { return std::ranges::count(wanted_, each.first) == 0; });
    QMetaObject::invokeMethod(this, &LandPainter::drawNext, Qt::QueuedConnection);
}

QImage LandPainter::picture(const LandOrder& order) const {
    const auto found = std::ranges::find(pictures_, order, &std::pair<LandOrder, QImage>::first);
    return found == pictures_.end() ? QImage() : found->second;
}

bool LandPainter::isBusy() const {
    return std::ranges::any_of(wanted_, [this](const LandOrder& each) { return picture(each).isNull(); });
}

void LandPainter::drawNext() {
    const auto next =
        std::ranges::find_if(wanted_, [this](const LandOrder& each) { return picture(each).isNull(); });
    if (drawing_.valid() || next == wanted_.end()) {
        return;
    }
    drawing_ = std::async(std::launch::async, [this, order = *next] {
        const auto take = [this, order, image = drawLandFor(order)] {
            drawing_.get();
            if (std::ranges::count(wanted_, order) > 0) {
                pictures_.emplace_back(order, image);
                Q_EMIT drawn(order.chapter);
            }
            drawNext();
        };
        QMetaObject::invokeMethod(this, take, Qt::QueuedConnection);
    });
}

} // namespace guesswork::ui
