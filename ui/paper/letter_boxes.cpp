#include "ui/paper/letter_boxes.h"

#include "ui/widgets/strings.h"

namespace guesswork::ui::paper {
namespace {

// In pitches.
constexpr qreal betweenBoxes = 0.07;
constexpr qreal boxHeight = 1;
constexpr qreal betweenLines = 0.16;
constexpr qreal roundingError = 0.001;

} // namespace

LetterBoxes::LetterBoxes(const words::FillIn& fillIn, const text::Writing& writing)
    : rightToLeft_(writing.rightToLeft) {
    const text::Spelling& spelling = fillIn.spelling;
    const auto isLetter = [&spelling](std::size_t index) {
        return index < spelling.size() && spelling[index].key;
    };
    std::size_t wordStart = 0;
    for (std::size_t index = 0; index < spelling.size(); ++index) {
        const std::u32string& face = spelling[index].face;
        const bool endsWord = isLetter(index - 1) && !isLetter(index + 1);
        const qreal advance = isLetter(index) ? 1 : 0.45;
        boxes_.push_back(
            {fillIn.shown[index] ? toQString(writing.shown(face, endsWord)).trimmed() : QString(),
             isLetter(index), advance});
        length_ += advance;
        if (face != U" ") {
            boxes_[wordStart].keptTogether += advance;
            longestWord_ = std::max(longestWord_, boxes_[wordStart].keptTogether);
        }
        wordStart = face == U" " || face == U"-" ? index + 1 : wordStart;
    }
}

std::optional<qreal> LetterBoxes::pitchIn(qreal width, qreal wanted) const {
    const qreal least = std::max(leastPitch, wanted * 0.75);
    for (const qreal length : {length_, longestWord_}) {
        if (length * least <= width) {
            return std::min(wanted, width / length);
        }
    }
    return std::nullopt;
}

std::vector<QRectF> LetterBoxes::places(qreal width) const {
    std::vector<QRectF> places;
    QPointF next;
    for (const Box& box : boxes_) {
        const qreal needed = box.isLetter ? std::max(box.advance, box.keptTogether) : box.keptTogether;
        if (needed > 0 && next.x() > 0 && next.x() + needed > width + roundingError) {
            next = {0, next.y() + boxHeight + betweenLines};
        }
        places.emplace_back(next, QSizeF(box.advance - betweenBoxes, boxHeight));
        next.rx() += box.advance;
    }
    return places;
}

QSizeF LetterBoxes::size(qreal pitch, qreal width) const {
    if (length_ <= width / pitch + roundingError) {
        return QSizeF(length_ - betweenBoxes, boxHeight) * pitch;
    }
    return {width, places(width / pitch).back().bottom() * pitch};
}

void LetterBoxes::paint(Canvas& canvas, const QRectF& area, qreal pitch) const {
    const QTransform toPaper(rightToLeft_ ? -pitch : pitch, 0, 0, pitch,
                             rightToLeft_ ? area.right() : area.left(), area.top());
    auto box = boxes_.begin();
    for (const QRectF& each : places(area.width() / pitch)) {
        const QRectF place = toPaper.mapRect(each);
        if (box->isLetter) {
            canvas.box(place, pitch * 0.13, Qt::white, Qt::black, thinLine);
        }
        if (!box->shown.isEmpty()) {
            writeLetter(canvas, place, box->shown, pitch * 0.68);
        }
        ++box;
    }
}

} // namespace guesswork::ui::paper
