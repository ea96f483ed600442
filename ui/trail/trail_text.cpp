#include "ui/trail/trail_text.h"

#include "core/play/stars.h"
#include "core/proof/course.h"
#include "ui/puzzles/puzzle_text.h"

#include <array>

namespace guesswork::ui {

QString TrailText::land(int chapter) {
    const std::array names{tr("The meadow"), tr("The wood"), tr("The river"), tr("The beach"),
                           tr("The caves"),  tr("The snow"), tr("The summit")};
    return names.at(chapter) + QStringLiteral(": ") + PuzzleText::chapterName(chapter);
}

QString TrailText::stars(int won, int most) {
    return tr("Stars: %1 of %2").arg(won).arg(most);
}

QString TrailText::stop(int number, const Progress& progress) {
    const int chapter = number / proof::puzzlesPerChapter;
    QStringList parts{PuzzleText::chapterName(chapter) + u' ' +
                      QString::number(number % proof::puzzlesPerChapter + 1)};
    if (number == chestPuzzleOf(chapter)) {
        parts << (hasWonChest(progress, chapter) ? tr("Open chest: %1").arg(keepsakeName(chapter))
                                                 : tr("Its code opens a chest"));
    }
    if (const int won = progress.starsOfPuzzle(number); won > 0) {
        parts << stars(won, mostStars);
    } else if (number == progress.nextPuzzle()) {
        parts << tr("Pip is waiting here");
    }
    return parts.join(QStringLiteral(". "));
}

QString TrailText::remark(const Progress& progress) {
    const std::optional<int> next = progress.nextPuzzle();
    if (!next) {
        //: Pip the hedgehog says this and the next sentences in a small bubble. Keep them short.
        return tr("We made it to the top!");
    }
    const int chapter = *next / proof::puzzlesPerChapter;
    const int toGo = chestPuzzleOf(chapter) - *next;
    if (toGo == proof::puzzlesPerChapter - 1) {
        return std::array{tr("Hello, I am Pip! Start here."),
                          tr("Who lives in that tree?"),
                          tr("Look, ducklings!"),
                          tr("Is that a whale?"),
                          tr("Hush! A dragon is sleeping."),
                          tr("Brr! I am glad of my scarf."),
                          tr("I can see the top!")}
            .at(chapter);
    }
    if (hasWonChest(progress, chapter) || toGo > 3) {
        return std::array{tr("On we go!"), tr("What will this one be?"), tr("Come on, this way!")}.at(toGo %
                                                                                                      3);
    }
    return toGo == 0 ? tr("This code opens the chest!") : tr("%n more, and then the chest!", nullptr, toGo);
}

QString TrailText::keepsakeName(int chapter) {
    return std::array{tr("Flower pegs"),        tr("A wood to play in"), tr("Striped sweets"),
                      tr("A beach to play on"), tr("Jewel pegs"),        tr("Snow to play in"),
                      tr("Starry pegs")}
        .at(chapter);
}

QString TrailText::keepsakeUse(const Keepsake& keepsake, bool isWorn) {
    if (std::holds_alternative<PegLook>(keepsake)) {
        return isWorn ? tr("Your pegs look like this now.")
                      : tr("A new look for your pegs. It is yours to keep.");
    }
    return isWorn ? tr("Your word games are played here now.")
                  : tr("A new place for your word games. It is yours to keep.");
}

} // namespace guesswork::ui
