#pragma once

#include "ui/actions/actions.h"
#include "ui/board/scoreboard.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class Label;

/// The tabs, and the ways into and out of each activity. A presented window keeps only a match's score of it.
class TopBar : public Panel {
    Q_OBJECT
public:
    TopBar(const Actions& actions, QWidget* parent);

    /// `memoTab` is the board that this tab returns to.
    void showView(const PageView& view, BoardId memoTab, const Names& usualNames);
    /// The switch is hidden until the first call.
    void showSound(bool on);
    /// From the next view on, a tab leads back to the pupil's homework.
    void offerHomework(bool offered) { offersHomework_ = offered; }
    /// In em. 0 if there is nothing to show.
    [[nodiscard]] qreal usualHeight() const;

Q_SIGNALS:
    void commanded(const Command& command);
    void namesWanted();
    /// `below` is on the screen, for a menu.
    void homeworkWanted(const QPoint& below);
    void menuOpening(QMenu& menu);
    void lessonMenuOpening(QMenu& menu);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showTabs(const PageView& view);

    BoardId memoInView_ = BoardId::Colours;
    bool hasSound_ = false;
    bool isLesson_ = false;
    bool offersHomework_ = false;
    Button* hangmanTab_;
    Button* memoTab_;
    Button* puzzlesTab_;
    Button* homeworkTab_;
    Label* homework_;
    Scoreboard* scoreboard_;
    Button* lesson_;
    Button* present_;
    Button* classroom_;
    Button* leave_;
    Button* help_;
    Button* sound_;
    Button* menu_;
};

} // namespace guesswork::ui
