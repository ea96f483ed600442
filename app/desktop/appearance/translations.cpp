#include "app/desktop/appearance/translations.h"

#include "core/text/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>

namespace guesswork::desktop {
namespace {

void install(QTranslator& translator, const QString& path) {
    QCoreApplication::removeTranslator(&translator);
    if (translator.load(path)) {
        QCoreApplication::installTranslator(&translator);
    }
}

} // namespace

std::string systemLanguage() {
    for (const QString& locale : QLocale::system().uiLanguages()) {
        if (const auto language = text::languageOfLocale(locale.toStdString())) {
            return *language;
        }
    }
    return std::string(text::defaultLanguage);
}

void Translations::use(const std::string& chosen) {
    chosen_ = chosen;
    language_ = chosen.empty() ? systemLanguage() : chosen;
    const QString code = QString::fromStdString(language_);
    QLocale::setDefault(QLocale(code));
    install(qts_,
            QStringLiteral("%1/qtbase_%2.qm").arg(QLibraryInfo::path(QLibraryInfo::TranslationsPath), code));
    install(ours_, ui::OwnTranslator::fileOf(code)); // English has one too, for its plurals.
}

} // namespace guesswork::desktop
