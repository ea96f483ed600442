#pragma once

#include "app/desktop/play/play_controller.h"

namespace guesswork::desktop {

class Settings;

/// The two ends of a pupil's homework: opening it, and the receipt.
class HomeworkController : public QObject {
    Q_OBJECT
public:
    HomeworkController(ui::MainWindow& window, PlayController& play, GameStore& store, Settings& settings);

    /// Asks for the pupil's name, and goes on where they stopped.
    void open(const QString& path);

private:
    void start(const std::shared_ptr<const homework::Homework>& homework, const std::string& pupil);
    void offerReceipt();
    void showReceipt();

    ui::MainWindow& window_;
    PlayController& play_;
    GameStore& store_;
    Settings& settings_;
};

} // namespace guesswork::desktop
