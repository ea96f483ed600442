#pragma once

#include "app/desktop/words/file_opener.h"
#include "app/desktop/words/my_lists.h"

namespace guesswork::desktop {

class Settings;

/// The choice of where Hangman's words come from: a language, or one of the user's lists.
class WordsMenu : public QObject {
    Q_OBJECT
public:
    WordsMenu(ui::MainWindow& window, PlayController& play, GameStore& games, Settings& settings);

    [[nodiscard]] ListPlayer& player() { return player_; }
    [[nodiscard]] FileOpener& files() { return files_; }
    [[nodiscard]] MyLists& myLists() { return myLists_; }

    /// As much of it as the screen in view allows.
    void addTo(QMenu& menu);

private:
    void addLanguages(QMenu& menu);
    void addLists(QMenu& menu);
    void chooseLanguage(const std::string& code);

    ui::MainWindow& window_;
    PlayController& play_;
    Settings& settings_;
    ListPlayer player_;
    FileOpener files_;
    MyLists myLists_;
};

} // namespace guesswork::desktop
