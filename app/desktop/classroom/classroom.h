#pragma once

#include "app/desktop/classroom/classes_menu.h"
#include "app/desktop/classroom/teams_controller.h"
#include "app/desktop/worksheets/worksheets_controller.h"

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

    /// For the window's menu: the one item that is for pupils and, while the bar is hidden, the Classroom
    /// menu.
    void addTo(QMenu& menu);

Q_SIGNALS:
    /// Some words are to be kept as a list of their own.
    void listWanted(const words::ListPointer& list);

private:
    void openTeacherWindow();
    void fillTeacherWindow();
    void refreshTeacherWindow();
    void showCode();
    void askForCode();
    void fillMenu(QMenu& menu);
    void addTeaching(QMenu& menu);
    void showHardWords();
    [[nodiscard]] WorksheetSources sources() const;

    ui::MainWindow& window_;
    PlayController& play_;
    TeamsController teams_;
    ClassesMenu classes_;
    std::unique_ptr<ui::TeacherWindow> teacher_;
    BackgroundQuery<SolverQuery, SolverAnswer> teachersHint_;
};

} // namespace guesswork::desktop
