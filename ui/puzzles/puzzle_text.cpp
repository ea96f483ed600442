#include "ui/puzzles/puzzle_text.h"

#include "core/play/daily.h"
#include "ui/board/report_text.h"
#include "ui/board/star_art.h"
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

QString PuzzleText::dailyName(BoardId board) {
    return isMemo(board) ? boardName(std::get<memo::Rules>(infoOf(board).firstRules).board) : tr("Word");
}

QString PuzzleText::daysInARow(const OverviewView& view) {
    const int days = view.progress.daysInARow(view.today);
    return days == 0 ? QString() : tr("%n day(s) in a row", nullptr, days);
}

QString PuzzleText::todaysResults(const OverviewView& view) {
    QStringList lines;
    for (const BoardId board : gameBoards) {
        if (const auto stars = view.progress.starsOfDaily(view.today, board)) {
            lines << starsAsText(*stars) + u' ' + dailyName(board);
        }
    }
    return lines.isEmpty()
               ? QString()
               : ReportText::heading(view.today) + u'\n' + lines.join(u'\n') + u'\n' + daysInARow(view);
}

} // namespace guesswork::ui
