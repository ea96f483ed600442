#include "app/desktop/play/play_controller.h"

#include "ui/board/game_page.h"
#include "ui/widgets/dialog.h"
#include "ui/window/main_window.h"

#include <QDate>

namespace guesswork::desktop {

PlayController::PlayController(ui::MainWindow& window, GameStore& store, std::optional<Seed> seed)
    : window_(window), store_(store), environment_(seed, systemDictionary), state_(store.takeSavedState()) {
    for (const BoardInfo& info : allBoards) {
        solvers_.try_emplace(info.id, askSolver, [this, id = info.id] { showView(id); });
    }
    environment_.today = [] {
        return Day(std::chrono::days(QDate(1970, 1, 1).daysTo(QDate::currentDate())));
    };
    environment_.isSpeltRightly = [this](const std::string& language, const std::string& phrase) {
        return spelling_.accepts(language, phrase);
    };
    connect(&window, &ui::MainWindow::commanded, this, &PlayController::takeFromWindow);
}

void PlayController::takeFromWindow(const Command& command) {
    if (!assignment_) {
        apply(command);
    } else if (assignment_->isFinished() && isNewGame(command)) {
        Q_EMIT receiptWanted();
    } else {
        const auto cue = assignment_->apply(command, environment_);
        showView(assignment_->homework().board());
        Q_EMIT changed();
        if (cue) {
            Q_EMIT cued(*cue);
        }
    }
}

void PlayController::startHomework(const homework::Homework& homework, const homework::Work& work) {
    assignment_.emplace(homework, work, state_.boards.at(homework.board()).preferences, environment_);
    showView(homework.board());
    showBoardInView();
    Q_EMIT changed();
}

void PlayController::leaveHomework() {
    showView(std::exchange(assignment_, std::nullopt).value().homework().board());
    showBoardInView();
    Q_EMIT changed();
}

void PlayController::showBoardInView() {
    window_.showBoard(assignment_ ? assignment_->homework().board() : state_.inView, state_.memoInView);
}

void PlayController::apply(const Command& command) {
    const bool isStart = std::holds_alternative<command::Start>(command);
    const Stake stake = isStart || (state_.match && state_.match->isDecided())
                            ? Stake::Nothing
                            : state_.stakeOf(command, environment_);
    if (stake == Stake::Nothing) {
        carryOut(command);
        return;
    }
    const ui::Question giveUp{tr("Give up this round?"),
                              state_.game().roles().computerGuesses()
                                  ? tr("The computer gets the points, as if it had found the secret.")
                                  : tr("The guesser gets no points for it."),
                              tr("Give up"), tr("Keep playing")};
    const ui::Question end{tr("End the match?"), tr("It is not finished, so nobody wins it."),
                           tr("End the match"), tr("Keep playing")};
    // The round may end while the question is open, and the answer must not then skip the next one.
    ui::askFirst(&window_, stake == Stake::Round ? giveUp : end, [this, command, stake] {
        if (state_.stakeOf(command, environment_) == stake) {
            carryOut(command);
        }
    });
}

void PlayController::carryOut(const Command& command) {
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
    showBoardInView();
    if (const HangmanGame& words = state_.hangman(); !words.typed.word.empty()) {
        spelling_.prepare(words.list()->language);
    }
    store_.save(state_);
    Q_EMIT changed();
    if (effects.cue) {
        Q_EMIT cued(*effects.cue);
    }
}

void PlayController::showView(BoardId id) {
    if (assignment_ && assignment_->homework().board() == id) {
        const auto& answer = solvers_.at(id).answerTo(assignment_->query(environment_.pools));
        window_.page(id).showView(assignment_->view(answer ? &*answer : nullptr));
        return;
    }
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
