#pragma once

#include "app/desktop/marks/book_keeper.h"

#include <QCoreApplication>

class QMenu;

namespace guesswork::ui {
class MarksDialog;
} // namespace guesswork::ui

namespace guesswork::desktop {

/// The two dialogs of the class in view. Each looks after itself, and closes if that class leaves the view.
class MarksWindows {
    Q_DECLARE_TR_FUNCTIONS(MarksWindows)
public:
    static void openPupils(QWidget& window, BookKeeper& keeper, const QString& className);
    /// `classes` are those that the homework can move to. `prepare` is given the dialog before it shows.
    static void openHomework(QWidget& window, BookKeeper& keeper, const std::vector<ClassEntry>& classes,
                             markbook::HomeworkId homework, markbook::PupilId pupil,
                             const std::function<void(QWidget&)>& prepare);

private:
    static void follow(ui::MarksDialog& dialog, BookKeeper& keeper);
    static void connectTools(ui::MarksDialog& dialog, BookKeeper& keeper);
    static void fillMenu(QMenu& menu, ui::MarksDialog& dialog, BookKeeper& keeper,
                         const std::vector<ClassEntry>& classes);
};

} // namespace guesswork::desktop
