#include "app/desktop/desktop.h"

#include "app/desktop/launch.h"
#include "app/desktop/statistics_controller.h"
#include "core/text/language.h"
#include "ui/hangman/hangman_page.h"
#include "ui/memo/memo_page.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"

#include <QMenu>

namespace guesswork::desktop {

Desktop::Desktop(const Options& options, std::unique_ptr<GameStore> store)
    : translations_(options.language.empty() ? settings_.language() : options.language),
      store_(std::move(store)), appearance_(window_, settings_), saved_(store_->takeLastGames()),
      hangman_(window_.hangman(), options, firstWordsLanguage(options), saved_ ? &saved_->hangman : nullptr),
      colours_(window_.colours(), BoardId::Colours, options, saved_ ? &saved_->colours : nullptr),
      digits_(window_.digits(), BoardId::Digits, options, saved_ ? &saved_->digits : nullptr),
      lists_(window_), classroom_(window_, hangman_, colours_, digits_),
      notices_(window_, *store_, settings_.file()) {
    connect(&window_, &ui::MainWindow::menuOpening, this, &Desktop::fillMenu);
    connect(&window_.hangman(), &ui::HangmanPage::wordsMenuOpening, this, &Desktop::addWordsMenus);
    connect(&window_, &ui::MainWindow::namesChosen, this, [this](const ui::Names& names) {
        settings_.setNames(names);
        window_.setNames(names);
    });
    connect(&window_, &ui::MainWindow::fileWanted, &lists_, &ListsController::chooseFile);
    connect(
        &window_, &ui::MainWindow::fileDropped, this, [this](const QString& path) { lists_.preview(path); },
        Qt::QueuedConnection);
    connect(&lists_, &ListsController::listChosen, this,
            [this](const std::shared_ptr<const words::WordList>& list) {
                hangman_.playList(list);
                window_.showGame(BoardId::Hangman);
            });
    window_.setNames(settings_.names());
    showFirstGame(options);
    saved_.reset();
    startSaving();
    lists_.setUsualLanguage(firstWordsLanguage(options));
    if (options.wordList) {
        // A preview that opened before the window had its place would not be centred on it.
        afterFirstFrame(window_, [this, path = QFile::decodeName(options.wordList->c_str()),
                                  language = options.language] { lists_.launchWith(path, language); });
    }
}

void Desktop::showFirstGame(const Options& options) {
    if (saved_) {
        window_.setMemoGame(saved_->memoInView);
        if (saved_->teamGame) {
            classroom_.teams().resume(*saved_->teamGame);
        }
    }
    const bool asLeft = saved_ && !options.gameIsChosen && !options.seed && !options.wordList;
    window_.setPresenting(options.present);
    if (options.challenge) {
        classroom_.play(*options.challenge);
    } else {
        window_.showGame(asLeft ? saved_->inView : options.game);
    }
}

saving::SavedGames Desktop::games() const {
    saving::HangmanBoard hangman = hangman_.board();
    return {window_.game(),   window_.memoGame(), std::move(hangman),
            colours_.board(), digits_.board(),    classroom_.teams().game()};
}

void Desktop::startSaving() {
    const auto save = [this] { store_->save(games()); };
    for (const GameController* game : GameControllers{&hangman_, &colours_, &digits_}) {
        connect(game, &GameController::changed, &notices_, save);
        connect(game, &GameController::finished, &notices_, [this](const GameResult& result) {
            if (!classroom_.teams().isOn()) {
                store_->record(result);
            }
        });
    }
    // With the last member as their context, these are cut before any part that they read is gone.
    connect(&classroom_.teams(), &TeamsController::changed, &notices_, save);
    connect(&window_, &ui::MainWindow::gameShown, &notices_, save);
    window_.askBeforeClosingIf([this] {
        return (hangman_.isInProgress() || colours_.isInProgress() || digits_.isInProgress()) &&
               !store_->isUpToDate();
    });
    save();
}

void Desktop::openStatistics() {
    const std::array<AnyRules, 3> rules{hangman_.rulesInForce(), colours_.rules(), digits_.rules()};
    store_->finishWriting(); // The game that has just ended is among them.
    showStatistics(window_, rules.at(static_cast<int>(window_.game())));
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
    menu.addSeparator();
    appearance_.addTo(menu);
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
    add(tr("Like the system"), {});
    for (const text::Language& language : text::languages()) {
        add(ui::toQString(language.name), language.code);
    }
}

void Desktop::addWordsMenus(QMenu& menu) {
    QMenu* languages = menu.addMenu(tr("Language of the words"));
    for (const text::Language& language : text::languages()) {
        ui::addChoice(*languages, ui::toQString(language.name), language.code == hangman_.builtInLanguage(),
                      [this, &language] {
                          settings_.setWordsLanguage(language.code);
                          lists_.setUsualLanguage(language.code);
                          hangman_.playBuiltIn(language.code);
                      });
    }
    lists_.fillMenu(*menu.addMenu(tr("My own words")));
}

} // namespace guesswork::desktop
