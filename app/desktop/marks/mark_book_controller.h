#pragma once

#include "app/desktop/marks/book_keeper.h"
#include "app/desktop/marks/delivery.h"
#include "app/desktop/play/play_controller.h"

namespace guesswork::ui {
class ClassroomPage;
} // namespace guesswork::ui

namespace guesswork::desktop {

struct HardWords {
    homework::Words words;
    homework::Look look; ///< Of the latest homework that they come from.
};

/// Connects the mark book to the Classroom page, and takes receipts from any screen.
class MarkBookController : public QObject {
    Q_OBJECT
public:
    MarkBookController(ui::MainWindow& window, PlayController& play, GameStore& store, QObject* parent);

    /// Unless a class may be watching, it goes on to the marks.
    void take(const Delivery& delivery);
    /// As eraseClass().
    void eraseBook(const ClassId& lesson, const ClassId& book);
    /// The lesson without a class has been given a name.
    void adoptBook(const ClassId& classId);

Q_SIGNALS:
    /// These hard words are to be set again.
    void homeworkWanted(const homework::Words& words, const homework::Look& look);

protected:
    /// Takes what is dropped, but for a single file on the main window.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followScreen();
    void connectPage();
    void findHardest();
    void showHardest(const HardWords& found);
    void takeReceiptsIn(QWidget& dialog);
    void showOnlyCounts(const Delivery::Outcome& outcome);
    void showDelivered(const Delivery::Outcome& outcome);
    void chooseFiles();
    void exportBook();
    [[nodiscard]] ClassEntry chosenClass() const;

    ui::MainWindow& window_;
    PlayController& play_;
    BookKeeper* keeper_;
    ui::ClassroomPage* page_ = nullptr; ///< Null until it is first shown.
    /// Since the book was last in view, there was a lesson or presenting. The projector may still be on.
    bool mayBeProjected_ = false;
    bool isOpening_ = true;
    QString notice_; ///< Of the last receipts that came in a lesson.
    bool noticeHasProblems_ = false;
    int hardestAsked_ = 0;
    std::optional<HardWords> hardest_;
};

} // namespace guesswork::desktop
