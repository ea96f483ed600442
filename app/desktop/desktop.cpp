#include "app/desktop/desktop.h"

#include "app/desktop/launch.h"
#include "app/desktop/statistics_controller.h"
#include "core/text/language.h"
#include "ui/hangman/hangman_page.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"

#include <QCoreApplication>
#include <QFileOpenEvent>
#include <QMenu>

namespace guesswork::desktop {

Desktop::Desktop(const Options& options, std::unique_ptr<GameStore> store)
    : translations_(options.language.empty() ? settings_.language() : options.language),
      store_(std::move(store)), appearance_(window_, settings_), play_(window_, *store_, options.seed),
      lists_(window_, play_, *store_), classroom_(window_, play_), homework_(window_, play_, settings_),
      notices_(window_, *store_, settings_.file()) {
    connect(&window_, &ui::MainWindow::menuOpening, this, &Desktop::fillMenu);
    connect(&window_, &ui::MainWindow::wordsMenuOpening, this, &Desktop::addWordsMenus);
    connect(&window_, &ui::MainWindow::namesChosen, this, [this](const ui::Names& names) {
        settings_.setNames(names);
        window_.setNames(names);
    });
    connect(&window_, &ui::MainWindow::fileWanted, &lists_, &ListsController::chooseFile);
    connect(&window_, &ui::MainWindow::fileDropped, &lists_, &ListsController::openFile,
            Qt::QueuedConnection);
    connect(&lists_, &ListsController::homeworkFound, &homework_, &HomeworkController::open);
    connect(&lists_, &ListsController::listFound, &homework_, &HomeworkController::leave);
    connect(&classroom_, &Classroom::listWanted, &lists_, &ListsController::startListFrom);
    if (Speaker::exists()) {
        connectSound();
    }
    connectVoice();
    QCoreApplication::instance()->installEventFilter(this);
    window_.setNames(settings_.names());
    window_.askBeforeClosingIf(
        [this] { return play_.state().hasGameInProgress() && !store_->finishWriting(); });
    lists_.setUsualLanguage(firstWordsLanguage(options));

    const bool startsOnFirstBoard = !options.board && (options.seed || options.wordList);
    play_.apply(command::Start{firstWordsLanguage(options), !options.language.empty(),
                               startsOnFirstBoard ? allBoards.front().id : options.board, options.rules,
                               options.seed.has_value(), options.mode});
    if (options.challenge) {
        play_.apply(command::PlayCode{*options.challenge});
    }
    window_.setPresenting(options.present);
    // A list's preview that opened before the window had its place would not be centred on it.
    afterFirstFrame(window_, [this, options] { lists_.launch(options); });
}

bool Desktop::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FileOpen) {
        Q_EMIT window_.fileDropped(static_cast<QFileOpenEvent*>(event)->file());
    }
    return false;
}

void Desktop::connectSound() {
    window_.showSound(settings_.sound());
    connect(&window_, &ui::MainWindow::soundToggled, this, [this] {
        settings_.setSound(!settings_.sound());
        window_.showSound(settings_.sound());
        if (settings_.sound()) {
            speaker_.play(Cue::Hit);
        }
    });
    connect(&play_, &PlayController::cued, this, [this](Cue cue) {
        if (settings_.sound()) {
            speaker_.play(cue);
        }
    });
}

void Desktop::connectVoice() {
    auto& page = static_cast<ui::HangmanPage&>(window_.page(BoardId::Hangman));
    connect(&page, &ui::HangmanPage::voiceWanted, &voice_, &Voice::say);
    connect(&voice_, &Voice::found, &page, &ui::HangmanPage::offerVoice);
    connect(&play_, &PlayController::changed, this, [this] {
        if (const auto& assignment = play_.assignment(); assignment && assignment->homework().isOfWords()) {
            voice_.lookFor(std::get<homework::Words>(assignment->homework().items).list->language);
        } else if (const HangmanGame& game = play_.state().hangman(); game.round && game.isOver()) {
            voice_.lookFor(game.list()->language);
        }
    });
}

void Desktop::addLetterSwitches(QMenu& menu) {
    const HangmanGame& game = play_.state().hangman();
    ui::addSwitch(menu, tr("Small letters: a b c"),
                  play_.state().boards.at(BoardId::Hangman).preferences.lowerCase,
                  [this](bool) { play_.apply(command::Toggle{&Preferences::lowerCase}); });
    if (const text::Alphabet& alphabet = game.list()->alphabet; alphabet.hasDigraphs()) {
        //: %1 is a letter that is written with two characters, such as CS
        ui::addSwitch(menu,
                      tr("Letters like %1 are one tile")
                          .arg(ui::toQString(*std::ranges::find_if(alphabet.keys, text::isDigraph))),
                      game.wantsDigraphs, [this](bool on) { play_.apply(command::ChooseDigraphs{on}); });
    }
}

void Desktop::openStatistics() {
    const PlayState& state = play_.state();
    const BoardId board =
        isMemo(state.inView) ? state.memoInView : state.inView; // Puzzles have no statistics.
    showStatistics(window_, state.boards.at(board).game().rulesInForce(),
                   [this] { store_->finishWriting(); });
}

std::string Desktop::firstWordsLanguage(const Options& options) const {
    return options.language.empty() && !settings_.wordsLanguage().empty() ? settings_.wordsLanguage()
                                                                          : translations_.language();
}

void Desktop::fillMenu(QMenu& menu) {
    classroom_.addTo(menu);
    menu.addAction(tr("Statistics…"), this, &Desktop::openStatistics);
    menu.addSeparator();
    addLanguageMenu(menu);
    addWordsMenus(menu);
    addLetterSwitches(menu);
    menu.addSeparator();
    appearance_.addTo(menu);
    if (Speaker::exists() && ui::isPresented(&window_)) { // The bar with its switch is hidden.
        ui::addSwitch(menu, ui::MainWindow::tr("Sound"), settings_.sound(),
                      [this](bool) { Q_EMIT window_.soundToggled(); });
    }
    menu.addSeparator();
    menu.addAction(tr("Quit"), &window_, &QWidget::close);
}

void Desktop::addLanguageMenu(QMenu& menu) {
    // With the English word too, for someone who has landed in a language that they cannot read.
    const QString english = QStringLiteral("Language");
    const QString title = tr("Language");
    QMenu* languages = menu.addMenu(title == english ? title : title + QStringLiteral(" / ") + english);
    const auto add = [&](const QString& name, const std::string& code) {
        ui::addChoice(*languages, name, code == translations_.chosen(), [this, code] {
            settings_.setLanguage(code);
            translations_.use(code);
        });
    };
    add(tr("Same as the computer"), {});
    for (const text::Language& language : text::languages()) {
        add(ui::toQString(language.name), language.code);
    }
}

void Desktop::addWordsMenus(QMenu& menu) {
    const HangmanGame& game = play_.state().hangman();
    const std::string inPlay = game.playsOwnList() ? std::string() : game.list()->language;
    QMenu* languages = menu.addMenu(tr("Language of the words"));
    for (const text::Language& language : text::languages()) {
        ui::addChoice(*languages, ui::toQString(language.name), language.code == inPlay, [this, &language] {
            settings_.setWordsLanguage(language.code);
            lists_.setUsualLanguage(language.code);
            play_.apply(command::ChooseLanguage{language.code});
        });
    }
    lists_.fillMenu(*menu.addMenu(tr("My own words")));
}

} // namespace guesswork::desktop
