#include "app/desktop/appearance/appearance_controller.h"

#include "ui/widgets/button.h"
#include "ui/window/main_window.h"

#include <QMenu>

namespace guesswork::desktop {

AppearanceController::AppearanceController(ui::MainWindow& window, Settings& settings)
    : window_(window), settings_(settings) {
    connect(&systemTheme_, &SystemTheme::changed, this, &AppearanceController::applyTheme);
    connect(&window_, &ui::MainWindow::keepsakeChosen, this, [this](const Keepsake& keepsake) {
        settings_.setKeepsake(keepsake);
        applyDisplayOptions();
    });
    connect(&window_, &ui::MainWindow::occasionSeen, this, [this](int occasion) {
        settings_.addOccasionSeen(occasion);
        window_.setOccasionsSeen(settings_.occasionsSeen());
    });
    applySettings();
}

void AppearanceController::applySettings() {
    applyTheme();
    window_.setOccasionsSeen(settings_.occasionsSeen());
    applyDisplayOptions();
}

void AppearanceController::addTo(QMenu& menu) {
    addAppearanceMenu(menu);
    if (!ui::isPresented(&window_) || isAnyOf<MemoBoardView>(window_.view())) {
        //: An option: each colour of peg gets a shape of its own, such as a star or a heart
        addSwitch(menu, tr("Shapes on pegs"), settings_.pegShapes(),
                  [this](bool on) { settings_.setPegShapes(on); });
    }
    if (!ui::isPresented(&window_)) {
        addSwitch(menu, tr("Animation"), settings_.animation(),
                  [this](bool on) { settings_.setAnimation(on); });
    }
}

void AppearanceController::addSwitch(QMenu& menu, const QString& text, bool on,
                                     const std::function<void(bool)>& set) {
    ui::addSwitch(menu, text, on, [this, set](bool now) {
        set(now);
        applyDisplayOptions();
    });
}

void AppearanceController::addAppearanceMenu(QMenu& menu) {
    QMenu* appearances = menu.addMenu(tr("Light or dark"));
    const auto add = [&](const QString& text, Appearance appearance) {
        ui::addChoice(*appearances, text, appearance == settings_.appearance(), [this, appearance] {
            settings_.setAppearance(appearance);
            applyTheme();
        });
    };
    add(tr("Same as the computer"), Appearance::System);
    add(tr("Light"), Appearance::Light);
    add(tr("Dark"), Appearance::Dark);
}

void AppearanceController::addPictureMenu(QMenu& menu) {
    QMenu* pictures = menu.addMenu(tr("Picture"));
    const auto add = [&](const QString& text, ui::Picture picture) {
        ui::addChoice(*pictures, text, picture == ui::displayOptionsOf(&window_).picture, [this, picture] {
            if (const Frame* frame = ui::frameOf(window_.view()); frame != nullptr && frame->lesson) {
                Q_EMIT window_.commanded(command::ChoosePicture{picture == ui::Picture::Flower});
            } else {
                settings_.setPicture(picture);
                applyDisplayOptions();
            }
        });
    };
    add(tr("Gallows"), ui::Picture::Gallows);
    add(tr("Flower"), ui::Picture::Flower);
}

void AppearanceController::applyDisplayOptions() {
    window_.setAppearance({.picture = settings_.picture(),
                           .pegShapes = settings_.pegShapes(),
                           .animated = settings_.animation(),
                           .pegLook = settings_.pegLook(),
                           .scene = settings_.scene()});
}

void AppearanceController::applyTheme() {
    const Appearance appearance = settings_.appearance();
    const bool dark =
        appearance == Appearance::System ? systemTheme_.isDark() : appearance == Appearance::Dark;
    window_.setPalette(ui::paletteOf(dark ? ui::darkTheme() : ui::lightTheme()));
}

} // namespace guesswork::desktop
