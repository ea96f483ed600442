#include "app/desktop/play_controller.h"

#include "core/text/language.h"
#include "core/words/dictionary.h"
#include "ui/shell/game_page.h"
#include "ui/shell/main_window.h"

#include <QDate>
#include <QStandardPaths>

namespace guesswork::desktop {
namespace {

words::ListPointer systemDictionary(const std::string& language) {
    for (const std::string& name : text::language(language).dictionaries) {
        const QString path =
            QStandardPaths::locate(QStandardPaths::GenericDataLocation, QString::fromStdString(name));
        if (auto list = path.isEmpty() ? nullptr : words::readDictionary(toPath(path), language)) {
            return list;
        }
    }
    return nullptr;
}

} // namespace

PlayController::PlayController(ui::MainWindow& window, GameStore& store, std::optional<Seed> seed)
    : window_(window), store_(store), environment_(seed, systemDictionary), state_(store.takeSavedState()) {
    for (const BoardInfo& info : allBoards) {
        solvers_.try_emplace(info.id, askSolver, [this, id = info.id] { showView(id); });
    }
    environment_.today = [] {
        return Day(std::chrono::days(QDate(1970, 1, 1).daysTo(QDate::currentDate())));
    };
    connect(&window, &ui::MainWindow::commanded, this, &PlayController::apply);
}

void PlayController::apply(const Command& command) {
    const Effects effects = state_.apply(command, environment_);
    for (const LogEntry& entry : effects.log) {
        store_.log(entry);
    }
    for (const Achievement& achievement : effects.achievements) {
        store_.log(achievement);
    }
    for (const BoardId id : effects.changedBoards) {
        showView(id);
    }
    window_.showBoard(state_.inView, state_.memoInView);
    store_.save(state_);
    Q_EMIT changed();
    if (effects.cue) {
        Q_EMIT cued(*effects.cue);
    }
}

void PlayController::showView(BoardId id) {
    const Board& board = state_.boards.at(id);
    const auto& answer = solvers_.at(id).answerTo(board.game().query(board.preferences, environment_.pools));
    window_.page(id).showView(state_.view(id, answer ? &*answer : nullptr));
}

TeacherView PlayController::teacherView() {
    return state_.board().teacherView(environment_.random.at(state_.inView), environment_.pools);
}

std::optional<SolverQuery> PlayController::hintQuery() {
    const Game& game = state_.game();
    return game.awaitsGuess() ? std::optional(game.hintQuery(environment_.pools)) : std::nullopt;
}

} // namespace guesswork::desktop
