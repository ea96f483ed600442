#pragma once

#include "ui/board/scoreboard.h"
#include "ui/theme/theme.h"

#include <QSettings>

#include <functional>
#include <optional>
#include <set>
#include <string>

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

enum class Appearance { System, Light, Dark };

/// The choices that outlast the window. docs/programming/stored-files.md lists the keys.
class Settings {
public:
    [[nodiscard]] SettingsFile& file() { return file_; }

    /// Empty to follow the system.
    [[nodiscard]] std::string language() const { return languageAt("language"); }
    void setLanguage(const std::string& code) { file_.setValue("language", QString::fromStdString(code)); }

    /// Empty to start with the language of the window.
    [[nodiscard]] std::string wordsLanguage() const { return languageAt("wordsLanguage"); }
    void setWordsLanguage(const std::string& code) {
        file_.setValue("wordsLanguage", QString::fromStdString(code));
    }

    [[nodiscard]] Appearance appearance() const;
    void setAppearance(Appearance appearance);

    [[nodiscard]] ui::Picture picture() const;
    void setPicture(ui::Picture picture);

    [[nodiscard]] bool pegShapes() const { return file_.value("pegShapes").toString() == u"true"; }
    void setPegShapes(bool on) { file_.setValue("pegShapes", on); }

    [[nodiscard]] PegLook pegLook() const;
    [[nodiscard]] WordScene scene() const;
    /// In place of the one of its kind.
    void setKeepsake(const Keepsake& keepsake);

    /// The chests of the trail that have been opened, by chapter, and after them its end.
    [[nodiscard]] std::set<int> occasionsSeen() const;
    void addOccasionSeen(int occasion);

    [[nodiscard]] bool animation() const { return file_.value("animation").toString() != u"false"; }
    void setAnimation(bool on) { file_.setValue("animation", on); }

    [[nodiscard]] bool sound() const { return file_.value("sound").toString() != u"false"; }
    void setSound(bool on) { file_.setValue("sound", on); }

    /// The name under which homework was last done.
    [[nodiscard]] QString pupilName() const { return file_.value("pupilName").toString(); }
    void setPupilName(const QString& name) { file_.setValue("pupilName", name); }

    [[nodiscard]] ui::Names names() const;
    void setNames(const ui::Names& names);

private:
    [[nodiscard]] std::string languageAt(const char* key) const;

    SettingsFile file_;
};

} // namespace guesswork::desktop
