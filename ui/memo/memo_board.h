#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/panel.h"

#include <QElapsedTimer>

namespace guesswork::ui {

class Button;
class CoachPanel;
class GamePage;
class MarkKeys;
class MemoRival;
class NotesGrid;
class PuzzleScenery;
class ReportPanel;
class RowButtons;
class RowsPanel;
class Tray;
class WorkingPanel;

/// The rows of a Memo game or a puzzle, with the notes, hints and review beside them.
/// Its layout and its keys have a source file each.
class MemoBoard : public Panel {
    Q_OBJECT
public:
    /// Its commands go out through the page.
    explicit MemoBoard(GamePage* page);

    /// `nextGame` is the caption of that button, and `name` is the board's.
    void showBoard(const MemoBoardView& board, const QString& nextGame, const QString& name);
    void pressKey(const QKeyEvent& event);
    /// Each press goes a step further, and the one after the last puts the hint away.
    void pressHint();
    /// What has changed since the last call, for a screen reader. `afresh` asks for the whole board.
    QStringList takeNews(bool afresh);

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void connectParts();
    void showSide();
    void showRival(bool shown);
    void send(const Command& command);
    /// For a move that may be refused.
    void attempt(const Command& command);
    /// A click is the answer while a hint asks a question. False if none does.
    bool answer(const proof::Pointing& pointing);
    void check();
    void pressEnter();
    void pressMarkingKey(const QKeyEvent& event);
    void type(const QString& typed);
    /// The digit grid has its working beside it, as the KöMaL sheet does.
    [[nodiscard]] bool hasWorking() const { return board_.isDigits() && !board_.puzzle; }
    /// A puzzle stands in a landscape with Pip below it, unless its rows need the whole height.
    [[nodiscard]] bool hasScenery() const;
    void arrangeInScenery();
    void arrangeSideBySide();
    void arrangeCard();
    QRectF arrangeRows();
    QRectF arrangeRowsForRoom();

    GamePage& page_;
    MemoBoardView board_;
    MemoBoardView announced_;
    QString announcedReport_;
    QElapsedTimer sinceEnd_;
    bool isFlipped_ = false; ///< A presented grid has room for its working or for the rest. This swaps them.
    QRectF card_;
    QRectF scenery_;                ///< Empty if there is none.
    PuzzleScenery* land_ = nullptr; ///< Made when the first puzzle is painted.
    RowsPanel* rows_;
    RowButtons* buttons_;
    Tray* tray_;
    MarkKeys* markKeys_;
    Button* copy_;
    Button* flip_;
    WorkingPanel* working_;
    NotesGrid* notes_;
    CoachPanel* coach_;
    ReportPanel* report_;
    MemoRival* rival_ = nullptr; ///< Made when the computer first guesses.
};

} // namespace guesswork::ui
