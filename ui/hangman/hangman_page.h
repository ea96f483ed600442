#pragma once

#include "ui/hangman/hangman_scene.h"
#include "ui/shell/game_page.h"

namespace guesswork::ui {

struct CardText;
class AnswerCard;
class Gallows;
class LetterKeys;
class WordCard;
class WordEntry;

class HangmanPage : public GamePage {
    Q_OBJECT
public:
    explicit HangmanPage(QWidget* parent);

    void showBoard(HangmanBoardView board);
    /// Empties the setter's fields.
    void forgetEntry();
    [[nodiscard]] hangman::Secret entry() const;
    void restoreEntry(const hangman::Secret& typed);

    [[nodiscard]] const Seating& seating() const override { return board_.seating; }
    void pressKey(const QKeyEvent& event) override;
    void focusBoard() override;
    void showHelp() override;

Q_SIGNALS:
    void guessed(const QString& typed);
    void clueWanted();
    void rulesWanted(const hangman::Rules& rules);
    void topicWanted(std::optional<words::Topic> topic);
    void missedWordsWanted();
    /// The menu of topics is about to open, and has room for languages and lists at its top.
    void wordsMenuOpening(QMenu& menu);
    void hintWanted();
    void answered(text::Key key, const std::vector<int>& places);
    void answerTakenBack();
    void lengthWanted(int letters);
    void secretEdited();
    void secretOffered(const QString& word, const QString& clue, const hangman::Rules& rules);

protected:
    [[nodiscard]] QList<Mode> modes() const override;
    Message refreshBoard() override;
    void arrangeBoard(const QRectF& area) override;
    QStringList takeNews(const QString& step, bool afresh) override;

private:
    void fillRulesMenu(QMenu& menu);
    void fillTopicMenu(QMenu& menu);
    /// Made when first needed, since its text fields load fonts that would slow every launch.
    WordEntry& wordEntry();
    void pressOnScreen(char32_t character);
    void offerSecret(const hangman::Rules& rules);
    [[nodiscard]] Message nextStep() const;
    [[nodiscard]] Message guessingStep() const;
    [[nodiscard]] bool isComputersTurn() const { return board_.seating.mode == Mode::ComputerGuesses; }

    [[nodiscard]] Message afterListWord() const;
    [[nodiscard]] QString wordsCaption() const;
    [[nodiscard]] CardText cardText() const;

    HangmanBoardView board_;
    /// While the solver thinks, the last working stays, so that it does not flicker with each letter.
    std::optional<WordReasoning> shownWorking_;
    HangmanBoardView announced_;
    Button* rules_;
    Button* topics_;
    Gallows* gallows_;
    WordCard* card_;
    WordEntry* entry_ = nullptr;
    AnswerCard* answers_;
    LetterKeys* keys_;
};

} // namespace guesswork::ui
