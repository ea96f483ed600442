#pragma once

#include "core/words/tasks/fill_in.h"
#include "ui/paper/parts.h"

namespace guesswork::ui::paper {

/// A box for each letter of a word, with those that are given. `pitch` is from one box to the next.
class LetterBoxes {
public:
    /// The smallest in which a child can write.
    static constexpr qreal leastPitch = 76;

    LetterBoxes(const words::FillIn& fillIn, const text::Writing& writing);

    /// `wanted`, or a little less, if that keeps each word on one line of `width`.
    [[nodiscard]] std::optional<qreal> pitchIn(qreal width, qreal wanted) const;
    [[nodiscard]] QSizeF size(qreal pitch, qreal width) const;
    /// Lines break between words, or inside a word that is longer than a line.
    void paint(Canvas& canvas, const QRectF& area, qreal pitch) const;

private:
    struct Box {
        QString shown;
        bool isLetter;
        qreal advance;          ///< In pitches.
        qreal keptTogether = 0; ///< The length of the word that starts here.
    };

    /// In pitches.
    [[nodiscard]] std::vector<QRectF> places(qreal width) const;

    std::vector<Box> boxes_;
    qreal length_ = 0;
    qreal longestWord_ = 0;
    bool rightToLeft_;
};

} // namespace guesswork::ui::paper
