#include "tests/support/window/likeness.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

namespace guesswork::test {
namespace {

bool differVisibly(QRgb one, QRgb other) {
    constexpr int unseen = 12;
    return std::max({std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                     std::abs(qBlue(one) - qBlue(other))}) > unseen;
}

} // namespace

int differingPixels(const QImage& one, const QImage& other) {
    if (one.size() != other.size()) {
        return std::max(one.width() * one.height(), other.width() * other.height());
    }
    const QImage first = one.convertToFormat(QImage::Format_RGB32);
    const QImage second = other.convertToFormat(QImage::Format_RGB32);
    int differing = 0;
    for (int y = 0; y < first.height(); ++y) {
        if (std::memcmp(first.constScanLine(y), second.constScanLine(y), first.bytesPerLine()) == 0) {
            continue;
        }
        for (int x = 0; x < first.width(); ++x) {
            differing += differVisibly(first.pixel(x, y), second.pixel(x, y)) ? 1 : 0;
        }
    }
    return differing;
}

} // namespace guesswork::test
