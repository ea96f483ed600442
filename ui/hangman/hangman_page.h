#pragma once

#include "core/hangman/typing.h"
#include "core/play/board_view.h"
#include "ui/board/game_page.h"

#include <set>

namespace guesswork::ui {

struct CardText;
class AnswerCard;
class Gallows;
class LetterKeys;
class ReportPanel;
class WordCard;
class WordEntry;

class HangmanPage : public GamePage {
    Q_OBJECT
public:
    /// A word in one of the `voices` can be heard once it is known. They must outlive the page.
    HangmanPage(const std::set<std::string>& voices, QWidget* parent);

    void showView(PageView view) override;
    [[nodiscard]] const Frame& frame() const override { return board_.frame; }
    void showHelp() override;

Q_SIGNALS:
    void voiceWanted(const std::string& word, const std::string& language);
    /// After the last word of a list.
    void listResultsWanted();

protected:
    void focusMove() override;
    void pressKey(const QKeyEvent& event) override;
    Message refreshBoard() override;
    void arrangeBoard(const QRectF& area) override;
    QStringList takeNews(const QString& step, bool afresh) override;

private:
    void fillRulesMenu(QMenu& menu);
    void fillTopicMenu(QMenu& menu);
    /// Made when first needed, since its text fields load fonts that would slow every launch.
    WordEntry& wordEntry();
    void showEntry();
    void goOn();
    void playComputersLetter();
    void guess(const QString& typed);
    void typeLetter(const QKeyEvent& event);
    void pressOnScreen(char32_t character);
    void offerSecret(const hangman::Rules& rules);
    [[nodiscard]] Message nextStep() const;
    [[nodiscard]] Message guessingStep() const;

    [[nodiscard]] Message afterListWord() const;
    [[nodiscard]] QString wordsCaption() const;
    [[nodiscard]] CardText cardText() const;

    HangmanBoardView board_;
    /// While the solver thinks, the last working stays, so that it does not flicker with each letter.
    std::optional<solver::WordReasoning> shownWorking_;
    hangman::Typing typing_;
    /// The list that overrules El penjat, and the one word with which that is said.
    std::optional<std::pair<std::string, int>> overruledAt_;
    const std::set<std::string>& voices_;
    HangmanBoardView announced_;
    QString announcedReport_;
    Button* rules_;
    Button* topics_;
    Gallows* gallows_;
    WordCard* card_;
    WordEntry* entry_ = nullptr;
    AnswerCard* answers_;
    LetterKeys* keys_;
    ReportPanel* report_; ///< It takes the place of the keys once the game is over.
};

} // namespace guesswork::ui
