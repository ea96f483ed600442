#pragma once

#include "core/play/board_view.h"
#include "core/play/challenge.h"
#include "core/play/command.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class Label;
class ScrollingLabel;

/// The teacher's own window. It is no child of the board's, so that nothing of it can be reached from there.
class TeacherWindow : public Panel {
    Q_OBJECT
public:
    explicit TeacherWindow(QWidget& board);

    /// On a screen apart from the board's, if there is one.
    void open();
    /// `hint` is none while the solver is still working it out.
    void showView(const TeacherView& view, bool hasHint, const std::optional<SolverAnswer>& hint);

Q_SIGNALS:
    void commanded(const Command& command);
    /// Sent each time the window is refreshed with a secret on show.
    void secretShown();

protected:
    void arrange() override;
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    /// Where this window stands, and so who can see it.
    enum class Place { WithBoard, SecondScreen, OwnScreen };

    [[nodiscard]] Place placeNow() const;
    [[nodiscard]] QString secretText() const;
    [[nodiscard]] QString detailText() const;
    [[nodiscard]] QString hintText() const;
    void refresh();

    QWidget& board_;
    TeacherView view_;
    bool hasHint_ = false;
    std::optional<SolverAnswer> hintAnswer_;
    Place place_ = Place::WithBoard;
    bool uncovered_ = false;
    bool hasArrived_ = false; ///< Until it is first painted, the system may yet put it on another screen.
    QRectF card_;
    Label* warning_;
    Label* secretTitle_;
    Label* secret_;
    ScrollingLabel* detail_;
    Label* next_;
    Label* hint_;
    Button* cover_;
    Button* takeBack_;
    Button* skip_;
    Button* reveal_;
};

} // namespace guesswork::ui
