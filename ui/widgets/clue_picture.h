#pragma once

#include "core/hangman/clue.h"
#include "core/image.h"

#include <QImage>

namespace guesswork::ui {

class Canvas;

QImage decoded(const Image& image);

/// A clue as it is shown: what is drawn large, and what is left to read. It may be used from any thread.
class CluePicture {
public:
    CluePicture() = default;
    CluePicture(std::string_view clue, const Image& image);
    /// It has its text and takes its room, but paints nothing. That spares loading a font or an image
    /// plug-in.
    static CluePicture standIn(std::string_view clue, const Image& image);
    [[nodiscard]] bool isStandIn() const { return isStandIn_; }

    [[nodiscard]] bool isEmpty() const { return pixels_.isNull() && number_.isEmpty() && !isStandIn_; }
    [[nodiscard]] const QString& text() const { return text_; }
    /// As large as fits in `rect`.
    void paint(Canvas& canvas, const QRectF& rect) const;

private:
    QImage pixels_;
    QString number_;
    QString text_;
    bool isStandIn_ = false;
};

} // namespace guesswork::ui
