#include "app/desktop/desktop.h"
#include "app/storage/erasing.h"
#include "app/storage/mark_store.h"
#include "core/formats/homework/homework_file.h"
#include "core/words/built_in.h"
#include "core/words/selection.h"
#include "ui/classroom/marks_table.h"

#include <QApplication>
#include <QEventLoop>
#include <QTemporaryDir>

#include <benchmark/benchmark.h>

namespace guesswork {
namespace {

using desktop::MarkStore;

constexpr int classesInSchool = 30;
constexpr int pupilsInClass = 35;
constexpr int homeworksInClass = 200;

homework::Homework tenWords(int week, Random& random) {
    const words::ListPointer list = words::builtInWords("en");
    const homework::Words words{hangman::Rules::classic(),
                                words::listOfEntries(*list, words::pickEntries(*list, {}, 10, random), {})};
    return homework::readHomeworkFile(
               homework::toHomeworkFile({"Week " + std::to_string(week), true, words, random.anySeed()}))
        .value();
}

/// Guesses at random until each game is over, so the receipts are long ones.
std::vector<homework::Try> randomTries(const homework::Homework& set, Random& random) {
    std::vector<homework::Try> tries(set.size());
    for (int item = 0; item < set.size(); ++item) {
        std::u32string keys = std::get<homework::Words>(set.items).list->alphabet.keys;
        random.shuffle(keys);
        while (replay(set, item, tries[item], tries[item].moves())->outcome == Outcome::Playing) {
            tries[item].letters.push_back(keys.at(tries[item].moves()));
        }
    }
    return tries;
}

void fillBook(const ClassId& id, Random& random) {
    MarkStore store;
    std::vector<homework::Receipt> receipts;
    for (int week = 1; week <= homeworksInClass; ++week) {
        const homework::Homework set = tenWords(week, random);
        store.remember(id, {&set, 1}).value();
        const std::vector<homework::Try> tries = randomTries(set, random);
        for (int pupil = 1; pupil <= pupilsInClass; ++pupil) {
            const std::string written = toReceipt(set, {"Pupil " + std::to_string(pupil), tries, 1});
            receipts.push_back(homework::readReceipt(written.substr(1)));
        }
    }
    store.take(receipts).value();
}

/// Goes into a home with 30 classes, which is made at its first use. Without marks it is the baseline.
std::vector<ClassId> enterSchool(bool hasMarks) {
    static const std::array<QTemporaryDir, 2> homes;
    static std::array<std::vector<ClassId>, 2> classes;
    std::vector<ClassId>& ids = classes.at(hasMarks ? 1 : 0);
    qputenv("XDG_DATA_HOME", QFile::encodeName(homes.at(hasMarks ? 1 : 0).path()));
    qputenv("XDG_CONFIG_HOME", qgetenv("XDG_DATA_HOME"));
    if (!ids.empty()) {
        return ids;
    }
    {
        desktop::Desktop program({});
        Q_EMIT program.window().commanded(command::ShowClassroom());
        for (int number = 1; number <= classesInSchool; ++number) {
            Q_EMIT program.window().commanded(command::AddClass{"Class " + std::to_string(number)});
            ids.push_back(program.state().classes.chosen);
        }
        Q_EMIT program.window().commanded(command::PlayFreely());
    }
    Random random(1);
    for (const ClassId& id : hasMarks ? ids : std::vector<ClassId>()) {
        fillBook(id, random);
    }
    return ids;
}

/// From choosing a class until its page has been painted with its marks.
void openAClass(benchmark::State& state, bool hasMarks) {
    const std::vector<ClassId> ids = enterSchool(hasMarks);
    desktop::Desktop program({});
    program.window().show();
    Q_EMIT program.window().commanded(command::ShowClassroom());
    for (int turn = 0; turn < 5; ++turn) { // The day's copy of the database is made after the first frame.
        QCoreApplication::processEvents();
        program.store().finishWriting();
    }
    const auto* table = program.window().findChild<ui::MarksTable*>();
    const auto* firstStep = program.window().findChild<QWidget*>(QStringLiteral("homeworkStep1"));
    std::size_t next = 0;
    while (state.KeepRunning()) {
        Q_EMIT program.window().commanded(command::ChooseClass{ids[next++ % ids.size()]});
        while (!table->isVisible() && !firstStep->isVisible()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        program.window().repaint();
    }
    state.counters["marks"] = (table->model()->rowCount() - 1) * (table->model()->columnCount() - 1);
    state.counters["MiB"] = static_cast<double>(QFileInfo(desktop::recordsPath()).size()) / (1 << 20);
    Q_EMIT program.window().commanded(command::PlayFreely());
}
BENCHMARK_CAPTURE(openAClass, baseline, false)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(30);
BENCHMARK_CAPTURE(openAClass, full, true)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(30);

/// All that a launch reads from the disk before its first frame.
void readAtLaunch(benchmark::State& state, bool hasMarks) {
    enterSchool(hasMarks);
    while (state.KeepRunning()) {
        desktop::GameStore store;
        state.counters["classes"] = static_cast<double>(store.savedState().classes.lessons.size());
    }
}
BENCHMARK_CAPTURE(readAtLaunch, baseline, false)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK_CAPTURE(readAtLaunch, full, true)->Unit(benchmark::kMillisecond)->UseRealTime();

/// It follows the first frame of a day's first launch, and the closing of a window that has written.
void keepTheDaysCopy(benchmark::State& state) {
    enterSchool(true);
    while (state.KeepRunning()) {
        if (!desktop::Database().keepDatedCopy(QDate::currentDate(), desktop::Database::IfKept::Renew)) {
            state.SkipWithError("no copy was made");
        }
    }
}
BENCHMARK(keepTheDaysCopy)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);

/// From the database and one dated copy.
void deleteAPupil(benchmark::State& state) {
    const ClassId first = enterSchool(true).front();
    const markbook::Book book = MarkStore().open(first).value();
    while (state.KeepRunning()) {
        if (!desktop::erasePupil(book.rows.at(0).id)) {
            state.SkipWithError("the pupil was not deleted");
        }
    }
}
BENCHMARK(deleteAPupil)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

} // namespace
} // namespace guesswork

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    benchmark::Initialize(&argc, argv);
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("guesswork"));
    benchmark::RunSpecifiedBenchmarks();
}
