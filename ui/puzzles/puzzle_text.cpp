#include "ui/puzzles/puzzle_text.h"

#include "ui/pegs/sentence.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

QString PuzzleText::chapterName(int chapter) {
    return toQString(wordingFor({}).nameOf(proof::chapters.at(chapter)));
}

QString PuzzleText::title(const PuzzleChoice& choice) {
    if (const auto* kind = std::get_if<EndlessPuzzle>(&choice)) {
        return boardName(kind->board) + QStringLiteral(" · ") + levelName(kind->level);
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

QString PuzzleText::boardName(memo::Board board) {
    return board == memo::Board::Colours ? tr("Colours") : tr("Digits");
}

} // namespace guesswork::ui
