#pragma once

#include "app/desktop/appearance/system_theme.h"
#include "app/storage/settings.h"

class QMenu;

namespace guesswork::ui {
class MainWindow;
}

namespace guesswork::desktop {

/// The choices of how the window looks: it applies them, offers them in the menu, and remembers them.
class AppearanceController : public QObject {
    Q_OBJECT
public:
    AppearanceController(ui::MainWindow& window, Settings& settings);

    /// All but the picture.
    void addTo(QMenu& menu);
    /// In a lesson the choice is for the class, and elsewhere for the settings.
    void addPictureMenu(QMenu& menu);
    void applySettings();

private:
    void addAppearanceMenu(QMenu& menu);
    void addSwitch(QMenu& menu, const QString& text, bool on, const std::function<void(bool)>& set);
    void applyTheme();
    void applyDisplayOptions();

    ui::MainWindow& window_;
    Settings& settings_;
    SystemTheme systemTheme_;
};

} // namespace guesswork::desktop
