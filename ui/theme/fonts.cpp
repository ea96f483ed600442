#include "ui/theme/fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

#include <algorithm>
#include <utility>

namespace guesswork::ui {
namespace {

void addFontsIn(const QString& name) {
    const QDir folder(QCoreApplication::applicationDirPath() + u'/' + name);
    for (const QFileInfo& file :
         folder.entryInfoList({QStringLiteral("*.otf"), QStringLiteral("*.ttf")}, QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
}

} // namespace

void addOwnFonts() {
    addFontsIn(QStringLiteral("fonts"));
}

void addSchoolFont() {
    static bool isAdded = false;
    if (!std::exchange(isAdded, true)) {
        addFontsIn(QStringLiteral("fonts/school"));
    }
}

QFont schoolFont(QFont font, QStringView text) {
    // Andika has a few Greek letters, which would not match the others.
    if (std::ranges::none_of(text, [](QChar each) { return each.script() == QChar::Script_Greek; })) {
        font.setFamilies(QStringList(QStringLiteral("Andika")) + font.families());
    }
    return font;
}

} // namespace guesswork::ui
