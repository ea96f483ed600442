#include "ui/statistics/tally_card.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/screen_reader.h"

#include <QLocale>

#include <array>
#include <cmath>

namespace guesswork::ui {
namespace {

/// For Memo, every row of the board. Words have no such limit, so use the range of the recorded wins.
Range guessesShown(const Record& record) {
    if (const auto* rules = std::get_if<memo::Rules>(&record.rules)) {
        return {1, rules->rows};
    }
    constexpr int fewestColumns = 5;
    std::map<int, int> either = record.unaided.winsByGuesses;
    either.insert(record.hinted.winsByGuesses.begin(), record.hinted.winsByGuesses.end());
    const int least = either.begin()->first;
    return {least, std::max(either.rbegin()->first, least + fewestColumns - 1)};
}

int winsIn(const Tally& tally, Range column) {
    int sum = 0;
    for (const auto& [guesses, wins] : tally.winsByGuesses) {
        sum += column.contains(guesses) ? wins : 0;
    }
    return sum;
}

int mostWins(const Record& record, const std::vector<Range>& columns) {
    int most = 1;
    for (const Range column : columns) {
        most = std::max({most, winsIn(record.unaided, column), winsIn(record.hinted, column)});
    }
    return most;
}

QString labelOf(Range column) {
    return column.least == column.most ? QString::number(column.least)
                                       : QStringLiteral("%1–%2").arg(column.least).arg(column.most);
}

/// As many columns as fit with their labels and counts.
std::vector<Range> columnsFor(const Canvas& canvas, qreal width, const Record& record) {
    const QFontMetricsF metrics(sizedFont(canvas.font(), canvas.em, QFont::DemiBold));
    const Range all = guessesShown(record);
    for (int step = 1;; ++step) {
        std::vector<Range> columns;
        qreal widest = 0;
        for (int least = all.least; least <= all.most; least += step) {
            columns.push_back({least, std::min(least + step - 1, all.most)});
            widest = std::max(widest, metrics.horizontalAdvance(labelOf(columns.back())));
        }
        // The highest count may not be the widest, so measure it with every digit replaced by zero.
        QString count = QLocale().toString(mostWins(record, columns));
        widest = std::max(widest, metrics.horizontalAdvance(count.fill(u'0')));
        if (columns.size() == 1 || (widest + canvas.em * 0.3) * static_cast<qreal>(columns.size()) <= width) {
            return columns;
        }
    }
}

/// A bar for each number of guesses, or for a few together where they would not fit. Both tallies of `record`
/// get the same columns and scale, so that they can be compared.
void drawWinsChart(Canvas& canvas, const QRectF& area, const Tally& tally, const Record& record,
                   const QColor& colour) {
    const qreal em = canvas.em;
    const qreal line = std::ceil(em * 1.3);
    const std::vector<Range> columns = columnsFor(canvas, area.width(), record);
    const qreal width = area.width() / static_cast<qreal>(columns.size());
    const qreal heightOfWin = std::max(0.0, area.height() - 2 * line - em * 0.2) / mostWins(record, columns);
    QRectF rest = area;
    for (const Range column : columns) {
        QRectF cell = takeLeft(rest, width);
        canvas.text(takeBottom(cell, line, em * 0.2), labelOf(column), {em, canvas.theme.ink, QFont::Normal});
        const int wins = winsIn(tally, column);
        // A minimum height keeps a single win among hundreds visible.
        const QRectF bar = takeBottom(cell, std::max(em * 0.15, heightOfWin * wins));
        canvas.box(centred(bar, {std::min(width * 0.76, em * 3), bar.height()}),
                   std::min(em * 0.25, bar.height() / 2),
                   wins > 0 ? blend(colour, canvas.theme.card, 0.2) : canvas.theme.line);
        if (wins > 0) {
            canvas.text(takeBottom(cell, line), QLocale().toString(wins), {em, colour, QFont::DemiBold});
        }
    }
}

/// Placeholder bars, with `text` explaining why there is no data.
void drawEmptyChart(Canvas& canvas, const QRectF& area, const QString& text) {
    const qreal em = canvas.em;
    constexpr std::array shares{0.3, 0.65, 1.0, 0.55, 0.25};
    QRectF middle = centred(area, {std::min(area.width(), em * 20), std::min(area.height(), em * 9)});
    canvas.text(
        takeBottom(middle, em * 4, em * 0.7), text,
        {em, canvas.theme.softInk, QFont::Normal, Qt::AlignHCenter | Qt::AlignTop | Qt::TextWordWrap});
    QRectF bars = centred(middle, {em * 1.8 * shares.size(), middle.height()});
    for (const qreal share : shares) {
        QRectF cell = takeLeft(bars, em * 1.8).adjusted(em * 0.2, 0, -em * 0.2, 0);
        canvas.box(takeBottom(cell, cell.height() * share), em * 0.25, canvas.theme.hollow,
                   canvas.theme.line);
    }
}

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
