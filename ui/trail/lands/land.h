#pragma once

#include "core/proof/course.h"
#include "ui/painting/sketch.h"

#include <array>

namespace guesswork::ui::scenery {

/// Where a chapter lies. All places are on the stage.
struct Land {
    /// The way through it, which begins and ends out of view.
    QPolygonF road;
    /// Which points of the road are stops. The last is the chest.
    std::array<int, proof::puzzlesPerChapter> stops;
    QPointF signpost; ///< Its foot.
    QPointF landmark; ///< The middle of what a small picture of it shows.
    QRgb ground;      ///< Stands in for it until it is drawn.
    void (*draw)(const Sketch& on, const Land& land);

    [[nodiscard]] QPointF stop(int step) const { return road.at(stops.at(step)); }
};

Land meadow();
Land wood();
Land river();
Land beach();
Land caves();
Land snow();
Land summit();

const Land& landOf(int chapter);

} // namespace guesswork::ui::scenery
