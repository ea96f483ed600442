#pragma once

#include "ui/game_page.h"
#include "ui/hangman/hangman_scene.h"

namespace guesswork::ui {

class Gallows;
class LetterKeys;
class WordCard;
class WordEntry;

class HangmanPage : public GamePage {
    Q_OBJECT
public:
    explicit HangmanPage(QWidget* parent);

    void showScene(HangmanScene scene);
    /// Empties the setter's fields.
    void forgetEntry();

    [[nodiscard]] const Seating& seating() const override { return scene_.seating; }
    void pressKey(const QKeyEvent& event) override;
    void focusBoard() override;
    void showHelp() override;

Q_SIGNALS:
    void guessed(const QString& typed);
    void clueWanted();
    void rulesWanted(const hangman::Rules& rules);
    void topicWanted(std::optional<words::Topic> topic);
    void secretEdited();
    void secretOffered(const QString& word, const QString& clue, const hangman::Rules& rules);

protected:
    Message refreshBoard() override;
    void arrangeBoard(const QRectF& area) override;

private:
    void fillRulesMenu(QMenu& menu);
    void fillTopicMenu(QMenu& menu);
    void pressOnScreen(char32_t character);
    void offerSecret(const hangman::Rules& rules);
    [[nodiscard]] Message nextStep() const;

    HangmanScene scene_;
    Button* rules_;
    Button* topics_;
    Gallows* gallows_;
    WordCard* card_;
    WordEntry* entry_;
    LetterKeys* keys_;
};

} // namespace guesswork::ui
