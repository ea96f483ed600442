#pragma once

#include "core/play/board_view.h"
#include "ui/board/scoreboard.h"
#include "ui/widgets/label.h"

#include <QElapsedTimer>

class QMenu;

namespace guesswork::ui {

class Button;
class Curtain;
class Page;
class WinnerPanel;

/// All that a match adds to a board: its buttons, the hand-over that covers the board, and the winner's
/// screen.
class MatchControls : public QObject {
    Q_OBJECT
public:
    /// Its widgets are the page's children, and its commands go out through the page.
    MatchControls(Page& page, BoardId board);

    [[nodiscard]] QWidget* giveUpButton() const;
    [[nodiscard]] Button* menuButton() const { return menu_; }
    [[nodiscard]] QList<QWidget*> footParts() const;

    /// Returns what to do next if the board is covered.
    std::optional<Message> showFrame(const Frame& frame, const Names& names);
    void placeCovers(const QRectF& area);
    void fillMenu(QMenu& menu);
    /// While the board is covered. True if the key is for the board too.
    bool takeKey(const QKeyEvent& event);
    [[nodiscard]] QStringList coverNews() const;

private:
    void send(const Command& command);
    void askToGiveUp();
    void askToResign(int seat);
    void askAboutWord();

    Page& page_;
    BoardId board_;
    MatchView view_;
    Names names_;
    QElapsedTimer sinceSetterTyped_;
    Button* giveUp_;
    Button* menu_;
    Label* stake_;
    Button* noWord_;
    Curtain* curtain_;
    WinnerPanel* winner_;
};

} // namespace guesswork::ui
