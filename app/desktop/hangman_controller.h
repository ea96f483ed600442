#pragma once

#include "app/desktop/background_query.h"
#include "app/desktop/controller.h"
#include "app/desktop/options.h"
#include "app/desktop/word_pool.h"
#include "core/formats/saves/save_file.h"
#include "core/play/hangman_game.h"

namespace guesswork::ui {
class HangmanPage;
}

namespace guesswork::desktop {

class HangmanController : public Controller<HangmanState> {
    Q_OBJECT
public:
    /// Goes on with `saved` unless the options ask for something else. `language` is that of the words.
    HangmanController(ui::HangmanPage& page, const Options& options, std::string_view language,
                      const saving::HangmanBoard* saved);

    [[nodiscard]] saving::HangmanBoard board() const;

    void playList(std::shared_ptr<const words::WordList> list);
    void playBuiltIn(std::string_view language);
    /// Empty while a list of the user's is in play.
    [[nodiscard]] std::string builtInLanguage() const { return playsOwnList() ? "" : list()->language; }

    void play(const WordChallenge& challenge);

    [[nodiscard]] const std::shared_ptr<const words::WordList>& list() const;
    [[nodiscard]] std::optional<words::Topic> topic() const {
        return playsOwnList() ? std::nullopt : table()->chosenTopic;
    }
    [[nodiscard]] hangman::Rules rulesInForce() const;

    [[nodiscard]] std::optional<Challenge> challenge() const final;
    ui::TeacherNotes notesForTeacher() final;
    void takeBack() final;
    void reveal() final;

private:
    void goOn(const Options& options, std::string_view language, const hangman::Secret& typed);
    void connectReasoning();
    void deal() final;
    void moveOn() final;
    void resume() final;
    void guess(const QString& typed);
    /// Lets the slippery setter change its word before it answers `key`.
    void dodge(text::Key key);
    void setSecret(const QString& word, const QString& clue, const hangman::Rules& rules);
    void chooseRules(const hangman::Rules& rules);
    void useLanguage(std::string_view language);
    void show();

    [[nodiscard]] bool playsOwnList() const { return table()->lesson && !isPersonsWord(mode()); }
    /// Whether the words of the user's list come one after another.
    [[nodiscard]] bool isLesson() const { return table()->lesson && table().mode() == Mode::Solo; }

    const std::shared_ptr<WordPool>& pool();
    const std::optional<ui::WordReasoning>& reasoning();

    ui::HangmanPage& page_;
    Random random_;
    std::optional<hangman::Answer> answer_;
    std::optional<hangman::SecretFault> fault_;
    bool showsWorking_ = false;
    bool showsHint_ = false;
    std::shared_ptr<WordPool> pool_;
    BackgroundQuery<WordQuery, ui::WordReasoning> thinker_;
    BackgroundQuery<WordQuery, ui::WordReasoning> teachersThinker_;
};

} // namespace guesswork::desktop
