#include "tests/support/window/cut_texts.h"

#include "tests/support/paths.h"
#include "tests/support/window/legibility.h"

#include <QAbstractScrollArea>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QRegularExpression>

namespace guesswork::test {
namespace {

QString allTranslations() {
    QString all;
    for (const QFileInfo& each :
         QDir(QString(sourceFolder) + "/resources/translations").entryInfoList(QDir::Files)) {
        if (QFile file(each.filePath()); file.open(QIODevice::ReadOnly)) {
            all += QString::fromUtf8(file.readAll());
        }
    }
    return all.replace(u'>', u' ').replace("&#xa0;", QString(QChar::Nbsp));
}

/// "Print…" is written so, but "Pri…" is Qt's doing. A name in quotes that has its closing one is whole.
bool isElided(const QString& text) {
    static const QString written = allTranslations();
    static const QRegularExpression lastWord(R"(\S*\s?…)");
    const QRegularExpressionMatch found = lastWord.match(text);
    static const QRegularExpression afterQuote(R"([”»«][^…]{0,1}…$)");
    return found.hasMatch() && !found.captured().contains(afterQuote) &&
           (found.captured().size() == 1 || !written.contains(u' ' + found.captured()));
}

QStringList cutChoices(QComboBox& box) {
    const QSignalBlocker quiet(box);
    const int chosen = box.currentIndex();
    QStringList cut;
    for (int item = 0; item < box.count(); ++item) {
        // There are hundreds of languages, so the short ones are not painted.
        if (box.fontMetrics().horizontalAdvance(box.itemText(item)) > box.width() - 2 * box.height()) {
            box.setCurrentIndex(item);
            if (std::ranges::any_of(textsOf(box), &WidgetText::sticksOut)) {
                cut << box.itemText(item);
            }
        }
    }
    box.setCurrentIndex(chosen);
    return cut;
}

QStringList cutHeadings(const QHeaderView& header) {
    QStringList cut;
    for (int section = 0; section < header.count(); ++section) {
        if (!header.isSectionHidden(section) &&
            header.sectionSizeHint(section) > header.sectionSize(section)) {
            cut << header.model()->headerData(section, header.orientation()).toString();
        }
    }
    return cut;
}

/// The boards' own labels shrink their text to fit. Qt's lose their last lines.
bool losesLines(const QLabel& label) {
    return label.metaObject() == &QLabel::staticMetaObject && !label.text().isEmpty() &&
           (label.wordWrap() ? label.heightForWidth(label.width()) : label.sizeHint().height()) >
               label.height();
}

QStringList cutTextsOf(QWidget& widget) {
    if (auto* box = qobject_cast<QComboBox*>(&widget)) {
        return cutChoices(*box);
    }
    if (const auto* header = qobject_cast<QHeaderView*>(&widget)) {
        return cutHeadings(*header);
    }
    if (const auto* label = qobject_cast<QLabel*>(&widget); label != nullptr && losesLines(*label)) {
        return {label->text()};
    }
    const bool scrolls = qobject_cast<QAbstractScrollArea*>(widget.parentWidget()) != nullptr;
    QStringList cut;
    for (const WidgetText& each : textsOf(widget)) {
        if ((each.sticksOut && !scrolls) || isElided(each.text)) {
            cut << each.text;
        }
    }
    return cut;
}

} // namespace

QStringList cutTexts(QWidget& window) {
    QStringList faults;
    const QWidgetList widgets = window.findChildren<QWidget*>() << &window;
    for (QWidget* widget : widgets) {
        if (widget->isVisible() && widget->window() == &window && !widget->size().isEmpty()) {
            for (const QString& text : cutTextsOf(*widget)) {
                faults << QString("“%1” is cut off in %2 %3")
                              .arg(text, widget->metaObject()->className(), widget->objectName());
            }
        }
    }
    return faults;
}

} // namespace guesswork::test
