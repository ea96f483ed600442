#pragma once

#include "core/play/page_view.h"

#include <QAction>

class QMenu;

namespace guesswork::ui {

/// All that a menu item or a shortcut can ask for, apart from a choice among values.
enum class Action {
    // On a board.
    Help,
    NewGame,
    Undo,
    Hint,
    Working,
    SmallLetters,
    AlwaysShowClue,
    ConfirmRows,
    ShowHangman,
    ShowColours,
    ShowDigits,
    ShowPuzzles,
    // For a teacher.
    Present,
    TeacherWindow,
    ShowCode,
    EnterCode,
    Weigh,
    CompareStrategies,
    Teams,
    FinalScores,
    RestorePoints,
    NewClass,
    RenameClass,
    RemoveClass,
    Worksheets,
    SetHomework,
    MarkHomework,
    BackUp,
    Restore,
    // Word lists.
    OpenFile,
    NewList,
    MyLists,
    KeepList,
    // The rest.
    Statistics,
    Sound,
    Quit,
};

/// Each action once, with its text, its shortcut and the screens that offer it. Menus and buttons only name
/// it.
class Actions : public QObject {
    Q_OBJECT
public:
    /// The shortcuts work anywhere in `window`.
    explicit Actions(QWidget& window);

    [[nodiscard]] QAction& operator[](Action action) const { return *actions_.at(static_cast<int>(action)); }
    [[nodiscard]] static QString text(Action action);

    void on(Action action, const QObject* receiver, const std::function<void()>& carryOut) const;
    /// Those that the screen does not offer are left out.
    void addTo(QMenu& menu, std::initializer_list<Action> listed) const;
    /// Offers those that the screen has a use for. The shortcut of any other does nothing.
    void offerFor(const PageView& view, bool presented);

private:
    QList<QAction*> actions_;
};

/// Null for a page that has no board.
const Frame* frameOf(const PageView& view);

} // namespace guesswork::ui
