#include "ui/puzzles/puzzle_text.h"

#include "ui/pegs/sentence.h"
#include "ui/widgets/strings.h"

#include <array>

namespace guesswork::ui {

QString PuzzleText::chapterName(int chapter) {
    return toQString(wordingFor({}).nameOf(proof::chapters.at(chapter)));
}

QString PuzzleText::title(const PuzzleChoice& choice, std::optional<int> level) {
    if (isAnyOf<EndlessPuzzle>(choice)) {
        return level ? tr("Endless puzzles · level %1").arg(*level) : tr("Endless puzzles");
    }
    const int number = std::get<int>(choice);
    //: %1 is the name of a chapter
    return tr("%1 · puzzle %2")
        .arg(chapterName(number / proof::puzzlesPerChapter))
        .arg(number % proof::puzzlesPerChapter + 1);
}

QString PuzzleText::levelName(solver::Difficulty level) {
    return std::array{tr("Easy"), tr("Medium"), tr("Hard")}.at(static_cast<int>(level));
}

} // namespace guesswork::ui
