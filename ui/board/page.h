#pragma once

#include "core/play/page_view.h"
#include "ui/board/scoreboard.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

class QMenu;

namespace guesswork::ui {

class Button;

/// What every screen has: a row of choices above its contents, and below them the line that says what to do.
class Page : public Panel {
    Q_OBJECT
public:
    explicit Page(QWidget* parent);

    /// It must be a view of this page's kind. Call it before anything else.
    virtual void showView(PageView view) = 0;
    /// Brings every part up to date with the view, the language and the way it is viewed.
    void refresh();

    /// A key that no focused control wanted, wherever in the window the focus is.
    virtual void takeKey(const QKeyEvent& event) = 0;
    /// Gives the keyboard to whatever takes the next move.
    virtual void focusBoard() { setFocus(); }
    virtual void showHelp() = 0;
    virtual void pressHint() {}
    /// Those from the settings, for players who have given none.
    void setUsualNames(const Names& names) { usualNames_ = names; }
    /// A move has been tried, so a refusal is news even if it is the same as the last.
    void noteAttempt() { attempted_ = true; }

Q_SIGNALS:
    void commanded(const Command& command);
    void namesWanted();
    void matchWanted();
    /// A menu of words is about to open, and has room for languages and lists at its top.
    void wordsMenuOpening(QMenu& menu);
    /// A presented page has the window's menu and the way out in its own row of choices.
    void windowMenuOpening(QMenu& menu);
    void presentingEnded();

protected:
    /// The subclass's part of refresh(). Returns what to do next.
    virtual Message refreshContents() = 0;
    virtual void arrangeContents(const QRectF& area) = 0;
    /// What has changed since the last call, for a screen reader, with `step` in its place among it.
    /// `afresh` asks for the whole page.
    virtual QStringList collectNews(const QString& step, bool /*afresh*/) { return {step}; }
    /// Follows the line that says what to do. It is news only when it changes.
    [[nodiscard]] virtual QString whoseTurn() const { return {}; }
    /// The one button that stands for the tabs and all the choices when the page is presented. None if empty.
    [[nodiscard]] virtual QString presentedTitle() const { return {}; }
    virtual void fillPresentedMenu(QMenu& /*menu*/) {}

    /// Has `signal` send a command that is always the same.
    template <typename Sender, typename Signal>
    void sendOn(const Sender* sender, Signal signal, const Command& command) {
        connect(sender, signal, this, [this, command] { Q_EMIT commanded(command); });
    }
    /// The row of choices has these from left to right. The tools stand at its right.
    enum class Slot { First, Board, Mode, Choices, Tools };
    void addToRow(Slot slot, QWidget* widget) { row_[slot] << widget; }
    /// Before the line that says what to do.
    void addToFoot(QWidget* widget) { foot_ << widget; }
    void announceAfresh() { announcedStep_.reset(); }
    [[nodiscard]] const Names& usualNames() const { return usualNames_; }

    void arrange() final;
    void changeEvent(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    /// One move can bring several views, so the news waits until the last of them.
    void announceSoon();
    void announceNews();

    Names usualNames_;
    Message step_;
    std::optional<QString> announcedStep_; ///< None until the page has been announced.
    QString announcedTurn_;
    bool attempted_ = false;
    bool newsIsDue_ = false;
    std::map<Slot, QList<QWidget*>> row_;
    QList<QWidget*> foot_;
    Label* nextStep_;
    Button* gameMenu_;
    Button* windowMenu_;
    Button* leave_;
};

/// What a key press types: nothing for a shortcut, a held key, a dead key or a key such as Shift.
QString typedText(const QKeyEvent& event);

} // namespace guesswork::ui
