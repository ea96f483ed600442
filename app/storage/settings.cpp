#include "app/storage/settings.h"

#include "app/storage/files.h"
#include "core/text/language.h"

#include <QEvent>

namespace guesswork::desktop {
namespace {

QStringList appearanceNames() {
    return {QStringLiteral("system"), QStringLiteral("light"), QStringLiteral("dark")};
}

} // namespace

SettingsFile::SettingsFile() : QSettings(settingsPath(), IniFormat) {
    QVariantMap values;
    for (const QString& key : allKeys()) { // Only now is the file parsed.
        values[key] = value(key);
    }
    damagedCopy_ = status() == FormatError ? setAside(fileName()) : std::nullopt;
    for (auto each = values.cbegin(); damagedCopy_ && each != values.cend(); ++each) {
        setValue(each.key(), each.value());
    }
}

bool SettingsFile::event(QEvent* event) {
    const bool handled = QSettings::event(event); // An update request is where changes are written.
    if (event->type() == QEvent::UpdateRequest && status() == AccessError && reportFailure_) {
        reportFailure_();
    }
    return handled;
}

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
