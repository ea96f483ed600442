#include "ui/board/report_text.h"

#include "core/play/stars.h"
#include "ui/board/frame_text.h"
#include "ui/board/star_art.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

using proof::Verdict;

QString ReportText::sentences(const QStringList& parts) {
    return parts.join(u' ').simplified();
}

QString ReportText::nameOf(Verdict verdict) {
    //: This and the next four are verdicts on one move. They must be very short.
    return std::array{tr("Solved"), tr("Best"), tr("Good"), tr("Oops"), tr("Wasted")}.at(
        static_cast<int>(verdict));
}

QString ReportText::heading(const std::optional<Day>& day) {
    return QStringLiteral("Guesswork") + (day ? u' ' + toQString(toIsoDate(*day)) : QString());
}

QString ReportText::triesSpent(BoardId board, int stars, int tries) {
    if (stars == 0) {
        return tr("not found");
    }
    return isMemo(board) ? tr("%n try(s)", nullptr, tries) : tr("%n miss(es)", nullptr, tries);
}

QString ReportText::resultLine(const QString& name, BoardId board, int stars, std::optional<int> tries) {
    const QString line = starsAsText(stars) + u' ' + name;
    return tries ? line + QStringLiteral(": ") + triesSpent(board, stars, *tries) : line;
}

QString ReportText::toCopy(const Frame& frame, const QString& name, BoardId board, int tries) {
    return heading(frame.daily ? std::optional(frame.daily->day) : std::nullopt) + u'\n' +
           resultLine(frame.daily ? FrameText::dailyName(board) : name, board, frame.ending.stars.value_or(0),
                      tries);
}

QString ReportText::summary(const QString& opening, const Ending& ending, const QString& forThirdStar) {
    if (ending.stars == 0 || ending.stars == mostStars) {
        return sentences({opening, ending.winsInARow > 1
                                       ? tr("You have won %n in a row.", nullptr, ending.winsInARow)
                                       : QString()});
    }
    if (!ending.helped) {
        return sentences({opening, forThirdStar});
    }
    const QString forSecondStar = tr("Win without help for another star.");
    return sentences({ending.stars == 1 ? forThirdStar : opening, forSecondStar});
}

} // namespace guesswork::ui
