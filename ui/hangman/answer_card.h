#pragma once

#include "core/play/board_view.h"
#include "ui/guide/guide.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class Pressable;
class Rival;
class WordTiles;

/// The board when the computer guesses: it proposes a letter, and the person points at where it stands.
class AnswerCard : public Panel {
    Q_OBJECT
public:
    explicit AnswerCard(QWidget* parent);

    void showBoard(const HangmanBoardView& board, const QString& working);
    /// A number picks that place, Enter answers, and Backspace takes the last answer back.
    void pressKey(const QKeyEvent& event);
    /// What the computer asks, or at the end how it did.
    [[nodiscard]] static Message question(const hangman::View& view, std::optional<text::Key> proposed);
    [[nodiscard]] static Guide::Mood moodOf(const hangman::View& view, std::optional<text::Key> proposed);

Q_SIGNALS:
    void answered(text::Key key, const std::vector<int>& places);
    void takenBack();
    void lengthWanted(const std::vector<int>& letters);
    void nextGameWanted();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void toggle(int place);
    void refresh();
    void refreshButtons();
    /// Makes the last word longer or shorter, and drops it if nothing is left. 0 adds a word.
    void changeLength(int change);
    [[nodiscard]] int length() const { return static_cast<int>(view_.tiles.size()); }

    hangman::View view_;
    text::Alphabet alphabet_;
    std::optional<text::Key> proposed_;
    std::vector<int> picked_;
    Rival* question_;
    WordTiles* tiles_;
    QList<Pressable*> places_;
    Label* working_;
    Button* shorter_;
    Button* longer_;
    Button* addWord_;
    Button* takeBack_;
    Button* answer_;
    Button* nextGame_;
};

} // namespace guesswork::ui
