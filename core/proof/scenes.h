#pragma once

#include "core/proof/step.h"

#include <optional>
#include <span>
#include <vector>

namespace guesswork::proof {

/// As much of a proof as is shown at one time. A plain step is one scene. A supposition has one for its
/// start, those of its own steps, and one for what it proves.
struct Scene {
    const Step* step = nullptr;
    bool opens = false; ///< It only says what is supposed.
    /// Inside a supposition: the notes as they would be after this scene.
    std::optional<Notes> pretended = {};
};

/// They point into the steps. `notes` are those before the first.
std::vector<Scene> scenesOf(std::span<const Step> steps, Notes notes);
inline std::vector<Scene> scenesOf(const Step& step, const Notes& notes) {
    return scenesOf({&step, 1}, notes);
}

} // namespace guesswork::proof
