#pragma once

#include "app/desktop/play/play_controller.h"
#include "app/desktop/worksheets/worksheets_controller.h"

namespace guesswork::desktop {

class MarkBookController;

/// What the Classroom page has: the mark book, and the dialogs for classes, for worksheets and for homework.
class ClassroomController : public QObject {
    Q_OBJECT
public:
    ClassroomController(ui::MainWindow& window, PlayController& play, GameStore& store);

    /// Into the mark book.
    void takeFile(const QString& path);

private:
    void askForName(bool isNew);
    void askToRemove();
    [[nodiscard]] WorksheetSources sources() const;

    ui::MainWindow& window_;
    PlayController& play_;
    MarkBookController* marks_;
    bool lessonWasLast_ = false; ///< Of the player's boards and a lesson's.
};

} // namespace guesswork::desktop
