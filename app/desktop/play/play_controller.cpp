#include "app/desktop/play/play_controller.h"

#include "ui/widgets/dates.h"

#include <QDateTime>

namespace guesswork::desktop {

PlayController::PlayController(ui::MainWindow& window, GameStore& store, std::optional<Seed> seed)
    : window_(window), store_(store), environment_(seed, systemDictionary), state_(store.savedState()) {
    environment_.today = [] { return ui::toDay(QDate::currentDate()); };
    environment_.isSpeltRightly = [this](const std::string& language, const std::string& phrase) {
        return spelling_.accepts(language, phrase);
    };
    connect(&midnight_, &WallClock::rang, this, &PlayController::turnTheDay);
    connect(&window, &ui::MainWindow::commanded, this, &PlayController::apply);
    connect(&window, &ui::MainWindow::activated, this, [this] {
        store_.refresh();
        turnTheDay();
    });
    connect(&store, &GameStore::recordsChanged, this, &PlayController::takeNews);
    connect(&store, &GameStore::progressRead, this, [this](const Progress& stored) {
        const Progress before = state_.progress;
        state_.progress.addAll(stored);
        if (state_.progress != before) {
            showView();
        }
    });
}

void PlayController::apply(const Command& command) {
    const Effects effects = state_.apply(command, environment_);
    for (const LogEntry& entry : effects.log) {
        store_.log(entry);
    }
    for (const Achievement& achievement : effects.achievements) {
        store_.log(achievement);
    }
    showView();
    if (const auto* word = std::get_if<HangmanBoardView>(&window_.view());
        word && !word->typed.word.empty()) {
        spelling_.prepare(word->language);
    }
    store_.save(state_);
    awaitMidnight();
    Q_EMIT changed();
    if (effects.cue) {
        Q_EMIT cued(*effects.cue);
    }
}

void PlayController::applyOnOpenBoards(const Command& command) {
    if (state_.screen == Screen::Classroom) {
        apply(command::OpenLesson());
    } else if (state_.screen != Screen::Lesson && state_.screen != Screen::Free) {
        apply(command::PlayFreely());
    }
    apply(command);
}

bool PlayController::showsDate() const {
    return state_.screen == Screen::Overview || state_.screen == Screen::Today;
}

void PlayController::awaitMidnight() {
    if (showsDate()) {
        midnight_.ringAt(ui::toQDate(state_.date).addDays(1).startOfDay());
    } else {
        midnight_.stop();
    }
}

void PlayController::turnTheDay() {
    if (showsDate() && environment_.today() != state_.date) {
        apply(command::NoteDate());
    } else {
        awaitMidnight();
    }
}

void PlayController::takeNews(const RecordNews& news) {
    state_.take(news);
    store_.noteTaken(state_);
    if (state_.screen == Screen::Classroom) { // It may have come here from a class that is gone.
        window_.setPresenting(false);
    }
    showView();
    Q_EMIT changed();
}

void PlayController::showView() {
    const Activity* activity = state_.activity();
    const ui::MainWindow::PageKey key(state_.screen, activity != nullptr ? activity->boardId() : BoardId());
    auto& solver = solvers_.try_emplace(key, askSolver, [this] { showView(); }).first->second;
    const auto& answer =
        solver.answerTo(activity != nullptr ? activity->query(environment_.pools) : std::nullopt);
    window_.showView(key, state_.view(answer ? &*answer : nullptr), state_.openBoards().memoInView);
}

std::optional<TeacherView> PlayController::teacherView() {
    const Activity* activity = state_.activity();
    if (activity == nullptr || !activity->policy().teacherTools) {
        return std::nullopt;
    }
    return activity->board().teacherView(environment_.randomFor(state_.screen, activity->boardId()),
                                         environment_.pools);
}

std::optional<SolverQuery> PlayController::hintQuery() {
    const Activity* activity = state_.activity();
    if (activity == nullptr || !activity->game().awaitsGuess() || !activity->game().hasHints()) {
        return std::nullopt;
    }
    return activity->game().hintQuery(environment_.pools);
}

} // namespace guesswork::desktop
