#include "ui/paper/word_bank.h"

#include "core/text/unicode.h"
#include "ui/widgets/clue_picture.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui::paper {
namespace {

constexpr qreal betweenBankWords = 36;

struct BankWord {
    QString text;
    QImage picture;
};

/// Small and on white, which a PDF takes in far more quickly. Null if the word has no picture.
QImage smallPictureOf(const words::FillIn& word) {
    constexpr int side = 150;
    const CluePicture picture(word.clue, word.image);
    if (picture.isEmpty()) {
        return {};
    }
    QImage pixels(side, side, QImage::Format_RGB32);
    pixels.fill(Qt::white);
    Canvas canvas(&pixels, inkOnly(), bodyText);
    canvas.setFont(typeface());
    picture.paint(canvas, pixels.rect());
    canvas.end();
    return pixels;
}

/// Among small letters a name keeps its capital.
QString inLettersOf(const words::FillIn& word, const text::Writing& writing) {
    std::u32string capitals;
    for (const text::Glyph& glyph : word.spelling) {
        capitals += glyph.face;
    }
    const bool isAllCapitals = text::toUtf8(capitals) == word.word;
    return writing.lowerCase ? (isAllCapitals ? toQString(word.word).toLower() : toQString(word.word))
                             : QString::fromStdU32String(capitals);
}

/// As many as fit, but no more than it takes for that number of rows.
int bankColumns(int words, qreal widest, qreal width) {
    constexpr int most = 6;
    const int fitting =
        std::clamp(static_cast<int>((width + betweenBankWords) / (widest + betweenBankWords)), 1, most);
    const int rows = (words + fitting - 1) / fitting;
    return (words + rows - 1) / rows;
}

} // namespace

Part wordBank(std::vector<words::FillIn> words, const text::Writing& writing, BankLook look, qreal textSize,
              const QSizeF& room) {
    std::ranges::sort(words, text::sortsBefore, &words::FillIn::word);
    std::vector<BankWord> bank;
    qreal widest = 0;
    for (const words::FillIn& word : words) {
        bank.push_back(
            {inLettersOf(word, writing), look == BankLook::WithPictures ? smallPictureOf(word) : QImage()});
        widest = std::max(widest, widthOf(bank.back().text, textSize));
    }
    const qreal padding = look == BankLook::Plain ? 14 : cardPadding;
    const QSizeF inside = room - 2 * QSizeF(cardPadding, padding);
    const qreal leastSign = std::array{0.0, textSize * 0.8, 124.0}.at(static_cast<int>(look));
    const qreal afterSign = leastSign > 0 ? 18 : 0;
    const qreal leastRow = std::max(leastSign + 12, textSize * (look == BankLook::Plain ? 1.35 : 1.6));
    const int count = static_cast<int>(bank.size());
    int columns = bankColumns(count, leastSign + afterSign + widest, inside.width());
    const auto rowsIn = [count](int across) { return (count + across - 1) / across; };
    while (columns > 4 && rowsIn(columns - 1) * leastRow <= inside.height()) {
        --columns;
    }
    const int rows = rowsIn(columns);
    const qreal rowHeight = std::clamp(inside.height() / rows, leastRow, leastRow * 1.6);
    const qreal step = (inside.width() + betweenBankWords) / columns;
    const qreal sign =
        look == BankLook::WithPictures
            ? std::max(leastSign, std::min(rowHeight - 12, step - betweenBankWords - afterSign - widest))
            : leastSign;
    const bool rightToLeft = writing.rightToLeft;
    const auto paintWord = [=](Canvas& canvas, QRectF cell, const BankWord& word) {
        if (look == BankLook::Plain) {
            write(canvas, cell, word.text, textSize, QFont::Normal, Qt::AlignHCenter);
            return;
        }
        const QRectF square =
            squareIn(rightToLeft ? takeRight(cell, sign, afterSign) : takeLeft(cell, sign, afterSign));
        if (word.picture.isNull()) {
            canvas.box(squareAt(square.center(), textSize * 0.8), 6, Qt::white, Qt::black, thinLine);
        } else {
            canvas.setRenderHint(QPainter::SmoothPixmapTransform);
            canvas.drawImage(square, word.picture);
        }
        write(canvas, cell, word.text, textSize, QFont::Normal, rightToLeft ? Qt::AlignRight : Qt::AlignLeft);
    };
    return {rows * rowHeight + 2 * padding, [=](Canvas& canvas, const QRectF& rect) {
                canvas.box(rect, cardPadding, Qt::white, Qt::black, thickLine);
                for (int index = 0; index < count; ++index) {
                    const int column = rightToLeft ? columns - 1 - index % columns : index % columns;
                    const int row = index / columns;
                    paintWord(canvas,
                              {rect.left() + cardPadding + step * column,
                               rect.top() + padding + rowHeight * row, step - betweenBankWords, rowHeight},
                              bank[index]);
                }
            }};
}

} // namespace guesswork::ui::paper
