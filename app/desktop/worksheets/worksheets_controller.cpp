#include "app/desktop/worksheets/worksheets_controller.h"

#include "app/desktop/worksheets/earlier_sheets.h"
#include "app/desktop/worksheets/sheet_delivery.h"
#include "ui/paper/word_picker.h"
#include "ui/paper/worksheet_dialog.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/window_language.h"

namespace guesswork::desktop {
namespace {

using ui::WorksheetDialog;

/// Makes the sheet that the dialog asks for. The dialog owns it.
class WorksheetsController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(WorksheetsController)
public:
    WorksheetsController(WorksheetDialog& dialog, sheets::Order order);

private:
    void make();
    void pickWords();

    WorksheetDialog& dialog_;
    sheets::Order order_;
    SheetDelivery delivery_;
};

WorksheetsController::WorksheetsController(WorksheetDialog& dialog, sheets::Order order)
    : QObject(&dialog), dialog_(dialog), order_(std::move(order)), delivery_(dialog) {
    connect(&dialog, &WorksheetDialog::choicesChanged, this, &WorksheetsController::make);
    connect(&dialog, &WorksheetDialog::anotherWanted, this, [this] {
        order_.seed = Worksheet::freshSeed();
        make();
    });
    connect(&dialog, &WorksheetDialog::wordsWanted, this, [this] {
        ui::showInPrivate(&dialog_, tr("This shows the words of the list."), [this] { pickWords(); });
    });
    connect(&dialog, &WorksheetDialog::earlierWanted, this, [this] {
        ui::showInPrivate(&dialog_, tr("This shows earlier worksheets, with their words."),
                          [this] { openEarlierSheets(dialog_); });
    });
    make();
}

void WorksheetsController::make() {
    order_.choices = dialog_.choices();
    delivery_.show([order = order_](const std::stop_token& stop) { return Worksheet::make(order, stop); });
}

void WorksheetsController::pickWords() {
    auto* picker = new ui::WordPicker(order_.list, order_.entriesOnOffer(), order_.entries(), &dialog_);
    connect(picker, &QDialog::accepted, this, [this, picker] {
        order_.picked = picker->ticked();
        dialog_.setCount(static_cast<int>(order_.picked.size()));
    });
    picker->open();
}

} // namespace

WorksheetSources sourcesOf(const ThreeBoards& boards) {
    WorksheetSources inPlay{boards.inView,
                            std::get<memo::Rules>(boards.boards.at(boards.memoInView).game().rulesInForce()),
                            {},
                            boards.hangman().list(),
                            boards.hangman().filter(),
                            boards.boards.at(BoardId::Hangman).preferences.lowerCase};
    for (const auto& [id, board] : boards.boards) {
        inPlay.rules.push_back(board.game().rulesInForce());
    }
    return inPlay;
}

void openWorksheets(QWidget& window, WorksheetSources sources) {
    ui::SheetChoices first;
    first.kind = isMemo(sources.inView) ? ui::SheetKind::Puzzles : ui::SheetKind::Words;
    first.rules = isMemo(sources.inView) ? sources.memoRules : sources.rules.front();
    first.count = ui::usualCount(first.kind, *sources.list);
    first.paper = ui::paper::usualPaper();
    first.flower = sources.flower.value_or(ui::displayOptionsOf(&window).picture == ui::Picture::Flower);
    first.lowerCase = sources.lowerCase;

    ui::addSchoolFont();
    auto* dialog = new WorksheetDialog(first, sources.rules, *sources.list, &window);
    new WorksheetsController(
        *dialog,
        {first, Worksheet::freshSeed(), std::move(sources.list), sources.filter, {}, ui::windowLanguage()});
    dialog->open();
}

} // namespace guesswork::desktop
