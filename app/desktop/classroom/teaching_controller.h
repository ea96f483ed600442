#pragma once

#include "app/desktop/play/play_controller.h"

namespace guesswork::ui {
class TeacherWindow;
}

namespace guesswork::desktop {

/// A teacher's tools at a board: her own window, game codes, ways to show reasoning, and the end of a list.
class TeachingController : public QObject {
    Q_OBJECT
public:
    TeachingController(ui::MainWindow& window, PlayController& play);
    TeachingController(const TeachingController&) = delete;
    TeachingController& operator=(const TeachingController&) = delete;
    ~TeachingController() override;

Q_SIGNALS:
    /// Some words are to be kept as a list of their own.
    void listWanted(const words::ListPointer& list);

private:
    void openTeacherWindow();
    void fillTeacherWindow();
    void refreshTeacherWindow();
    void showCode();
    void askForCode();
    void offerHardWords();
    void showHardWords();

    ui::MainWindow& window_;
    PlayController& play_;
    std::unique_ptr<ui::TeacherWindow> teacher_;
    BackgroundQuery<SolverQuery, SolverAnswer> teachersHint_;
};

} // namespace guesswork::desktop
