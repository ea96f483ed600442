#pragma once

#include "app/desktop/classroom/teams_controller.h"

#include <memory>

class QMenu;

namespace guesswork::ui {
class TeacherWindow;
}

namespace guesswork::desktop {

class HangmanController;
class MemoController;

/// The Classroom menu and all that it opens.
class Classroom : public QObject {
    Q_OBJECT
public:
    Classroom(ui::MainWindow& window, HangmanController& hangman, MemoController& colours,
              MemoController& digits);
    Classroom(const Classroom&) = delete;
    Classroom& operator=(const Classroom&) = delete;
    ~Classroom() override;

    /// Adds the Classroom submenu, and beside it the one item that is for pupils.
    void addTo(QMenu& menu);
    void play(const Challenge& challenge);
    [[nodiscard]] TeamsController& teams() { return teams_; }
    [[nodiscard]] const TeamsController& teams() const { return teams_; }

private:
    void openTeacherWindow();
    void refreshTeacherWindow();
    void askForCode();
    void demonstrate();
    void showWorksheets();
    [[nodiscard]] GameController& inView() const { return teams_.inView(); }
    /// The board in view or, from Hangman, the one that the Memo tab would show.
    [[nodiscard]] MemoController& memo() const;

    ui::MainWindow& window_;
    HangmanController& hangman_;
    MemoController& colours_;
    MemoController& digits_;
    TeamsController teams_;
    std::unique_ptr<ui::TeacherWindow> teacher_;
};

} // namespace guesswork::desktop
