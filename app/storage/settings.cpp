#include "app/storage/settings.h"

#include "app/storage/files.h"
#include "core/text/language.h"

#include <QEvent>

namespace guesswork::desktop {
namespace {

QStringList appearanceNames() {
    return {QStringLiteral("system"), QStringLiteral("light"), QStringLiteral("dark")};
}

QStringList pegLookNames() {
    return QStringLiteral("plain flowers sweets jewels stars").split(u' ');
}

QStringList sceneNames() {
    return QStringLiteral("meadow wood beach snow").split(u' ');
}

/// A name that is not known stands for the first.
template <typename Enum>
Enum valueNamed(const QVariant& name, const QStringList& names) {
    return static_cast<Enum>(std::max<qsizetype>(0, names.indexOf(name.toString())));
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
    return valueNamed<Appearance>(file_.value("appearance"), appearanceNames());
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

PegLook Settings::pegLook() const {
    return valueNamed<PegLook>(file_.value("pegLook"), pegLookNames());
}

WordScene Settings::scene() const {
    return valueNamed<WordScene>(file_.value("scene"), sceneNames());
}

void Settings::setKeepsake(const Keepsake& keepsake) {
    if (const auto* look = std::get_if<PegLook>(&keepsake)) {
        file_.setValue("pegLook", pegLookNames().at(static_cast<int>(*look)));
    } else {
        file_.setValue("scene", sceneNames().at(static_cast<int>(std::get<WordScene>(keepsake))));
    }
}

std::set<int> Settings::occasionsSeen() const {
    std::set<int> seen;
    for (const QString& number : file_.value("trailSeen").toStringList()) {
        seen.insert(number.toInt() - 1);
    }
    return seen;
}

void Settings::addOccasionSeen(int occasion) {
    file_.setValue("trailSeen", file_.value("trailSeen").toStringList() << QString::number(occasion + 1));
}

ui::Names Settings::names() const {
    return {file_.value("player1").toString(), file_.value("player2").toString()};
}

void Settings::setNames(const ui::Names& names) {
    file_.setValue("player1", names[0]);
    file_.setValue("player2", names[1]);
}

} // namespace guesswork::desktop
