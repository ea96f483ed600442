#pragma once

#include <QImage>

namespace guesswork::test {

/// The pixels in which two pictures differ so that it shows: all of them, if their sizes differ.
///
/// Pictures with text cannot be compared exactly. Qt moves a large letter by some hundredths of a pixel,
/// according to the glyph that it last rendered in any window, which shades its edges by about 5 of 255.
int differingPixels(const QImage& one, const QImage& other);

inline bool looksTheSame(const QImage& one, const QImage& other) {
    return differingPixels(one, other) == 0;
}

} // namespace guesswork::test
