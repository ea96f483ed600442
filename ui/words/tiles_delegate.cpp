#include "ui/words/tiles_delegate.h"

#include "ui/painting/canvas.h"
#include "ui/words/entries_model.h"

#include <QMouseEvent>

#include <numeric>

namespace guesswork::ui {
namespace {

using PieceKind = text::Piece::Kind;

/// In heights of a tile.
qreal widthOfPiece(const text::Piece& piece) {
    return piece.kind == PieceKind::Break ? 0.6 : 0.3 + 0.5 * static_cast<qreal>(piece.face.size());
}

} // namespace

std::vector<QRectF> TilesDelegate::placesOf(const std::vector<text::Piece>& pieces, const QRect& cell) {
    const QRectF room = inset(cell, cell.height() * 0.12);
    const qreal total = std::transform_reduce(pieces.begin(), pieces.end(), 0.0, std::plus(), widthOfPiece);
    const qreal unit = std::min(room.height(), room.width() / std::max(total, 1.0));
    std::vector<QRectF> places;
    places.reserve(pieces.size());
    for (const text::Piece& piece : pieces) {
        places.emplace_back(places.empty() ? room.left() : places.back().right(), room.top(),
                            widthOfPiece(piece) * unit, room.height());
    }
    return places;
}

void TilesDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    const std::vector<text::Piece> pieces = model_.piecesAt(index.row());
    const std::vector<QRectF> places = placesOf(pieces, option.rect);
    const Theme& theme = themeOf(option.widget);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const text::Piece& piece = pieces[at];
        const QRectF tile = inset(places[at], 1.5);
        const qreal unit = places[at].width() / widthOfPiece(piece);
        if (piece.kind == PieceKind::Break) {
            painter->setPen(roundPen(theme.accent, unit * 0.14));
            painter->drawLine(QLineF(tile.center().x(), tile.top(), tile.center().x(), tile.bottom()));
        } else if (piece.face != U" ") {
            const bool isSingle = piece.kind == PieceKind::Single;
            painter->setPen(QPen(isSingle ? theme.line : theme.accent, isSingle ? 1 : 2));
            painter->setBrush(isSingle ? theme.card : theme.accentTint);
            painter->drawRoundedRect(tile, unit * 0.15, unit * 0.15);
            painter->setPen(theme.ink);
            painter->setFont(sizedFont(option.font, unit * 0.62, isSingle ? QFont::Normal : QFont::Bold));
            painter->drawText(tile, Qt::AlignCenter | Qt::TextDontClip,
                              QString::fromStdU32String(piece.face));
        }
    }
    painter->restore();
}

bool TilesDelegate::editorEvent(QEvent* event, QAbstractItemModel* /*model*/,
                                const QStyleOptionViewItem& option, const QModelIndex& index) {
    // The second press of a double click is another kind of event, so it does not undo the first.
    if (event->type() != QEvent::MouseButtonPress ||
        static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton) {
        return false;
    }
    const std::vector<text::Piece> pieces = model_.piecesAt(index.row());
    const std::vector<QRectF> places = placesOf(pieces, option.rect);
    const qreal x = static_cast<QMouseEvent*>(event)->position().x();
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (places[at].left() <= x && x < places[at].right() && !pieces[at].toggled.empty()) {
            return model_.setData(index.siblingAtColumn(EntriesModel::WordColumn),
                                  QString::fromStdString(pieces[at].toggled), Qt::EditRole);
        }
    }
    return false;
}

} // namespace guesswork::ui
