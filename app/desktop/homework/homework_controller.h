#pragma once

#include "app/desktop/play/play_controller.h"

namespace guesswork::desktop {

class Settings;

/// The two ends of a pupil's homework: opening it or coming back to it, and the receipt.
class HomeworkController : public QObject {
    Q_OBJECT
public:
    HomeworkController(ui::MainWindow& window, PlayController& play, GameStore& store, Settings& settings);

    /// Asks for the pupil's name, and goes on where they stopped.
    void open(const QString& path);
    /// Offers the way back if anyone in this home has homework to finish, or a receipt to take.
    void lookForWorkUnderWay();

private:
    void start(const std::shared_ptr<const homework::Homework>& homework, const std::string& pupil);
    void offerWayBack(bool offered);
    void goOn(const QPoint& menuPlace);
    void chooseAmong(std::vector<Assignment> all, const QPoint& menuPlace);
    void offerReceipt();
    void showReceipt();

    ui::MainWindow& window_;
    PlayController& play_;
    GameStore& store_;
    Settings& settings_;
    bool offersWayBack_ = false;
};

} // namespace guesswork::desktop
