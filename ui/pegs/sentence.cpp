#include "ui/pegs/sentence.h"

#include "ui/painting/canvas.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_language.h"

#include <QRegularExpression>

namespace guesswork::ui {
namespace {

constexpr qreal pegSize = 1.4; // These are in sizes of the text.
constexpr qreal pegPitch = 1.5;
constexpr qreal linePitch = 1.48;

std::optional<memo::Symbol> symbolOf(QChar character) {
    const int symbol = character.unicode() - static_cast<int>(proof::firstSymbolCharacter);
    return symbol >= 0 && symbol < memo::symbolsRange.most ? std::optional(static_cast<memo::Symbol>(symbol))
                                                           : std::nullopt;
}

/// A peg, or a run of text without one.
struct Piece {
    QString text;
    QFont font;
    QRectF place;
};

/// Lays out words from the left, line by line.
class Flow {
public:
    Flow(qreal width, qreal size) : width_(width), size_(size) {}

    void addParagraph(const QString& text, const QFont& font) {
        static const QRegularExpression betweenWords(
            QStringLiteral(" (?!\\d)")); // "Row 1" stays on one line.
        for (const QString& word : text.split(betweenWords, Qt::SkipEmptyParts)) {
            addWord(word, font);
            pen_.rx() += size_ * 0.28;
        }
        pen_ = {0, bounds.bottom() + size_ * 0.2};
    }

    std::vector<Piece> pieces;
    QRectF bounds;

private:
    void addWord(const QString& word, const QFont& font) {
        std::vector<Piece> parts;
        for (const QChar character : word) {
            if (parts.empty() || symbolOf(character) || symbolOf(parts.back().text.front())) {
                parts.push_back({{}, font, {}});
            }
            parts.back().text += character;
        }
        qreal wide = 0;
        for (Piece& part : parts) {
            part.place = {wide, 0,
                          symbolOf(part.text.front()) ? size_ * pegPitch : textWidth(font, part.text),
                          size_ * linePitch};
            wide = part.place.right();
        }
        if (pen_.x() > 0 && pen_.x() + wide > width_) {
            pen_ = {0, pen_.y() + size_ * linePitch};
        }
        for (Piece& part : parts) {
            part.place.translate(pen_);
            bounds |= part.place;
            pieces.push_back(part);
        }
        pen_.rx() += wide;
    }

    qreal width_;
    qreal size_;
    QPointF pen_;
};

} // namespace

QString pegText(memo::Symbol symbol) {
    return toQString(proof::symbolCharacter(symbol));
}

QString pegText(const memo::Code& code) {
    QString text;
    for (const memo::Symbol symbol : code) {
        text += pegText(symbol);
    }
    return text;
}

QString withNames(const QString& sentence, const memo::Rules& rules) {
    QString spoken;
    bool followsPeg = false;
    for (const QChar character : sentence) {
        const auto symbol = symbolOf(character);
        if (std::exchange(followsPeg, symbol.has_value()) && symbol) {
            spoken += u' ';
        }
        spoken += symbol ? PegText::name(*symbol, rules) : QString(character);
    }
    return spoken;
}

QString withLetters(const QString& sentence, const memo::Rules& rules) {
    return toQString(proof::spellSymbols(sentence.toStdString(), [&rules](memo::Symbol symbol) {
        return letterOf(symbol, rules).toStdString();
    }));
}

proof::Wording wordingFor(const memo::Rules& rules) {
    return {windowLanguage(), rules};
}

void drawSentence(Canvas& canvas, const QRectF& rect, const QString& text, const QString& ending,
                  const memo::Rules& rules, const TextStyle& style) {
    constexpr qreal smallest = 6;
    const auto layOut = [&](qreal size) {
        Flow flow(rect.width(), size);
        for (const QString& paragraph : text.split(u'\n', Qt::SkipEmptyParts)) {
            flow.addParagraph(paragraph, sizedFont(canvas.font(), size, style.weight));
        }
        flow.addParagraph(ending, sizedFont(canvas.font(), size, QFont::Bold));
        return flow;
    };
    qreal size = std::round(canvas.display.presenting ? std::max(style.size, canvas.em) : style.size);
    Flow flow = layOut(size);
    while (size > smallest &&
           (flow.bounds.height() > rect.height() + 1 || flow.bounds.width() > rect.width() + 1)) {
        flow = layOut(--size);
    }
    const qreal above = (style.flags & Qt::AlignTop) != 0 ? 0 : (rect.height() - flow.bounds.height()) / 2;
    for (const Piece& piece : flow.pieces) {
        const QRectF place = piece.place.translated(rect.topLeft() + QPointF(0, above));
        if (const auto symbol = symbolOf(piece.text.front())) {
            drawSymbol(canvas, squareAt(place.center(), size * pegSize).toRect(), *symbol, rules);
        } else {
            canvas.setFont(piece.font);
            canvas.setPen(style.colour);
            canvas.drawText(place, Qt::AlignLeft | Qt::AlignVCenter | Qt::TextDontClip, piece.text);
        }
    }
}

Sentence::Sentence(const char* name, qreal size, QWidget* parent) : QLabel(parent), size_(size) {
    setObjectName(QLatin1String(name));
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_Resized); // Stops show() from measuring the text; the parent sets the geometry.
}

void Sentence::say(const QString& text, const QString& ending, const memo::Rules& rules) {
    text_ = text;
    ending_ = ending;
    rules_ = rules;
    setText(withNames((text + u' ' + ending).trimmed(), rules));
}

void Sentence::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    drawSentence(canvas, rect(), text_, ending_, rules_,
                 {size_ * canvas.em, canvas.theme.ink, QFont::Normal});
}

} // namespace guesswork::ui
