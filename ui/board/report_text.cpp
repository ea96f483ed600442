#include "ui/board/report_text.h"

#include "core/play/stars.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {

using proof::Verdict;

QString ReportText::sentences(const QStringList& parts) {
    return parts.join(u' ').simplified();
}

QString ReportText::nameOf(Verdict verdict) {
    //: This and the next six are verdicts on one move. They must be very short.
    return std::array{tr("Solved"),  tr("Best"),  tr("Good"),  tr("Lucky"),
                      tr("Unlucky"), tr("Risky"), tr("Wasted")}
        .at(static_cast<int>(verdict));
}

QString ReportText::heading(const std::optional<Day>& day) {
    return QStringLiteral("Guesswork") + (day ? u' ' + toQString(toIsoDate(*day)) : QString());
}

QString ReportText::summary(const QString& comparison, const Ending& ending, const QString& forThirdStar) {
    if (ending.winsInARow > 1) {
        return sentences({comparison, tr("You have won %n in a row.", nullptr, ending.winsInARow)});
    }
    if (ending.stars == 0 || ending.stars == mostStars) {
        return comparison;
    }
    return sentences({comparison, ending.helped ? tr("Win without help for another star.") : forThirdStar});
}

} // namespace guesswork::ui
