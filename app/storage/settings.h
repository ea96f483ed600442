#pragma once

#include "app/storage/settings_file.h"
#include "ui/shell/player_names.h"
#include "ui/theme/display_options.h"

#include <string>

namespace guesswork::desktop {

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

    [[nodiscard]] bool animation() const { return file_.value("animation").toString() != u"false"; }
    void setAnimation(bool on) { file_.setValue("animation", on); }

    [[nodiscard]] ui::Names names() const;
    void setNames(const ui::Names& names);

private:
    [[nodiscard]] std::string languageAt(const char* key) const;

    SettingsFile file_;
};

} // namespace guesswork::desktop
