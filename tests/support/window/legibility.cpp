#include "tests/support/window/legibility.h"

#include <QPaintEngine>
#include <QWidget>

#include <cmath>
#include <map>

namespace guesswork::test {
namespace {

struct Run {
    QString text;
    QFont font;
    QColor ink;
    QRect box;
    QRect clip;
};

/// Paints nothing, and notes each text that it is given.
class TextRecorder : public QPaintEngine, public QPaintDevice {
public:
    explicit TextRecorder(const QImage& like) : QPaintEngine(AllFeatures), like_(like) {}

    QList<Run> runs;

    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }
    [[nodiscard]] Type type() const override { return User; }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        const qreal tall = QFontMetricsF(item.font()).capHeight();
        const QRectF box(baseline - QPointF(0, tall), QSizeF(item.width(), tall));
        QColor ink = painter()->pen().color();
        ink.setAlphaF(ink.alphaF() * static_cast<float>(painter()->opacity()));
        if (!item.text().trimmed().isEmpty()) {
            const auto onDevice = [this](const QRectF& rect) {
                return painter()->deviceTransform().mapRect(rect).toAlignedRect();
            };
            runs << Run{item.text(), item.font(), ink, onDevice(box),
                        painter()->hasClipping() ? onDevice(painter()->clipBoundingRect()) & like_.rect()
                                                 : like_.rect()};
        }
    }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth: return like_.width();
        case PdmHeight: return like_.height();
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return qRound(devicePixelRatioFScale());
        case PdmDepth: return like_.depth();
        default: return like_.logicalDpiX();
        }
    }

private:
    QImage like_;
};

double luminance(const QColor& colour) {
    const auto linear = [](double value) {
        return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
           0.0722 * linear(colour.blueF());
}

double contrastOf(const Run& run, const QImage& image) {
    std::map<QRgb, int> counts;
    const QRect box = run.box & image.rect();
    for (int y = box.top(); y <= box.bottom(); ++y) {
        for (int x = box.left(); x <= box.right(); ++x) {
            counts[image.pixel(x, y)] += image.pixel(x, y) == run.ink.rgb() ? 0 : 1;
        }
    }
    if (counts.size() <= 1) { // Whatever Qt was asked to draw, nothing came of it.
        return 1;
    }
    const double ground =
        luminance(std::ranges::max_element(counts, {}, &std::pair<const QRgb, int>::second)->first);
    const double ink = ground + (luminance(run.ink) - ground) * run.ink.alphaF();
    return (std::max(ink, ground) + 0.05) / (std::min(ink, ground) + 0.05);
}

} // namespace

QList<PaintedText> paintedTexts(QWidget& window) {
    const QImage image = window.grab().toImage();
    TextRecorder recorder(image);
    window.render(static_cast<QPaintDevice*>(&recorder));
    QList<PaintedText> texts;
    for (const Run& run : std::as_const(recorder.runs)) {
        texts << PaintedText{run.text, QFontInfo(run.font).pixelSize(), QFontMetricsF(run.font).capHeight(),
                             contrastOf(run, image)};
    }
    return texts;
}

QList<WidgetText> textsOf(QWidget& widget) {
    TextRecorder recorder(QImage(widget.size(), QImage::Format_RGB32));
    widget.render(static_cast<QPaintDevice*>(&recorder), {}, {}, {});
    QList<WidgetText> texts;
    for (const Run& run : std::as_const(recorder.runs)) {
        constexpr int slack = 2; // A glyph's advance is a little wider than its ink.
        texts << WidgetText{run.text, run.box.left() < run.clip.left() - slack ||
                                          run.box.right() > run.clip.right() + slack};
    }
    return texts;
}

QStringList illegibleTexts(QWidget& window, int leastSize) {
    const QList<PaintedText> texts = paintedTexts(window);
    QStringList faults;
    if (texts.isEmpty()) {
        faults << QStringLiteral("no text was seen");
    }
    for (const PaintedText& each : texts) {
        if (each.size < leastSize || each.contrast < 7) {
            faults << QStringLiteral("%1 (%2 px, %3:1)")
                          .arg(each.text)
                          .arg(each.size)
                          .arg(each.contrast, 0, 'f', 1);
        }
    }
    return faults;
}

} // namespace guesswork::test
