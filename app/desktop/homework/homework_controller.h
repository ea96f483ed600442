#pragma once

#include "app/desktop/play/play_controller.h"
#include "app/storage/homework_store.h"

namespace guesswork::desktop {

class Settings;

/// A pupil's side of homework: opening it, keeping each move, and the receipt.
class HomeworkController : public QObject {
    Q_OBJECT
public:
    HomeworkController(ui::MainWindow& window, PlayController& play, Settings& settings);

    /// Asks for the pupil's name, and goes on where they stopped.
    void open(const QString& path);
    void leave();

private:
    void start(const homework::Homework& homework, const std::string& pupil);
    void keepMoves();

    void showReceipt();

    ui::MainWindow& window_;
    PlayController& play_;
    Settings& settings_;
    std::optional<HomeworkStore> store_;
    homework::Work kept_;
    bool toldOfFailure_ = false;
};

} // namespace guesswork::desktop
