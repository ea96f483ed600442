#include "app/desktop/looks.h"

#include "ui/main_window.h"
#include "ui/widgets/button.h"

#include <QMenu>

namespace guesswork::desktop {

Looks::Looks(ui::MainWindow& window, Settings& settings) : window_(window), settings_(settings) {
    connect(&systemTheme_, &SystemTheme::changed, this, &Looks::applyTheme);
    applyTheme();
    window_.setPicture(settings_.picture());
}

void Looks::addTo(QMenu& menu) {
    addPictureMenu(menu);
    addAppearanceMenu(menu);
}

void Looks::addAppearanceMenu(QMenu& menu) {
    QMenu* appearances = menu.addMenu(tr("Light or dark"));
    const auto add = [&](const QString& text, Appearance appearance) {
        ui::addChoice(*appearances, text, appearance == settings_.appearance(), [this, appearance] {
            settings_.setAppearance(appearance);
            applyTheme();
        });
    };
    add(tr("Like the system"), Appearance::System);
    add(tr("Light"), Appearance::Light);
    add(tr("Dark"), Appearance::Dark);
}

void Looks::addPictureMenu(QMenu& menu) {
    QMenu* pictures = menu.addMenu(tr("Picture"));
    const auto add = [&](const QString& text, ui::Picture picture) {
        ui::addChoice(*pictures, text, picture == settings_.picture(), [this, picture] {
            settings_.setPicture(picture);
            window_.setPicture(picture);
        });
    };
    add(tr("Gallows"), ui::Picture::Gallows);
    add(tr("Flower"), ui::Picture::Flower);
}

void Looks::applyTheme() {
    const Appearance appearance = settings_.appearance();
    const bool dark =
        appearance == Appearance::System ? systemTheme_.isDark() : appearance == Appearance::Dark;
    window_.setPalette(ui::paletteOf(dark ? ui::darkTheme() : ui::lightTheme()));
}

} // namespace guesswork::desktop
