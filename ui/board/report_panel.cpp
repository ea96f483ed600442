#include "ui/board/report_panel.h"

#include "ui/board/celebration.h"
#include "ui/board/report_figures.h"
#include "ui/board/report_text.h"
#include "ui/painting/canvas.h"
#include "ui/pegs/sentence.h"
#include "ui/widgets/arrow_group.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/screen_reader.h"

#include <QClipboard>
#include <QGuiApplication>

namespace guesswork::ui {

/// One line of a report. It shows as much as it has room for: its label, then its verdict, then its reason.
class ReportButton : public Pressable {
public:
    explicit ReportButton(QWidget* parent) : Pressable(parent) {
        setCheckable(true);
        setRole(*this, QAccessible::RadioButton);
    }

    void showLine(const ReportLine& line, const memo::Rules& rules) {
        line_ = line;
        rules_ = rules;
        const QString verdict = line.verdict ? ReportText::nameOf(*line.verdict) + u'.' : QString();
        setAccessibleName(QStringList{line.label + u':', verdict, withNames(line.reason, rules), line.left}
                              .join(u' ')
                              .simplified());
        update();
    }

protected:
    void nextCheckState() override {}

    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this);
        const Theme& theme = canvas.theme;
        const qreal em = canvas.em;
        const bool hasVerdict = line_.verdict && width() >= em * (canvas.display.presenting ? 8.5 : 6);
        // A sign stands in for the word, so that the colour is not all there is.
        const bool hasSign = line_.isHit || (line_.verdict && !hasVerdict);
        const bool worked = line_.verdict ? !proof::isFault(*line_.verdict) : line_.isHit.value_or(false);
        const QColor ofLetter = worked ? theme.good : theme.bad;
        const QColor sign = line_.verdict ? colourOf(*line_.verdict, theme) : ofLetter;
        const QColor fill = hasSign ? blend(theme.card, sign, 0.1) : theme.card;
        canvas.box(rect(), em * 0.5, touched(isChecked() ? theme.goldTint : fill),
                   isChecked() ? theme.gold : theme.line, isChecked() ? em * 0.14 : 0);
        QRectF room = QRectF(rect()).adjusted(em * 0.2, 2, -em * 0.3, -2);
        const bool hasReason = !hasSign && width() >= em * (line_.verdict ? 22 : 14) &&
                               (!canvas.display.presenting || !line_.verdict);
        if (hasSign) {
            room = centred(room, {em * 2.4, room.height()});
            canvas.icon(squareAt(takeRight(room, room.width() * 0.4).center(), em * 0.7),
                        worked ? Icon::Tick : Icon::Cross, sign);
        }
        canvas.glyph(hasVerdict || hasReason ? takeLeft(room, em * 1.7) : room, line_.label,
                     {em * 1.05, theme.ink, QFont::DemiBold});
        if (hasVerdict) {
            const QRectF pill = centred(hasReason ? takeLeft(room, em * 5.6, em * 0.6) : room,
                                        {em * 8, std::min(room.height(), em * 1.6)});
            canvas.box(pill, pill.height() / 2, colourOf(*line_.verdict, theme));
            canvas.text(pill.adjusted(em * 0.3, 0, -em * 0.3, 0), ReportText::nameOf(*line_.verdict),
                        {em * 0.9, theme.card, QFont::DemiBold});
        }
        if (hasReason) {
            paintReason(canvas, room);
        }
        if (hasFocus()) {
            canvas.box(rect(), em * 0.5, Qt::transparent, theme.ink, em * 0.16);
        }
    }

private:
    void paintReason(Canvas& canvas, QRectF room) const {
        const qreal em = canvas.em;
        if (!line_.left.isEmpty() && width() >= em * 28) {
            canvas.text(takeRight(room, em * 4.6, em * 0.2), line_.left,
                        {em * 0.85, canvas.theme.softInk, QFont::Normal, Qt::AlignRight | Qt::AlignVCenter});
        }
        drawSentence(canvas, room, line_.reason, {}, rules_, {em, canvas.theme.ink, QFont::Normal});
    }

    static QColor colourOf(proof::Verdict verdict, const Theme& theme) {
        return proof::isFault(verdict) ? theme.bad : theme.good;
    }

    ReportLine line_;
    memo::Rules rules_;
};

ReportPanel::ReportPanel(QWidget* parent)
    : Panel(parent), stars_(new Stars(this)), skill_(new ReportMeter(ReportMeter::Kind::Skill, this)),
      luck_(new ReportMeter(ReportMeter::Kind::Luck, this)),
      headline_(new Label("result", 1.55, QFont::Bold, this)),
      summary_(new Label("summary", 1, QFont::Normal, this)), arrows_(new ArrowGroup(this)),
      detail_(new Sentence("detail", 1.1, this)), codesLeft_(new CodesLeftTable(this)),
      tryAgain_(new Button("tryAgain", Button::Look::Plain, this)),
      copy_(new Button("copyResult", Button::Look::Plain, this)) {
    setObjectName("report");
    hide();
    tryAgain_->ignoreDoubleClicks();
    copy_->ignoreDoubleClicks();
    connect(tryAgain_, &Button::clicked, this,
            [this] { Q_EMIT commanded(command::TryAgain{report_.chosen.value_or(0)}); });
    connect(copy_, &Button::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(report_.toCopy);
        copy_->setCaption(tr("Copied"));
    });
}

void ReportPanel::showReport(const std::optional<Report>& report) {
    hasJustEnded_ = report && (hasJustEnded_ || (report_ == Report() && parentWidget()->isVisible()));
    report_ = report.value_or(Report());
    setAccessibleName(tr("The end of the game"));
    stars_->setEarned(report_.stars);
    stars_->setVisible(report_.hasStars);
    skill_->showFigures(report_.figures);
    luck_->showFigures(report_.figures);
    headline_->say({report_.headline});
    headline_->setVisible(!report_.headline.isEmpty());
    summary_->say({report_.summary, Tone::Soft});
    summary_->setVisible(!report_.figures || !report_.summary.isEmpty());
    showLines();
    const bool isChosen = report_.chosen && *report_.chosen < report_.lines.size();
    detail_->say(isChosen ? report_.lines[*report_.chosen].detail : report_.invitation, {}, report_.rules);
    detail_->setVisible(!report_.lines.isEmpty());
    codesLeft_->showCodes(isChosen ? report_.lines[*report_.chosen].codesLeft : std::nullopt, report_.rules);
    tryAgain_->setCaption(report_.tryAgain);
    tryAgain_->setVisible(!report_.tryAgain.isEmpty());
    copy_->setCaption(tr("Copy result"));
    copy_->setVisible(!report_.toCopy.isEmpty());
    setVisible(report.has_value());
    rearrange();
    if (report_.stars &&
        std::exchange(hasJustEnded_, false)) { // By then the page has put the panel in its place.
        QMetaObject::invokeMethod(
            stars_, [this] { isVisible() ? stars_->celebrate() : void(); }, Qt::QueuedConnection);
    }
}

QString ReportPanel::news() const {
    if (report_.chosen) {
        return ReportText::sentences({detail_->text(), codesLeft_->text()});
    }
    return report_.stars ? ReportText::sentences({stars_->accessibleName() + u'.', skill_->text(),
                                                  luck_->text(), report_.summary})
                         : QString();
}

void ReportPanel::showLines() {
    while (lines_.size() < report_.lines.size()) {
        const int move = static_cast<int>(lines_.size());
        lines_ << new ReportButton(this);
        lines_.back()->setObjectName(QStringLiteral("review%1").arg(move + 1));
        connect(lines_.back(), &Pressable::clicked, this,
                [this, move] { Q_EMIT commanded(command::Review{move}); });
    }
    for (int move = 0; move < lines_.size(); ++move) {
        lines_[move]->setVisible(move < report_.lines.size());
        lines_[move]->setChecked(move == report_.chosen);
        lines_[move]->showLine(report_.lines.value(move), report_.rules);
    }
    arrows_->setMembers({lines_.begin(), lines_.begin() + report_.lines.size()});
}

/// In one column if the lines fit, and else in as few as it takes.
void ReportPanel::arrangeLines(QRectF area) {
    const qreal unit = em(this);
    const int count = static_cast<int>(report_.lines.size());
    const int mostRows = std::max(1, static_cast<int>(area.height() / (unit * 2.1)));
    const int columns = std::max(1, (count + mostRows - 1) / mostRows);
    const int rows = std::max(1, (count + columns - 1) / columns);
    const qreal gap = unit * 0.22;
    const QSizeF step((area.width() + gap) / columns, std::min(unit * 3.8, (area.height() + gap) / rows));
    for (int line = 0; line < count; ++line) {
        const int row = line / columns;
        place(lines_[line], {area.topLeft() + QPointF(line % columns * step.width(), row * step.height()),
                             step - QSizeF(gap, gap)});
    }
}

/// Skill and luck stand on either side of the stars.
void ReportPanel::arrangeStars(QRectF band) {
    if (report_.figures) {
        const qreal unit = em(this);
        band = centred(band, {unit * (report_.hasStars ? 28 : 16), band.height()});
        const qreal wide = band.width() * (report_.hasStars ? 0.28 : 0.5);
        place(skill_, takeLeft(band, wide));
        place(luck_, takeRight(band, wide));
    }
    place(stars_, band);
}

/// It keeps room for the table while any line has one, so that the lines stay under the pointer.
void ReportPanel::arrangeDetail(QRectF& area) {
    const qreal unit = em(this);
    const bool presented = isPresented(this);
    const bool hasTables =
        std::ranges::any_of(report_.lines, [](const ReportLine& line) { return line.codesLeft.has_value(); });
    const qreal forText = std::min(unit * (presented ? 8.2 : 6.8), area.height() * (presented ? 0.52 : 0.42));
    const qreal forBoth =
        std::min(unit * (CodesLeftTable::usualHeight + (presented ? 5 : 3.8)), area.height() - unit * 4.6);
    detailBox_ = detail_->isHidden() ? QRectF() : takeBottom(area, hasTables ? forBoth : forText, unit * 0.3);
    QRectF inside = detailBox_.adjusted(unit * 0.5, unit * 0.1, -unit * 0.5, -unit * 0.1).normalized();
    if (!codesLeft_->isHidden()) {
        place(codesLeft_, takeBottom(inside, unit * CodesLeftTable::usualHeight));
    }
    place(detail_, inside);
}

void ReportPanel::arrange() {
    const qreal unit = em(this);
    const bool presented = isPresented(this);
    const bool isWide = width() > 2 * height();
    QRectF area = inset(rect(), unit * (presented ? 0.4 : 0.6));
    const bool hasButtons = !tryAgain_->isHidden() || !copy_->isHidden();
    const qreal starsShare = report_.hasReview ? 0.27 : 0.6;
    const qreal starsTall =
        std::max(report_.hasStars ? std::min(unit * 4.2, area.height() * (isWide ? starsShare : 0.12)) : 0,
                 report_.figures ? unit * 3.1 : 0);
    const qreal summaryTall = unit * (presented ? 4 : 2.9);
    const qreal headTall =
        starsTall + unit * (headline_->isHidden() ? 0 : 2.4) + (summary_->isHidden() ? 0 : summaryTall);
    const qreal headShare = !report_.hasReview ? 1 : (presented ? 0.46 : 0.38);
    QRectF head =
        isWide ? takeLeft(area, area.width() * headShare, unit * 0.6) : takeTop(area, headTall, unit * 0.2);
    const QRectF buttons =
        takeBottom(isWide ? head : area, hasButtons ? unit * (presented ? 2.6 : 2.2) : 0, unit * 0.3);
    if (!report_.hasStars && report_.lines.isEmpty() && !isWide) {
        head = centred(head | area, {head.width(), unit * 9});
    }
    arrangeStars(takeTop(head, starsTall));
    if (!headline_->isHidden()) {
        place(headline_, takeTop(head, starsTall > 0 ? unit * 2.4 : head.height() * 0.55));
    }
    place(summary_, head);
    placeInRow({nullptr, tryAgain_, copy_, nullptr}, buttons, unit * 0.4);
    arrangeDetail(area);
    arrangeLines(area);
    update();
}

void ReportPanel::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    canvas.box(detailBox_, canvas.em * 0.6, canvas.theme.accentTint);
}

} // namespace guesswork::ui
