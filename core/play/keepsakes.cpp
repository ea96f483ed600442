#include "core/play/keepsakes.h"

#include "core/play/progress.h"
#include "core/proof/course.h"

namespace guesswork {
namespace {

int starsOfPuzzles(const Progress& progress, int first, int last) {
    int stars = 0;
    for (int number = first; number <= last; ++number) {
        stars += progress.starsOfPuzzle(number);
    }
    return stars;
}

} // namespace

Keepsake keepsakeOf(int chapter) {
    constexpr std::array<Keepsake, proof::chapters.size()> inChests{
        PegLook::Flowers, WordScene::Wood, PegLook::Sweets, WordScene::Beach,
        PegLook::Jewels,  WordScene::Snow, PegLook::Stars};
    return inChests.at(chapter);
}

Keepsake usualInsteadOf(const Keepsake& keepsake) {
    return std::holds_alternative<PegLook>(keepsake) ? Keepsake(PegLook::Plain) : Keepsake(WordScene::Meadow);
}

int chestPuzzleOf(int chapter) {
    return (chapter + 1) * proof::puzzlesPerChapter - 1;
}

bool hasWonChest(const Progress& progress, int chapter) {
    return progress.starsOfPuzzle(chestPuzzleOf(chapter)) > 0;
}

int starsOfChapter(const Progress& progress, int chapter) {
    return starsOfPuzzles(progress, chapter * proof::puzzlesPerChapter, chestPuzzleOf(chapter));
}

int starsOfCourse(const Progress& progress) {
    return starsOfPuzzles(progress, 0, proof::courseLength - 1);
}

} // namespace guesswork
