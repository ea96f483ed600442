#include "ui/web/web_art.h"

#include "ui/hangman/flower_shape.h"
#include "ui/hangman/gallows_art.h"
#include "ui/hangman/meadow_art.h"
#include "ui/pegs/symbol_art.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"
#include "ui/widgets/strings.h"

#include <QFontInfo>
#include <QFontMetricsF>

namespace guesswork::ui {
namespace {

QString variablesOf(const Theme& theme) {
    const std::initializer_list<std::pair<const char*, QColor>> colours{
        {"page", theme.page},         {"card", theme.card},
        {"key", theme.key},           {"hollow", theme.hollow},
        {"line", theme.line},         {"ink", theme.ink},
        {"softInk", theme.softInk},   {"accent", theme.accent},
        {"onAccent", theme.onAccent}, {"accentTint", theme.accentTint},
        {"good", theme.good},         {"goodTint", theme.goodTint},
        {"bad", theme.bad},           {"badTint", theme.badTint},
        {"caution", theme.caution},   {"gold", theme.gold},
        {"goldTint", theme.goldTint}, {"cover", theme.cover},
        {"onCover", theme.onCover},   {"markTray", theme.markTray},
        {"wood", theme.wood},         {"rope", theme.rope},
        {"grass", theme.grass},       {"sky", theme.sky}};
    QString css;
    for (const auto& [name, colour] : colours) {
        css += QStringLiteral("--%1:%2;").arg(QLatin1String(name), colour.name());
    }
    return QStringLiteral(":root{%1}").arg(css);
}

/// To a tenth of a unit.
QString svgPathOf(const QPainterPath& path) {
    QString written;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element point = path.elementAt(index);
        written += QStringLiteral("MLC ").at(point.type) + QString::number(qRound(point.x * 10) / 10.0) +
                   u' ' + QString::number(qRound(point.y * 10) / 10.0);
    }
    return written;
}

class StagedScene {
public:
    explicit StagedScene(int misses) : lost_(misses), won_(misses + 1) {}

    void addMeadow();
    void addFlower();
    void addGallows();
    [[nodiscard]] const QJsonArray& shapes() const { return shapes_; }

private:
    [[nodiscard]] static QJsonArray stages(int first, int last);
    void add(const QPainterPath& path, const char* paint, qreal width, const QJsonArray& shownAt);
    void addPetal(const QTransform& place, const QJsonArray& shownAt);
    /// It grows sadder with each miss.
    void addFace(const QPointF& centre, qreal radius, const char* paint, int first, int last);

    int lost_;
    int won_;
    QJsonArray shapes_;
};

QJsonArray StagedScene::stages(int first, int last) {
    QJsonArray all;
    for (int stage = first; stage <= last; ++stage) {
        all << stage;
    }
    return all;
}

void StagedScene::add(const QPainterPath& path, const char* paint, qreal width, const QJsonArray& shownAt) {
    shapes_ << QJsonObject{{QStringLiteral("path"), svgPathOf(path)},
                           {QStringLiteral("paint"), QLatin1String(paint)},
                           {QStringLiteral("width"), width},
                           {QStringLiteral("stages"), shownAt}};
}

void StagedScene::addMeadow() {
    for (const QPointF& at : {QPointF(100, 24), QPointF(-1, 46)}) {
        for (const QPainterPath& puff :
             {circle(at, 6), circle(at + QPointF(-6, 2), 4), circle(at + QPointF(6, 2.5), 3.5)}) {
            add(puff, "cloud", 0, stages(0, won_));
        }
    }
    QPainterPath hill;
    hill.addEllipse(QRectF(-1.5 * pictureSide, ground - 1, 4 * pictureSide, 70));
    add(hill, "grass", 0, stages(0, won_));
}

void StagedScene::addFace(const QPointF& centre, qreal radius, const char* paint, int first, int last) {
    add(circle(centre, radius), paint, 2, stages(first, last));
    for (const QRectF& eye : featuresOf(centre, radius, 0).eyes) {
        add(circle(eye.center(), eye.width() / 2), "eye", 0, stages(first, last));
    }
    for (int stage = first; stage <= last; ++stage) {
        const qreal smile = stage == won_ ? 1.1 : 0.8 - 1.4 * stage / lost_;
        add(featuresOf(centre, radius, smile).mouth, "mouth", radius / 7.5, {stage});
    }
}

void StagedScene::addPetal(const QTransform& place, const QJsonArray& shownAt) {
    const QPainterPath petal = flower::petal(lost_);
    add(place.map(petal), "petal", 0.9, shownAt);
    add(place.map(QTransform::fromScale(0.52, 0.72).map(petal)), "blush", 0, shownAt);
}

void StagedScene::addFlower() {
    for (const flower::Leaf& leaf : flower::leaves(0.4)) {
        add(leaf.blade, "leaf", 0.9, stages(0, won_));
        add(leaf.vein, "stem", 0.9, stages(0, won_));
    }
    add(flower::stem(), "stem", 3.2, stages(0, won_));
    for (int index = lost_ - 1; index >= 0; --index) {
        addPetal(QTransform::fromTranslate(flower::centre.x(), flower::centre.y())
                     .rotate(flower::petalAngle(index, lost_)),
                 stages(0, index) << won_);
        const qreal side = index % 2 == 0 ? -1 : 1;
        const int fromStem = index / 2;
        addPetal(
            QTransform::fromTranslate(flower::centre.x() + side * (3 + fromStem * 70.0 / lost_), ground + 4)
                .scale(0.46, 0.2)
                .rotate(side * 90),
            stages(index + 1, lost_));
    }
    addFace(flower::centre, flower::faceRadius - 0.5, "face.rimmed", 0, won_);
}

void StagedScene::addGallows() {
    using hangman::Stroke;
    for (const Beam& beam : gallowsBeams()) {
        add(beam.path, "wood", beam.width, stages(0, won_));
    }
    const QPointF toGround(0, ground - 78);
    for (int index = 0; index < hangman::strokeCount; ++index) {
        const auto stroke = static_cast<Stroke>(index);
        const QPainterPath path = hangingPath(stroke);
        int first = 0;
        while (hangman::strokesAfter(first, lost_) <= index) {
            ++first;
        }
        if (stroke == Stroke::Rope) {
            add(path, "rope", 1.6, stages(first, lost_));
        } else if (const QRectF head = path.boundingRect(); stroke == Stroke::Head) {
            addFace(head.center(), head.width() / 2, "face.figure", first, lost_);
            addFace(head.center() + toGround, head.width() / 2, "face.figure", won_, won_);
        } else {
            add(path, "figure", 2.1, stages(first, lost_));
            add(path.translated(toGround), "figure", 2.1, {won_});
        }
    }
}

} // namespace

QString webColours() {
    QString css = variablesOf(lightTheme()) +
                  QStringLiteral("\n@media (prefers-color-scheme:dark){%1}\n").arg(variablesOf(darkTheme()));
    for (int symbol = 0; symbol < memo::symbolsRange.most; ++symbol) {
        const PegColours colours = coloursOf(static_cast<memo::Symbol>(symbol));
        css += QStringLiteral(".colour%1{--body:%2;--letter:%3}\n")
                   .arg(QString::number(symbol), QColor(colours.body).name(), QColor(colours.letter).name());
    }
    return css;
}

QJsonArray webScene(bool flower, int misses) {
    StagedScene scene(misses);
    scene.addMeadow();
    if (flower) {
        scene.addFlower();
    } else {
        scene.addGallows();
    }
    return scene.shapes();
}

QJsonObject webOutlines(const std::set<std::string>& faces) {
    QJsonObject outlines;
    for (const std::string& each : faces) {
        const QString face = toQString(each);
        QFont font = schoolFont(QFont(), face);
        font.setPixelSize(100);
        font.setWeight(QFont::Bold);
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setStyleStrategy(QFont::NoFontMerging);
        const QFontMetricsF metrics(font);
        // Other scripts are left to the device, which knows how to shape them.
        if (QFontInfo(font).family() == u"Andika" &&
            std::ranges::all_of(face, [&metrics](QChar letter) { return metrics.inFont(letter); })) {
            const qreal width = metrics.horizontalAdvance(face);
            QPainterPath path;
            path.addText(-width / 2, 0, font, face);
            outlines[face] =
                QJsonObject{{QStringLiteral("path"), svgPathOf(path)}, {QStringLiteral("width"), width}};
        }
    }
    return outlines;
}

} // namespace guesswork::ui
