#include "app/desktop/words/words_menu.h"

#include "app/storage/settings.h"
#include "core/text/language.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"

#include <QFileInfo>
#include <QMenu>

namespace guesswork::desktop {

using ui::Action;

WordsMenu::WordsMenu(ui::MainWindow& window, PlayController& play, GameStore& games, Settings& settings)
    : window_(window), play_(play), settings_(settings), player_(window, play, games),
      files_(window, play, player_), myLists_(window, play, player_) {
    const ui::Actions& actions = window.commands();
    actions.on(Action::OpenFile, this, [this] { files_.chooseFile(); });
    actions.on(Action::NewList, this, [this] { myLists_.startNewList(); });
    actions.on(Action::MyLists, this, [this] { myLists_.show(); });
    actions.on(Action::KeepList, this, [this] { player_.keepListInPlay(); });
    connect(&myLists_, &MyLists::fileWanted, &files_, &FileOpener::chooseFile);
    connect(&window, &ui::MainWindow::fileDropped, &files_, &FileOpener::open, Qt::QueuedConnection);
    connect(&window, &ui::MainWindow::wordsMenuOpening, this, &WordsMenu::addTo);
}

void WordsMenu::addTo(QMenu& menu) {
    const Activity* activity = play_.state().activity();
    if (play_.state().screen == Screen::Classroom) {
        addLists(menu);
        menu.addSeparator();
        addLanguages(*menu.addMenu(tr("Guesswork’s own words")));
        return;
    }
    const Policy policy = activity != nullptr ? activity->policy() : Policy();
    if (policy.playsLists || (policy.choosesRules && activity->boardId() == BoardId::Hangman)) {
        addLanguages(*menu.addMenu(tr("Language of the words")));
    }
    if (policy.playsLists) {
        addLists(*menu.addMenu(tr("My own words")));
    }
    const auto* word = std::get_if<HangmanBoardView>(&window_.view());
    const HangmanGame* game =
        word != nullptr && policy.choosesRules ? &std::get<HangmanGame>(activity->board().now) : nullptr;
    if (game != nullptr && game->list()->alphabet.hasDigraphs()) {
        const text::Key example = *std::ranges::find_if(game->list()->alphabet.keys, text::isDigraph);
        //: %1 is a letter that is written with two characters, such as CS
        ui::addSwitch(menu, tr("Letters like %1 are one tile").arg(ui::toQString(example)),
                      game->wantsDigraphs, [this](bool on) { play_.apply(command::ChooseDigraphs{on}); });
    }
}

void WordsMenu::addLanguages(QMenu& menu) {
    const ThreeBoards* boards = player_.boards();
    std::string inPlay = boards == nullptr ? play_.usualLanguage() : boards->hangman().list()->language;
    if (const auto* word = std::get_if<HangmanBoardView>(&window_.view())) {
        inPlay = word->list ? std::string() : word->language;
    } else if (boards != nullptr && boards->hangman().playsOwnList()) {
        inPlay.clear();
    }
    for (const text::Language& language : text::languages()) {
        ui::addChoice(menu, ui::toQString(language.name), language.code == inPlay,
                      [this, &language] { chooseLanguage(language.code); });
    }
}

void WordsMenu::chooseLanguage(const std::string& code) {
    const Screen screen = play_.state().screen;
    if (screen == Screen::Free) { // A class or a match chooses only for itself.
        settings_.setWordsLanguage(code);
        play_.setUsualLanguage(code);
    }
    if (screen == Screen::Classroom) {
        play_.applyOnOpenBoards(command::ChooseLanguage{code});
        play_.apply(command::ShowClassroom());
    } else {
        play_.apply(command::ChooseLanguage{code});
    }
}

void WordsMenu::addLists(QMenu& menu) {
    constexpr qsizetype listsInMenu = 8;
    const ui::Actions& actions = window_.commands();
    actions.addTo(menu, {Action::NewList, Action::OpenFile});
    if (const QString path = files_.lastFile(); !path.isEmpty() && !ui::isPresented(&window_)) {
        menu.addAction(ui::withoutMnemonic(tr("Preview “%1”…").arg(QFileInfo(path).fileName())), this,
                       [this, path] { files_.preview({path}); });
    }
    actions.addTo(menu, {Action::KeepList, Action::MyLists});
    menu.addSeparator();
    const QList<ui::KeptListInfo> kept = ListStore().lists();
    // While presenting there is no dialog of lists, so the menu has them all.
    for (const ui::KeptListInfo& item : ui::isPresented(&window_) ? kept : kept.mid(0, listsInMenu)) {
        menu.addAction(ui::withoutMnemonic(item.name), this,
                       [this, id = item.id] { player_.playKept(id, ListPlayer::Then::Stay); });
    }
    menu.addSeparator();
    const ThreeBoards* boards = player_.boards();
    qsizetype shown = 0;
    for (const ListPlace& closed :
         boards != nullptr ? boards->hangman().words.closedLists : std::vector<ListPlace>()) {
        if (closed.id.keptId.empty() && ++shown <= listsInMenu) {
            menu.addAction(ui::withoutMnemonic(ui::toQString(closed.id.name)), this,
                           [this, id = closed.id] { player_.playCopy(id, ListPlayer::Then::Stay); });
        }
    }
}

} // namespace guesswork::desktop
