#include "ui/paper/certificate.h"

#include "core/play/stars.h"
#include "ui/guide/guide.h"
#include "ui/puzzles/puzzle_text.h"
#include "ui/trail/chest_art.h"
#include "ui/trail/lands/land.h"
#include "ui/trail/trail_text.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/window_language.h"

#include <QLocale>

namespace guesswork::ui::paper {
namespace {

struct Skill {
    QString name;
    int stars;
};

struct CertificateWords {
    QString title;
    QString subtitle;
    QString name;
    QString deed;
    QString stars;
    QString learnt;
    std::vector<Skill> skills;
    QString date;
    QString signature;
};

void drawGoldStar(Canvas& canvas, const QPointF& centre, qreal radius) {
    Sketch(canvas, centre, radius).solid(starAt({0, 0.08}, 1), 0xFFD43B, 0xB87800, 0.1);
}

void drawSummitPicture(Canvas& canvas, const QRectF& area) {
    constexpr qreal shown = 860; // Of the stage's width.
    const scenery::Land land = scenery::summit();
    const qreal scale = area.width() / shown;
    QPainterPath frame;
    frame.addRoundedRect(area, 30, 30);
    const Sketch page(canvas, {}, 1);
    canvas.setClipPath(frame, Qt::IntersectClip);
    const Sketch on(page, area.topLeft() - QPointF(110, 10) * scale, scale);
    land.draw(on, land);
    drawChest(on, {552, 236}, 0.9, 1);
    paintGuide(canvas, {300, 66, 190, 190}, {.mood = Guide::Mood::Glad});
}

void drawSkills(Canvas& canvas, QRectF area, const std::vector<Skill>& skills) {
    const qreal tall = area.height() / static_cast<qreal>(skills.size());
    for (const Skill& skill : skills) {
        QRectF row = takeTop(area, tall);
        canvas.icon(squareAt(takeLeft(row, 60, 20).center(), 40), Icon::Tick, QColor(0x17824A));
        write(canvas, takeRight(row, 70), QString::number(skill.stars), 48, QFont::Normal, Qt::AlignRight);
        drawGoldStar(canvas, takeRight(row, 60).center(), 25);
        write(canvas, row, skill.name, 48);
    }
}

void drawCertificate(Canvas& canvas, const QRectF& page, const CertificateWords& words) {
    const auto middle = [&canvas](const QRectF& rect, const QString& text, qreal size, QFont::Weight weight) {
        write(canvas, rect, text, size, weight, Qt::AlignHCenter);
    };
    canvas.box(page, 60, Qt::transparent, QColor(0xE9A825), 16);
    canvas.box(inset(page, 30), 40, Qt::transparent, QColor(0xE9A825), 5);
    QRectF area = inset(page, 70);
    drawSummitPicture(canvas, takeTop(area, area.height() * 0.3, 30));
    area.adjust(50, 0, -50, -20);
    middle(takeTop(area, 190), words.title, 150, QFont::Bold);
    middle(takeTop(area, 80, 30), words.subtitle, 56, QFont::Normal);
    const QRectF name = takeTop(area, 180, 20).adjusted(130, 0, -130, 0);
    middle(name, words.name, 124, QFont::Bold);
    drawRule(canvas, name.bottomLeft(), name.bottomRight());
    for (const qreal x : {name.left() - 75, name.right() + 75}) {
        drawGoldStar(canvas, {x, name.center().y() + 10}, 55);
    }
    middle(takeTop(area, 90), words.deed, 52, QFont::Normal);
    middle(takeTop(area, 90, 40), words.stars, 58, QFont::Bold);

    QRectF foot = takeBottom(area, 110, 30);
    write(canvas, takeLeft(foot, foot.width() / 2), words.date, 48);
    write(canvas, foot, words.signature, 48, QFont::Normal, Qt::AlignRight);
    area = centred(area, {1000, area.height()});
    write(canvas, takeTop(area, 90), words.learnt, 52, QFont::Bold);
    drawSkills(canvas, area, words.skills);
}

} // namespace

Document Certificate::of(const QString& name, const Progress& progress, QDate date, Paper paper) {
    CertificateWords words{tr("Certificate"),
                           //: Above a child's name, on a certificate
                           tr("for the code cracker"),
                           name.simplified(),
                           tr("Seven lands crossed, and all %1 codes cracked!").arg(proof::courseLength),
                           TrailText::stars(starsOfCourse(progress), proof::courseLength * mostStars),
                           tr("What I can do now"),
                           {},
                           QLocale().toString(date, QLocale::LongFormat),
                           tr("Well done! Your friend Pip")};
    words.skills.reserve(proof::chapters.size());
    for (int chapter = 0; chapter < std::ssize(proof::chapters); ++chapter) {
        words.skills.push_back({PuzzleText::chapterName(chapter), starsOfChapter(progress, chapter)});
    }
    Document document(paper, {QStringLiteral("Guesswork"), {}}, windowLanguage());
    document.addWholePage(words.title, {0, [words](Canvas& canvas, const QRectF& page) {
                                            drawCertificate(canvas, page, words);
                                        }});
    return document;
}

} // namespace guesswork::ui::paper
