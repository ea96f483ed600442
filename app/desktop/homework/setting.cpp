#include "app/desktop/homework/setting.h"

#include "app/desktop/homework/homework_saving.h"
#include "app/desktop/play/background_job.h"
#include "app/desktop/worksheets/worksheet.h"
#include "app/storage/files.h"
#include "app/storage/mark_store.h"
#include "core/words/reading/reading.h"
#include "ui/classroom/classroom_page.h"
#include "ui/homework/homework_text.h"
#include "ui/homework/setting_dialog.h"
#include "ui/theme/fonts.h"
#include "ui/theme/theme.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_language.h"
#include "ui/words/list_text.h"

namespace guesswork::desktop {
namespace {

/// Saves what its dialog holds, and ends with it.
class HomeworkSetter : public QObject {
    Q_DECLARE_TR_FUNCTIONS(HomeworkSetter)
public:
    HomeworkSetter(ui::SettingDialog& dialog, std::vector<ClassEntry> classes)
        : QObject(&dialog), dialog_(dialog), classes_(std::move(classes)) {
        connect(&dialog, &ui::SettingDialog::saveWanted, this, [this] { chooseFile(); });
    }

    static QString notRemembered(const QString& reason) {
        return tr("The file is saved, but its homework could not be put into the mark book: %1").arg(reason);
    }

private:
    using Saved = tl::expected<void, QString>;

    void chooseFile();
    void save(const QString& path);
    void showOutcome(const Saved& saved, const QString& path);

    ui::SettingDialog& dialog_;
    std::vector<ClassEntry> classes_;
    /// One for the dialog, so that saving again, as any kind of file, gives the same homework.
    Seed serial_ = Random(std::nullopt).anySeed();
    BackgroundJob saving_;
};

void HomeworkSetter::chooseFile() {
    const QString ending = ui::toQString(homework::fileEndings.at(static_cast<int>(dialog_.fileKind())));
    QFileDialog* chooser = ui::saveDialog(tr("Save the homework"), dialog_.title(), ending, &dialog_);
    connect(chooser, &QFileDialog::fileSelected, this, [this, ending](const QString& path) {
        // The chooser takes "Week 3.1" for a name that has an ending, and has not asked about any other file.
        const QString whole = path + u'.' + ending;
        const bool isFree = !QFileInfo::exists(whole) || homework::isHomeworkFile(toPath(whole));
        save(!homeworkKindOf(path) && isFree ? whole : path);
    });
    chooser->open();
}

void HomeworkSetter::save(const QString& path) {
    dialog_.showMessage({tr("Saving…"), ui::Tone::Soft});
    ui::addSchoolFont();
    const homework::Homework form{.title = dialog_.title().toStdString(),
                                  .allowsHints = dialog_.allowsHints(),
                                  .items = {},
                                  .serial = serial_,
                                  .look = dialog_.look()};
    saving_.start(
        [path, form, order = dialog_.order().value(), classId = bookIdOf(classes_.at(dialog_.chosenClass())),
         language = ui::windowLanguage()](const std::stop_token& stop) -> Saved {
            Random random(form.serial);
            const auto* puzzles = std::get_if<ui::PuzzleOrder>(&order);
            const auto items = puzzles != nullptr ? makeHomeworkPuzzles(puzzles->rules, puzzles->level,
                                                                        puzzles->count, random, stop)
                                                  : std::get<homework::Items>(order);
            if (!items) {
                return tl::unexpected(items.error());
            }
            homework::Homework whole = form;
            whole.items = *items;
            return saveHomework(whole, path, language, stop)
                .map_error(
                    [](const QString& reason) { return tr("The file could not be written: %1").arg(reason); })
                .and_then([&](const homework::Homework&) { return rememberHomework(path, classId); });
        },
        [this, path](const Saved& saved) { showOutcome(saved, path); });
}

void HomeworkSetter::showOutcome(const Saved& saved, const QString& path) {
    if (!saved) {
        dialog_.showMessage({saved.error(), ui::Tone::Bad});
        return;
    }
    const QString advice = homeworkKindOf(path) == homework::FileKind::Scorm
                               ? tr("Saved as “%1”. Add it to your course as a SCORM package.")
                               : tr("Saved as “%1”. Send this file to your pupils.");
    dialog_.showMessage({advice.arg(QFileInfo(path).fileName()), ui::Tone::Good});
}

} // namespace

void setHomework(QWidget& window, const WorksheetSources& sources, const ClassroomView& classes) {
    const homework::Look look{
        sources.flower.value_or(ui::displayOptionsOf(&window).picture == ui::Picture::Flower),
        sources.lowerCase};
    auto* dialog =
        new ui::SettingDialog(sources.inView, sources.memoRules, sources.list, sources.filter, look, &window);
    QStringList names;
    for (const ClassEntry& each : classes.classes) {
        names << ui::ClassroomPage::nameOf(each);
    }
    dialog->offerClasses(names, classes.chosen);
    new HomeworkSetter(*dialog, classes.classes);
    dialog->open();
}

tl::expected<void, QString> rememberHomework(const QString& path, const ClassId& classId) {
    if (!QFileInfo(path).isFile()) { // A pipe cannot be read back.
        return {};
    }
    return words::bytesOf(toPath(path), homework::mostFileBytes)
        .map_error(ui::ListText::fault)
        .and_then([](const std::string& bytes) {
            return homework::readAllHomework(bytes).map_error(ui::HomeworkText::fault);
        })
        .and_then([&classId](const std::vector<homework::Homework>& all) {
            return MarkStore().remember(classId, all).map_error([](const Database::Fault& fault) {
                return fault.reason;
            });
        })
        .map([](const MarkStore::Intake&) {})
        .map_error(HomeworkSetter::notRemembered);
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
