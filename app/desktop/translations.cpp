#include "app/desktop/translations.h"

#include <QCoreApplication>

namespace guesswork::desktop {

void Translations::use(const std::string& language) {
    QCoreApplication::removeTranslator(&translator_);
    // English has a file too, for its plurals.
    if (translator_.load(QStringLiteral(":/i18n/guesswork_%1.qm").arg(QString::fromStdString(language)))) {
        QCoreApplication::installTranslator(&translator_);
    }
}

} // namespace guesswork::desktop
