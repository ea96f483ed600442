#include "app/desktop/classroom/weighing_controller.h"

#include "ui/classroom/weighing_dialog.h"

namespace guesswork::desktop {
namespace {

/// The dialog owns it.
class WeighingController : public QObject {
public:
    WeighingController(ui::WeighingDialog& dialog, const memo::View& round)
        : QObject(&dialog), dialog_(dialog), position_{round.rules, round.rows} {
        connect(&dialog, &ui::WeighingDialog::guessChanged, this, &WeighingController::show);
        show();
    }

private:
    void show() {
        solver::WeighingQuery asked = position_;
        asked.guess = dialog_.guess();
        dialog_.showWeighings(theirs_.answerTo(asked.guess ? std::optional(asked) : std::nullopt),
                              best_.answerTo(position_));
    }

    ui::WeighingDialog& dialog_;
    solver::WeighingQuery position_;
    BackgroundQuery<solver::WeighingQuery, solver::Weighing> theirs_{solver::weigh, [this] { show(); }};
    BackgroundQuery<solver::WeighingQuery, solver::Weighing> best_{solver::weigh, [this] { show(); }};
};

} // namespace

void weighGuess(ui::MainWindow& window, PlayController& play) {
    play.apply(command::NoteGuessWeighed());
    const auto board = std::get<MemoBoardView>(window.view());
    auto* dialog = new ui::WeighingDialog(board, &window);
    new WeighingController(*dialog, board.round);
    QObject::connect(dialog, &QDialog::accepted, &play, [dialog, &play] {
        play.apply(command::UseGuess{dialog->guess().value()});
        play.apply(command::Check());
    });
    dialog->open();
}

} // namespace guesswork::desktop
