#include "core/proof/scenes.h"

namespace guesswork::proof {
namespace {

void addScenes(std::vector<Scene>& scenes, std::span<const Step> steps, Notes notes, bool isInside) {
    for (const Step& step : steps) {
        if (step.supposed) {
            Notes inside = notes;
            inside.add(*step.supposed);
            scenes.push_back({&step, true, inside});
            addScenes(scenes, step.steps, inside, true);
        }
        notes.add(step.facts);
        scenes.push_back({&step, false, isInside ? std::optional(notes) : std::nullopt});
    }
}

} // namespace

std::vector<Scene> scenesOf(std::span<const Step> steps, Notes notes) {
    std::vector<Scene> scenes;
    addScenes(scenes, steps, notes, false);
    return scenes;
}

} // namespace guesswork::proof
