#include "ui/board/report_figures.h"

#include "ui/painting/canvas.h"
#include "ui/pegs/sentence.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/panel.h"

#include <QLocale>

#include <cmath>

namespace guesswork::ui {

ReportMeter::ReportMeter(Kind kind, QWidget* parent) : QLabel(parent), kind_(kind) {
    setObjectName(kind == Kind::Skill ? "skill" : "luck");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_Resized); // Stops show() from measuring the text; the parent sets the geometry.
}

void ReportMeter::showFigures(const std::optional<SkillAndLuck>& figures) {
    setVisible(figures.has_value());
    if (!figures) {
        clear();
        return;
    }
    const bool isSkill = kind_ == Kind::Skill;
    name_ = isSkill ? tr("Skill") : tr("Luck");
    figure_ = isSkill ? figures->skill : figures->luck;
    //: Such as "Luck: 7 of 10."
    setText(tr("%1: %2 of %3.").arg(name_).arg(figure_).arg(proof::Review::fullFigure));
    setToolTip(isSkill ? tr("How many of your guesses made sense.")
                       : tr("How much the marks helped you. 5 is usual."));
}

void ReportMeter::paintEvent(QPaintEvent* /*event*/) {
    constexpr int full = proof::Review::fullFigure;
    Canvas canvas(this);
    const Theme& theme = canvas.theme;
    const qreal em = canvas.em;
    const QColor colour = kind_ == Kind::Skill ? theme.good : theme.accent;
    QRectF area = centred(rect(), {em * 6.5, em * 3.5});
    const QRectF bar = centred(takeBottom(area, em * 0.4, em * 0.1), {em * 5, em});
    canvas.text(takeTop(area, std::max(em * 1.25, area.height() * 0.45)), name_, {em, theme.softInk});
    canvas.text(area, QStringLiteral("%1/%2").arg(figure_).arg(full), {em * 1.25, colour, QFont::Bold});
    canvas.box(bar, bar.height() / 2, theme.hollow, theme.line);
    canvas.box({bar.topLeft(), QSizeF(bar.width() * figure_ / full, bar.height())}, bar.height() / 2, colour);
}

CodesLeftTable::CodesLeftTable(QWidget* parent) : QLabel(parent) {
    setObjectName("codesLeft");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_Resized);
}

/// A whole number, unless that would hide which guess is the better.
QString CodesLeftTable::usually(const proof::Leaving& leaving) const {
    const bool areClose = std::lround(codes_.played.usually) == std::lround(codes_.better.usually);
    return areClose ? QLocale().toString(leaving.usually, 'f', 1)
                    : QLocale().toString(qRound(leaving.usually));
}

void CodesLeftTable::showCodes(const std::optional<CodesLeft>& codes, const memo::Rules& rules) {
    setVisible(codes.has_value());
    if (!codes) {
        clear();
        return;
    }
    codes_ = *codes;
    rules_ = rules;
    const auto spoken = [this](const proof::Leaving& leaving) {
        return leaving.thisTime == 0
                   ? tr("It was the secret.")
                   : tr("Codes left: usually %1, this time %L2.").arg(usually(leaving)).arg(leaving.thisTime);
    };
    setText(QStringList{spoken(codes_.played),
                        withNames(tr("A better guess was %1.").arg(pegText(codes_.better.guess)), rules),
                        spoken(codes_.better)}
                .join(u' '));
    update();
}

void CodesLeftTable::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const Theme& theme = canvas.theme;
    const qreal em = canvas.em;
    constexpr int left = Qt::AlignLeft | Qt::AlignVCenter;
    QRectF area(0, 0, std::min<qreal>(width(), em * 26), height());
    const qreal column = area.width() * 0.25;
    QRectF head = takeTop(area, em * 1.3);
    const TextStyle heading{em * 0.9, theme.softInk};
    //: This and the next four are in a table, and must be very short
    canvas.text(takeRight(head, column * 0.92), tr("This time"), heading);
    canvas.text(takeRight(head, column), tr("Usually"), heading);
    canvas.text(head, tr("Codes left"), {heading.size, heading.colour, heading.weight, left});
    const qreal tall = area.height() / 2;
    for (const bool isBetter : {false, true}) {
        const proof::Leaving& leaving = isBetter ? codes_.better : codes_.played;
        const TextStyle style{em, isBetter ? theme.good : theme.ink, QFont::DemiBold};
        QRectF line = takeTop(area, tall);
        canvas.setPen(theme.line);
        canvas.drawLine(QLineF(line.topLeft(), line.topRight()));
        if (const QRectF cell = takeRight(line, column * 0.92); leaving.thisTime == 0) {
            canvas.icon(squareAt(cell.center(), em * 0.9), Icon::Tick, style.colour);
        } else {
            canvas.text(cell, QLocale().toString(leaving.thisTime), style);
        }
        canvas.text(takeRight(line, column * 0.8).translated(-column * 0.1, 0), usually(leaving), style);
        canvas.text(takeLeft(line, em * 3.4), isBetter ? tr("Better") : tr("Yours"),
                    {em, style.colour, QFont::Medium, left});
        const qreal step = std::min(tall, line.width() / leaving.guess.size());
        for (const memo::Symbol symbol : leaving.guess) {
            drawSymbol(canvas, squareAt(takeLeft(line, step).center(), step * 0.92).toRect(), symbol, rules_);
        }
    }
}

} // namespace guesswork::ui
