#include "ui/statistics/tally_card.h"

#include "ui/painting/canvas.h"
#include "ui/statistics/wins_chart.h"
#include "ui/widgets/placing.h"
#include "ui/widgets/roles.h"

#include <QLocale>

#include <array>

namespace guesswork::ui {
namespace {

constexpr int wrapped = Qt::AlignCenter | Qt::TextWordWrap;

QString figure(int number) {
    return QLocale().toString(number);
}

} // namespace

TallyCard::TallyCard(Games games, QWidget* parent) : QWidget(parent), games_(games) {
    setRole(*this, QAccessible::Chart);
    setObjectName(games == Games::Unaided ? "unaided" : "hinted");
    setAccessibleName(games == Games::Unaided ? tr("By myself") : tr("With hints"));
    setFocusPolicy(Qt::TabFocus); // So that a screen reader can reach its description.
}

void TallyCard::showRecord(const Record& record) {
    record_ = record;
    setAccessibleDescription(inWords());
    update();
}

const Tally& TallyCard::tally() const {
    return games_ == Games::Unaided ? record_->unaided : record_->hinted;
}

bool TallyCard::countsLetters() const {
    return std::holds_alternative<hangman::Rules>(record_->rules);
}

QString TallyCard::whyEmpty() const {
    if (tally().played > 0) {
        return tr("Your first win will start a chart here.");
    }
    return games_ == Games::Unaided ? tr("No games yet. Finish one without hints, and it will show here.")
                                    : tr("No games yet. Those that you finish with a hint will show here.");
}

QString TallyCard::inWords() const {
    QStringList sentences;
    if (tally().played > 0) {
        sentences << tr("Games won: %1 of %2. Wins in a row: %3. Most in a row: %4.")
                         .arg(figure(tally().won), figure(tally().played), figure(tally().streak),
                              figure(tally().bestStreak));
    }
    for (const auto& [guesses, wins] : tally().winsByGuesses) {
        sentences << (countsLetters() ? tr("Wins with %n letter(s): %1.", nullptr, guesses)
                                      : tr("Wins in %n try(s): %1.", nullptr, guesses))
                         .arg(figure(wins));
    }
    if (tally().won == 0) {
        sentences << whyEmpty();
    }
    return sentences.join(u' ');
}

void TallyCard::drawFigures(Canvas& canvas, QRectF area) const {
    const std::array<std::pair<QString, QString>, 3> figures{{
        //: "7 of 9": games won, of games played
        {tr("%1 of %2").arg(figure(tally().won), figure(tally().played)), tr("Games won")},
        //: A short caption under a number: the present winning streak
        {figure(tally().streak), tr("Wins in a row")},
        //: A short caption under a number: the longest winning streak
        {figure(tally().bestStreak), tr("Most in a row")},
    }};
    const qreal narrow = area.width() * 0.3;
    qreal width = area.width() - 2 * narrow; // The first cell holds two numbers.
    for (const auto& [number, caption] : figures) {
        QRectF cell =
            takeLeft(area, std::exchange(width, narrow)).adjusted(canvas.em * 0.1, 0, -canvas.em * 0.1, 0);
        canvas.text(takeTop(cell, canvas.em * 2.5), number, {canvas.em * 2, canvas.theme.ink, QFont::Bold});
        canvas.text(cell, caption,
                    {canvas.em, canvas.theme.softInk, QFont::Normal,
                     Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap});
    }
}

void TallyCard::drawTally(Canvas& canvas, QRectF area) const {
    const TextStyle quiet{canvas.em, canvas.theme.softInk, QFont::Normal, wrapped};
    if (tally().played > 0) {
        drawFigures(canvas, takeTop(area, canvas.em * 5.1));
    }
    if (tally().won == 0) {
        drawEmptyChart(canvas, area, whyEmpty());
        return;
    }
    //: Under a bar chart, naming the numbers below its bars
    const QString axis = countsLetters() ? tr("Letters I needed to win") : tr("Tries I needed to win");
    canvas.text(takeBottom(area, canvas.em * 1.4), axis, quiet);
    drawWinsChart(canvas, area, tally(), *record_,
                  games_ == Games::Unaided ? canvas.theme.good : canvas.theme.accent);
}

void TallyCard::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const Theme& theme = canvas.theme;
    const bool unaided = games_ == Games::Unaided;
    canvas.card(rect());
    QRectF area = inset(rect(), canvas.em * 0.5);
    const QRectF title = takeTop(area, canvas.em * 2.1, canvas.em * 0.3);
    canvas.box(title, canvas.em * 0.45, unaided ? theme.goodTint : theme.accentTint);
    canvas.text(title, accessibleName(),
                {canvas.em * 1.2, unaided ? theme.good : theme.accent, QFont::DemiBold});
    if (record_) {
        drawTally(canvas, area);
    }
    if (hasFocus()) {
        canvas.box(rect(), canvas.em * 0.8, Qt::transparent, theme.accent, canvas.em * 0.12);
    }
}

} // namespace guesswork::ui
