#include "app/storage/settings.h"

#include "core/text/language.h"

namespace guesswork::desktop {
namespace {

QStringList appearanceNames() {
    return {QStringLiteral("system"), QStringLiteral("light"), QStringLiteral("dark")};
}

} // namespace

std::string Settings::languageAt(const char* key) const {
    return text::languageOfLocale(file_.value(key).toString().toStdString()).value_or("");
}

Appearance Settings::appearance() const {
    return static_cast<Appearance>(
        std::max<qsizetype>(0, appearanceNames().indexOf(file_.value("appearance").toString())));
}

void Settings::setAppearance(Appearance appearance) {
    file_.setValue("appearance", appearanceNames().at(static_cast<int>(appearance)));
}

ui::Picture Settings::picture() const {
    return file_.value("picture").toString() == u"flower" ? ui::Picture::Flower : ui::Picture::Gallows;
}

void Settings::setPicture(ui::Picture picture) {
    file_.setValue("picture",
                   picture == ui::Picture::Flower ? QStringLiteral("flower") : QStringLiteral("gallows"));
}

ui::Names Settings::names() const {
    return {file_.value("player1").toString(), file_.value("player2").toString()};
}

void Settings::setNames(const ui::Names& names) {
    file_.setValue("player1", names[0]);
    file_.setValue("player2", names[1]);
}

} // namespace guesswork::desktop
