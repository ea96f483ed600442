#include "ui/paper/document.h"

#include "ui/paper/sheet_language.h"
#include "ui/paper/sheet_text.h"
#include "ui/widgets/panel.h"

#include <QLocale>

namespace guesswork::ui::paper {
namespace {

constexpr qreal pageMargin = 150;
constexpr qreal footHeight = 40;

} // namespace

Document::Document(Paper paper, Footnotes footnotes, std::string language)
    : paper_(paper), footnotes_(std::move(footnotes)), language_(std::move(language)) {}

QPageSize Document::pageSize() const {
    return {paper_ == Paper::A4 ? QPageSize::A4 : QPageSize::Letter};
}

QSizeF Document::size() const {
    return pageSize().size(QPageSize::Millimeter) * 10;
}

QRectF Document::withinMargins() const {
    return inset(QRectF({}, size()), pageMargin);
}

qreal Document::columnWidth(int columns) const {
    return paper::columnWidth(withinMargins().width(), columns);
}

QString Document::pageName(int page, int pages) {
    return tr("Page %1 of %2").arg(page + 1).arg(pages);
}

Part Document::nameAndDate() {
    //: On a worksheet, before the line on which a pupil writes their name
    const QString name = tr("Name:");
    return {80, [name, date = tr("Date:")](Canvas& canvas, QRectF area) {
                const auto field = [&canvas](QRectF place, const QString& label) {
                    write(canvas, takeLeft(place, widthOf(label), 16), label);
                    drawRule(canvas, place.bottomLeft(), place.bottomRight());
                };
                takeTop(area, 24);
                takeBottom(area, 10);
                field(takeLeft(area, area.width() * 0.64, 50), name);
                field(area, date);
            }};
}

Part Document::headOf(const Section& section) const {
    constexpr qreal titleSize = 76;
    constexpr qreal leastBetween = 60;
    const qreal titleWidth = std::min(widthOf(section.title, titleSize, QFont::Bold), columnWidth() * 0.6);
    // A list's name may be of any length.
    const QString subtitle =
        QFontMetricsF(typeface(smallText, QFont::Normal, section.subtitle))
            .elidedText(section.subtitle, Qt::ElideMiddle, columnWidth() - titleWidth - leastBetween);
    const Part banner{104, [=, title = section.title](Canvas& canvas, QRectF area) {
                          drawRule(canvas, area.bottomLeft(), area.bottomRight(), thickLine);
                          takeBottom(area, 14);
                          write(canvas, takeLeft(area, titleWidth, leastBetween), title, titleSize,
                                QFont::Bold);
                          takeTop(area, 26);
                          write(canvas, area, subtitle, bodyText, QFont::Normal, Qt::AlignRight);
                      }};
    return stacked({banner, section.isForPupils ? nameAndDate() : Part(), section.instructions}, 20);
}

void Document::add(const Section& section, const LayOut& layOut) {
    if (pages_.empty()) {
        title_ = section.title;
    }
    const Part head = headOf(section);
    QRectF room = withinMargins();
    takeBottom(room, footHeight, gutter / 2);
    const Placed placedHead{takeTop(room, head.height, 30), head};
    for (Page& page : layOut(room)) {
        page.insert(page.begin(), placedHead);
        pages_.push_back({std::move(page), section.isForPupils});
    }
}

void Document::addWholePage(const QString& title, const Part& part) {
    if (pages_.empty()) {
        title_ = title;
    }
    pages_.push_back({{{withinMargins().adjusted(0, 0, 0, -footHeight - gutter / 2), part}}, true});
}

Document Document::only(Pages wanted) const {
    Document part = *this;
    std::erase_if(part.pages_, [wanted](const Leaf& page) {
        return wanted == (page.isForPupils ? Pages::Key : Pages::Sheet);
    });
    if (wanted == Pages::Key) {
        const InLanguage own(language_);
        part.title_ = SheetText::dotted({SheetText::answerKey(), title_});
    }
    return part;
}

QRectF Document::fittedInto(const QRectF& room) const {
    return centred(room, size().scaled(room.size(), Qt::KeepAspectRatio));
}

void Document::paint(Canvas& canvas, int page, const QRectF& room) const {
    const QRectF sheet = fittedInto(room);
    const qreal scale = sheet.width() / size().width();
    const InLanguage own(language_);
    const Leaf& leaf = pages_.at(page);
    canvas.save();
    canvas.translate(sheet.topLeft());
    canvas.scale(scale, scale);
    canvas.setFont(typeface());
    for (const Placed& placed : leaf.parts) {
        placed.part.paint(canvas, placed.rect);
    }
    QRectF area = withinMargins();
    QRectF foot = takeBottom(area, footHeight);
    write(canvas, takeLeft(foot, foot.width() * 0.6),
          leaf.isForPupils ? footnotes_.forPupils : footnotes_.forKey, smallText);
    // The sheet and the key are numbered apart, since they are handed out apart.
    const auto alike = static_cast<int>(std::ranges::count(pages_, leaf.isForPupils, &Leaf::isForPupils));
    if (alike > 1) {
        write(canvas, foot, pageName(leaf.isForPupils ? page : page - (pageCount() - alike), alike),
              smallText, QFont::Normal, Qt::AlignRight);
    }
    canvas.restore();
}

Paper usualPaper() {
    constexpr std::array usingLetter{QLocale::Belize,       QLocale::Canada,      QLocale::Chile,
                                     QLocale::Colombia,     QLocale::CostaRica,   QLocale::ElSalvador,
                                     QLocale::Guatemala,    QLocale::Mexico,      QLocale::Nicaragua,
                                     QLocale::Panama,       QLocale::Philippines, QLocale::PuertoRico,
                                     QLocale::UnitedStates, QLocale::Venezuela};
    QLocale locale = QLocale::system();                           // It does not look at LC_PAPER.
    for (const char* variable : {"LANG", "LC_PAPER", "LC_ALL"}) { // Each overrules those before it.
        if (const QLocale named(qEnvironmentVariable(variable, QStringLiteral("C")));
            named.language() != QLocale::C && !qEnvironmentVariableIsEmpty(variable)) {
            locale = named;
        }
    }
    return std::ranges::count(usingLetter, locale.territory()) > 0 ? Paper::Letter : Paper::A4;
}

} // namespace guesswork::ui::paper
