#pragma once

#include <QSettings>

#include <functional>
#include <optional>

namespace guesswork::desktop {

/// settings.ini, with the two kinds of trouble that QSettings would pass over in silence.
class SettingsFile : public QSettings {
public:
    SettingsFile();

    /// Where the file was put if it could not be read whole. What could be read still holds.
    [[nodiscard]] const std::optional<QString>& damagedCopy() const { return damagedCopy_; }
    void whenWritingFails(std::function<void()> report) { reportFailure_ = std::move(report); }

protected:
    bool event(QEvent* event) override;

private:
    std::optional<QString> damagedCopy_;
    std::function<void()> reportFailure_;
};

} // namespace guesswork::desktop
