#include "app/desktop/desktop.h"

#include "app/desktop/launch.h"
#include "app/desktop/statistics_controller.h"
#include "app/desktop/worksheets/certificate_controller.h"

#include <QFile>
#include <QFileOpenEvent>

namespace guesswork::desktop {

Desktop::Desktop(const Options& options, std::unique_ptr<GameStore> store, std::optional<Seed> chance)
    : translations_(options.language.empty() ? settings_.language() : options.language),
      store_(std::move(store)), appearance_(window_, settings_),
      play_(window_, *store_, options.seed ? options.seed : chance),
      words_(window_, play_, *store_, settings_),
      menus_(window_, settings_, translations_, appearance_, words_), classroom_(window_, play_, *store_),
      teams_(window_, play_), teaching_(window_, play_), backup_(window_, *store_),
      homework_(window_, play_, *store_, settings_), notices_(window_, *store_, settings_.file()) {
    connect(&window_, &ui::MainWindow::namesChosen, this, [this](const ui::Names& names) {
        settings_.setNames(names);
        window_.setNames(names);
    });
    connect(&window_, &ui::MainWindow::certificateWanted, this,
            [this] { openCertificate(window_, std::get<OverviewView>(window_.view())); });
    connect(&words_.files(), &FileOpener::homeworkFound, &homework_, &HomeworkController::open);
    connect(&words_.files(), &FileOpener::marksFound, &classroom_, &ClassroomController::takeFile);
    connect(&teaching_, &TeachingController::listWanted, &words_.myLists(), &MyLists::startListFrom);
    connect(&notices_, &StorageNotices::recordsDamaged, &backup_, &BackupController::offerLastCopy);
    connect(&backup_, &BackupController::restored, this, &Desktop::takeRestoredSettings);
    window_.commands().on(ui::Action::Statistics, this, [this] { openStatistics(); });
    if (Speaker::exists()) {
        connectSound();
    }
    connectVoice();
    QCoreApplication::instance()->installEventFilter(this);
    window_.setNames(settings_.names());
    window_.askBeforeClosing([this] { return whatIsUnsaved(); });
    start(options);
}

void Desktop::start(const Options& options) {
    const ui::Names names = settings_.names();
    const bool isForClass = options.className.has_value();
    const bool startsOnFirstBoard = !options.board && options.seed && !isForClass;
    play_.apply(
        command::Start{.language = firstWordsLanguage(options),
                       .languageIsChosen = !options.language.empty(),
                       .board = startsOnFirstBoard ? BoardId::Hangman : options.board,
                       .rules = options.rules,
                       .afresh = options.seed.has_value(),
                       .mode = options.mode,
                       .names = {names[0].toStdString(), names[1].toStdString()},
                       .lesson = isForClass ? state().classes.listedAs(*options.className) : std::nullopt});
    if ((options.wordList || options.challenge) && !isForClass) { // Not for the class that was in view last.
        play_.apply(command::PlayFreely{options.wordList ? options.board.value_or(BoardId::Hangman)
                                                         : state().freePlay.inView});
    }
    if (options.challenge) {
        play_.apply(command::PlayCode{*options.challenge});
    }
    window_.setPresenting(options.present);
    // A dialog that opened before the window had its place would not be centred on it.
    afterFirstFrame(window_, [this, options] {
        store_->settleIn();
        notices_.offerRepairs();
        homework_.lookForWorkUnderWay();
        words_.player().followEdits();
        if (options.wordList) { // A seed must give the same words each time, so it starts the list again.
            words_.files().openAtLaunch(
                {QFile::decodeName(options.wordList->c_str()), options.listLanguage, options.reading},
                options.seed && !options.className);
        }
    });
}

bool Desktop::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::FileOpen) {
        Q_EMIT window_.fileDropped(static_cast<QFileOpenEvent*>(event)->file());
    }
    return false;
}

QString Desktop::whatIsUnsaved() {
    store_->save(state()); // There may be room on the disk by now.
    const GameStore::Unsaved unsaved = store_->finishWriting();
    if (unsaved.records && state().assignment) {
        return tr("Your homework could not be saved. If you leave now, your last moves are lost.");
    }
    if (unsaved.records) {
        return tr("Your classes and your places in lists could not be saved.");
    }
    return unsaved.games && state().hasGameInProgress()
               ? tr("A game is not finished yet, and it could not be saved.")
               : QString();
}

void Desktop::takeRestoredSettings() {
    settings_.file().sync();
    appearance_.applySettings();
    window_.setNames(settings_.names());
}

void Desktop::connectSound() {
    window_.showSound(settings_.sound());
    window_.commands().on(ui::Action::Sound, this, [this] {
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
    connect(&window_, &ui::MainWindow::voiceWanted, &voice_, &Voice::say);
    connect(&voice_, &Voice::found, &window_, &ui::MainWindow::offerVoice);
    connect(&play_, &PlayController::changed, this, [this] {
        const auto* word = std::get_if<HangmanBoardView>(&window_.view());
        if (word != nullptr && word->round && !word->round->word.empty()) {
            voice_.lookFor(std::string(word->language));
        }
    });
}

void Desktop::openStatistics() {
    const FreePlay& own = state().freePlay;
    const Activity* activity = state().activity();
    const BoardId inView = activity != nullptr ? activity->boardId() : own.inView;
    const BoardId board = inView == BoardId::Puzzles ? own.memoInView : inView; // Puzzles have no statistics.
    showStatistics(window_, own.boards.at(board).game().rulesInForce(), [this] { store_->finishWriting(); });
}

std::string Desktop::firstWordsLanguage(const Options& options) const {
    return options.language.empty() && !settings_.wordsLanguage().empty() ? settings_.wordsLanguage()
                                                                          : translations_.language();
}

std::optional<std::string> faultOfClass(const std::string& name, const Classes& classes) {
    if (classes.listedAs(name)) {
        return std::nullopt;
    }
    std::string known;
    for (const ClassEntry& each : classes.entries()) {
        if (!each.name.empty()) {
            known += (known.empty() ? "" : ", ") + ('"' + each.name + each.suffix() + '"');
        }
    }
    return "--class: there is no class \"" + name + "\". " +
           (known.empty() ? "There are none yet. Make one on the Classroom page."
                          : "The classes are " + known + '.');
}

} // namespace guesswork::desktop
