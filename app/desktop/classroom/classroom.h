#pragma once

#include "app/desktop/classroom/teams_controller.h"

#include <memory>

class QMenu;

namespace guesswork::ui {
class TeacherWindow;
}

namespace guesswork::desktop {

/// The Classroom menu and all that it opens.
class Classroom : public QObject {
    Q_OBJECT
public:
    Classroom(ui::MainWindow& window, PlayController& play);
    Classroom(const Classroom&) = delete;
    Classroom& operator=(const Classroom&) = delete;
    ~Classroom() override;

    /// Adds the Classroom submenu, and beside it the one item that is for pupils.
    void addTo(QMenu& menu);

private:
    void openTeacherWindow();
    void fillTeacherWindow();
    void refreshTeacherWindow();
    void showCode();
    void askForCode();
    void showWorksheets();

    ui::MainWindow& window_;
    PlayController& play_;
    TeamsController teams_;
    std::unique_ptr<ui::TeacherWindow> teacher_;
    BackgroundQuery<SolverQuery, SolverAnswer> teachersHint_;
};

} // namespace guesswork::desktop
