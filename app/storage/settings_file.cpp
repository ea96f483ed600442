#include "app/storage/settings_file.h"

#include "app/storage/files.h"

#include <QEvent>
#include <QStandardPaths>

namespace guesswork::desktop {

SettingsFile::SettingsFile()
    : QSettings(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation) +
                    QStringLiteral("/settings.ini"),
                IniFormat) {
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

} // namespace guesswork::desktop
