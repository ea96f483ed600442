#pragma once

#include "core/hangman/view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class PictureView;
class Rival;
class ScrollingLabel;
class WordTiles;

struct CardText {
    QString topic;
    QString nextGame;
    QString working = {};  ///< What is still possible, or at the end how the slippery setter did.
    QString showClue = {}; ///< The caption of that button.
    bool canSayWord = false;
    bool computerGuesses = false;
    std::optional<text::Key> computersLetter = {};
};

/// The guesser's side of the board: topic, word, missed letters and clue, and at the end the result.
class WordCard : public Panel {
    Q_OBJECT
public:
    explicit WordCard(QWidget* parent);

    void showView(const hangman::View& view, const CardText& text);
    /// How the game ended, or until then the letters that missed.
    [[nodiscard]] static Message verdict(const hangman::View& view);

Q_SIGNALS:
    void clueWanted();
    void voiceWanted();
    void computersMoveWanted();
    void nextGameWanted();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showRival(const hangman::View& view, const CardText& text);
    [[nodiscard]] bool hasRival() const;
    void arrangeForRoom();
    /// Shares `area` between the tiles and the picture, if there is one.
    void placeWord(QRectF area);

    Rival* rival_ = nullptr; ///< Made when the computer first guesses.
    Label* topic_;
    WordTiles* tiles_;
    Label* verdict_;
    PictureView* picture_;
    ScrollingLabel* clue_;
    Label* working_;
    Button* showClue_;
    Button* computersMove_;
    Button* sayWord_;
    Button* nextGame_;
};

} // namespace guesswork::ui
