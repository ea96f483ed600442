#include "ui/theme/fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace guesswork::ui {

void addOwnFonts() {
    const QDir folder(QCoreApplication::applicationDirPath() + QStringLiteral("/fonts"));
    for (const QFileInfo& file :
         folder.entryInfoList({QStringLiteral("*.otf"), QStringLiteral("*.ttf")}, QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
}

} // namespace guesswork::ui
