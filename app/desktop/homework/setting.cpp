#include "app/desktop/homework/setting.h"

#include "app/desktop/play/background_job.h"
#include "app/desktop/worksheets/worksheet.h"
#include "app/storage/files.h"
#include "core/words/reading/reading.h"
#include "ui/homework/homework_text.h"
#include "ui/homework/setting_dialog.h"
#include "ui/words/list_text.h"

namespace guesswork::desktop {
namespace {

class HomeworkSetter {
    Q_DECLARE_TR_FUNCTIONS(HomeworkSetter)
public:
    static void chooseFile(ui::SettingDialog& dialog, BackgroundJob& saving);

private:
    static ui::Message save(const homework::Homework& homework, const QString& path);
};

ui::Message HomeworkSetter::save(const homework::Homework& homework, const QString& path) {
    const std::string bytes = toHomeworkFile(homework);
    if (bytes.size() > homework::mostFileBytes) {
        return {tr("The pictures are too large for one file. Choose fewer words."), ui::Tone::Bad};
    }
    if (const Written written = writeAtomically(path, bytes); !written) {
        return {tr("The file could not be written: %1").arg(written.error()), ui::Tone::Bad};
    }
    return {tr("Saved as “%1”. Send this file to your pupils, and keep it for marking.")
                .arg(QFileInfo(path).fileName()),
            ui::Tone::Good};
}

void HomeworkSetter::chooseFile(ui::SettingDialog& dialog, BackgroundJob& saving) {
    QFileDialog* chooser =
        ui::saveDialog(tr("Save the homework"), dialog.title(), QStringLiteral("guesswork"), &dialog);
    QObject::connect(chooser, &QFileDialog::fileSelected, &dialog, [&dialog, &saving](const QString& path) {
        dialog.showMessage({tr("Saving…"), ui::Tone::Soft});
        saving.start(
            [path, order = dialog.order().value(), title = dialog.title().toStdString(),
             hints = dialog.allowsHints()](const std::stop_token& stop) {
                Random random(std::nullopt);
                const auto* puzzles = std::get_if<ui::PuzzleOrder>(&order);
                const auto items = puzzles != nullptr ? makeHomeworkPuzzles(puzzles->rules, puzzles->level,
                                                                            puzzles->count, random, stop)
                                                      : std::get<homework::Items>(order);
                return items ? save({title, hints, *items, random.anySeed()}, path)
                             : ui::Message{items.error(), ui::Tone::Bad};
            },
            [&dialog](const ui::Message& outcome) { dialog.showMessage(outcome); });
    });
    chooser->open();
}

} // namespace

void setHomework(QWidget& window, const WorksheetSources& sources) {
    auto* dialog =
        new ui::SettingDialog(sources.inView, sources.memoRules, sources.list, sources.filter, &window);
    auto* saving = new BackgroundJob(dialog);
    QObject::connect(dialog, &ui::SettingDialog::saveWanted, dialog,
                     [dialog, saving] { HomeworkSetter::chooseFile(*dialog, *saving); });
    dialog->open();
}

tl::expected<homework::Items, QString> makeHomeworkPuzzles(const memo::Rules& rules, solver::Difficulty level,
                                                           int count, Random& random,
                                                           const std::stop_token& stop) {
    auto puzzles = solver::makePuzzles(rules, level, count, random, stop);
    if (!puzzles) {
        return tl::unexpected(Worksheet::tooFewPuzzles(puzzles.error()));
    }
    return homework::Puzzles{rules, std::move(*puzzles)};
}

tl::expected<homework::Homework, QString> loadHomework(const QString& path) {
    const auto bytes = words::bytesOf(toPath(path), homework::mostFileBytes);
    if (!bytes && bytes.error().reason != words::ImportFault::Reason::TooLarge) {
        return tl::unexpected(ui::ListText::fault(bytes.error()));
    }
    return homework::readHomeworkFile(bytes.value_or("")).map_error(ui::HomeworkText::fault);
}

} // namespace guesswork::desktop
