#include "ui/hangman/word_tiles.h"

#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"

#include <QPaintEvent>

#include <algorithm>
#include <utility>

namespace guesswork::ui {
namespace {

using hangman::Tile;

// In widths of a letter's tile.
constexpr qreal tileHeight = 1.22;
constexpr qreal givenWidth = 0.5;

/// Longer words may be split across lines; others stay whole, however small the tiles get.
constexpr int longestUnbrokenWord = 16;

qreal tileWidth(const Tile& tile) {
    return tile.state == Tile::State::Given ? givenWidth : 1;
}

/// The end of the run from `start` that must stay on one line, including the next space or hyphen.
std::size_t endOfPiece(const std::vector<Tile>& tiles, std::size_t start) {
    std::size_t end = start;
    while (end < tiles.size() && tiles[end].face != " " && tiles[end].face != "-") {
        ++end;
    }
    return end - start > longestUnbrokenWord ? start + longestUnbrokenWord * 2 / 3
                                             : std::min(end + 1, tiles.size());
}

/// Lays out tiles of width 1 in centred lines of about `lineWidth`.
std::vector<QRectF> flow(const std::vector<Tile>& tiles, qreal lineWidth) {
    std::vector<QRectF> rects;
    std::size_t lineStart = 0;
    QPointF pen;
    const auto endLine = [&] {
        const qreal used = pen.x() - (tiles[rects.size() - 1].face == " " ? givenWidth : 0);
        for (; lineStart < rects.size(); ++lineStart) {
            rects[lineStart].translate(-used / 2, 0);
        }
        pen = {0, pen.y() + tileHeight};
    };
    while (rects.size() < tiles.size()) {
        const std::size_t end = endOfPiece(tiles, rects.size());
        if (pen.x() > 0 && pen.x() + static_cast<qreal>(end - rects.size()) > lineWidth) {
            endLine();
        }
        while (rects.size() < end) {
            rects.emplace_back(pen, QSizeF(tileWidth(tiles[rects.size()]), tileHeight));
            pen.rx() += rects.back().width();
        }
    }
    endLine();
    return rects;
}

void drawAsterisk(Canvas& canvas, const QRectF& rect) {
    canvas.setPen(roundPen(canvas.theme.softInk, rect.width() * 0.065));
    for (const qreal angle : {30, 90, 150}) {
        const QPointF arm = QLineF::fromPolar(rect.width() * 0.16, angle).p2();
        canvas.drawLine(rect.center() - arm, rect.center() + arm);
    }
}

QColor inkOf(const Theme& theme, Tile::State state, const hangman::View& view) {
    if (state == Tile::State::Unfound) {
        return theme.bad;
    }
    return view.outcome == Outcome::Won ? theme.good : theme.ink;
}

void drawBlank(Canvas& canvas, const QRectF& rect, qreal unit, Tile::State state, const hangman::View& view) {
    const Theme& theme = canvas.theme;
    const qreal radius = unit * 0.13;
    const qreal outline = std::max(1.5, unit * 0.028);
    const qreal bar = unit * 0.06;
    const QColor ink = inkOf(theme, state, view);
    switch (state) {
    case Tile::State::Given: break;
    case Tile::State::Found:
        canvas.box(rect, radius, view.outcome == Outcome::Won ? theme.goodTint : theme.key, ink, outline);
        break;
    case Tile::State::Hidden:
        canvas.box(rect, radius, theme.hollow, theme.line, outline);
        if (view.rules.set == hangman::RuleSet::Penjat) {
            drawAsterisk(canvas, rect);
        } else {
            canvas.box({rect.left() + unit * 0.22, rect.bottom() - unit * 0.27, unit * 0.48, bar}, bar / 2,
                       theme.softInk);
        }
        break;
    case Tile::State::Unfound: { // The dashed outline marks it without relying on colour.
        QPen dashed = roundPen(ink, outline);
        dashed.setDashPattern({2.5, 2.5});
        canvas.setPen(dashed);
        canvas.setBrush(theme.badTint);
        canvas.drawRoundedRect(inset(rect, outline / 2), radius, radius);
        break;
    }
    }
}

void drawTile(Canvas& canvas, const QRectF& slot, std::size_t index, const hangman::View& view) {
    const Tile& tile = view.tiles[index];
    const qreal unit = slot.height() / tileHeight;
    const QRectF rect = inset(slot, unit * 0.04);
    if (tile.state != Tile::State::Given) { // Aligned to pixels, so similar tiles share one cached image.
        stamp(canvas, QRect(rect.topLeft().toPoint(), rect.size().toSize()),
              QString::asprintf("tile %d %d %d %.0f", static_cast<int>(tile.state),
                                view.outcome == Outcome::Won, static_cast<int>(view.rules.set), unit),
              [&](Canvas& blank, const QRectF& place) { drawBlank(blank, place, unit, tile.state, view); });
    }
    const QString face = toQString(view.shownFace(index));
    const QFont usual = canvas.font();
    if (view.writing.lowerCase) {
        canvas.setFont(schoolFont(usual, face));
    }
    canvas.glyph(canvas.display.presenting ? slot : rect, face,
                 {unit * (canvas.display.presenting ? 0.8 : 0.68), inkOf(canvas.theme, tile.state, view),
                  canvas.display.presenting ? QFont::DemiBold : QFont::Medium});
    canvas.setFont(usual);
}

} // namespace

WordTiles::WordTiles(QWidget* parent) : QWidget(parent) {
    setObjectName("word");
    setRole(*this, QAccessible::StaticText);
}

void WordTiles::showView(const hangman::View& view) {
    if (view.tiles != view_.tiles || view.rules != view_.rules || view.outcome != view_.outcome ||
        view.writing != view_.writing) {
        update();
    }
    view_ = view;
    if (view.writing.lowerCase) {
        addSchoolFont();
    }
    QStringList spoken;
    for (const Tile& tile : view.tiles) {
        const QString face = tile.face == " " ? tr("space") : toQString(tile.face);
        spoken << (tile.state == Tile::State::Hidden ? QStringLiteral("*") : face);
    }
    setAccessibleName(tr("The word: %1").arg(spoken.join(u' ')));
}

std::vector<QRectF> WordTiles::tileRects() const {
    std::vector<QRectF> best;
    qreal bestUnit = 0;
    // Start with one line, and accept more lines only if they make the tiles clearly larger.
    for (auto lineWidth = std::ssize(view_.tiles) * 2; lineWidth > 0; --lineWidth) {
        std::vector<QRectF> rects = flow(view_.tiles, static_cast<qreal>(lineWidth));
        QRectF bounds;
        for (const QRectF& each : rects) {
            bounds |= each;
        }
        const qreal unit = std::min({width() / (2 * std::max(-bounds.left(), bounds.right())),
                                     height() / bounds.height(), em(this) * (isPresented(this) ? 9 : 7)});
        if (unit > bestUnit * 1.1) {
            bestUnit = unit;
            const QTransform fit(view_.writing.rightToLeft ? -unit : unit, 0, 0, unit, width() / 2.0,
                                 (height() - bounds.height() * unit) / 2);
            std::ranges::transform(rects, rects.begin(),
                                   [&fit](const QRectF& each) { return fit.mapRect(each); });
            best = std::move(rects);
        }
    }
    return best;
}

void WordTiles::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const std::vector<QRectF> rects = tileRects();
    for (std::size_t index = 0; index < rects.size(); ++index) {
        drawTile(canvas, rects[index], index, view_);
    }
}

} // namespace guesswork::ui
