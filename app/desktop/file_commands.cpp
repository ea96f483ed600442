#include "app/desktop/file_commands.h"

#include "app/desktop/appearance/translations.h"
#include "app/desktop/homework/homework_saving.h"
#include "app/desktop/homework/setting.h"
#include "app/desktop/worksheets/printing.h"
#include "app/desktop/worksheets/worksheet.h"
#include "app/storage/backup.h"
#include "app/storage/settings.h"
#include "core/formats/homework/homework_file.h"
#include "core/words/built_in.h"
#include "core/words/reading/reading.h"
#include "core/words/selection.h"
#include "ui/theme/fonts.h"
#include "ui/words/list_text.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QLoggingCategory>

#include <iostream>

namespace guesswork::desktop {
namespace {

using ListResult = tl::expected<std::shared_ptr<const words::WordList>, QString>;

bool holdsSomething(const QString& path) {
    const QFileInfo target(path);
    return target.exists() && !target.isDir() && (target.size() > 0 || !target.isFile());
}

class FileCommand {
    Q_DECLARE_TR_FUNCTIONS(FileCommand)
public:
    FileCommand(const Options& options, std::ostream& err)
        : options_(options), err_(err),
          translations_(options.language.empty() ? settings_.language() : options.language) {}

    /// The error is the whole message.
    [[nodiscard]] Written run() const;

private:
    [[nodiscard]] ListResult readList() const;
    static QString answersTo(const words::Question& question);
    [[nodiscard]] Written writeWorksheet() const;
    [[nodiscard]] Written writeHomework() const;
    static Written writeBackup(const QString& path);
    [[nodiscard]] tl::expected<homework::Items, QString> homeworkItems(Random& random) const;
    /// Someone who forgets the name of the output would otherwise lose the word list that they named.
    static Written checkTarget(const QString& path, const QString& ending);
    static Written named(const Written& written, const QString& path);
    [[nodiscard]] sheets::Order orderWith(const std::shared_ptr<const words::WordList>& list) const;

    const Options& options_;
    std::ostream& err_;
    Settings settings_;
    Translations translations_;
};

Written FileCommand::run() const {
    if (options_.backup) {
        return writeBackup(QFile::decodeName(options_.backup->c_str()));
    }
    if (options_.restore) {
        return restore(QFile::decodeName(options_.restore->c_str())).map([](const Restored& restored) {
            std::cout << restored.summary().toStdString() << '\n';
        });
    }
    return options_.homework.path ? writeHomework() : writeWorksheet();
}

QString FileCommand::answersTo(const words::Question& question) {
    QStringList answers;
    for (const words::Answer& answer : question.answers) {
        QString options;
        for (const std::string& option : words::optionsOf(question, answer)) {
            options += QString::fromStdString(option) + u' ';
        }
        answers << options + u'(' + QString::fromStdString(answer.example()) + u')';
    }
    const QString taken = answers.takeFirst();
    //: Options of the command line, such as "--header yes"
    return tr("Taken: %1. Or: %2.").arg(taken, answers.join(u", "));
}

ListResult FileCommand::readList() const {
    const std::string usual = options_.language.empty() && !settings_.wordsLanguage().empty()
                                  ? settings_.wordsLanguage()
                                  : translations_.language();
    if (!options_.wordList) {
        return words::builtInWords(usual);
    }
    const QString path = QFile::decodeName(options_.wordList->c_str());
    auto raw = words::readFile(toPath(path), options_.reading);
    if (!raw) {
        return tl::unexpected(QStringLiteral("%1: %2").arg(path, ui::ListText::fault(raw.error())));
    }
    const std::string language = words::languageFor(*raw, options_.listLanguage, usual);
    const words::Sifted sifted = words::sift(std::move(*raw), language);
    QString report;
    for (const words::Skipped& skipped : sifted.skipped) {
        //: "Line 3: skipped “R2D2”." and then the reason
        report += tr("%1: skipped “%2”. %3")
                      .arg(ui::ListText::place(skipped.place, sifted.placeUnit),
                           QString::fromStdString(skipped.word), ui::ListText::reason(skipped)) +
                  u'\n';
    }
    for (const words::Question& question : sifted.layout.questions) {
        report += ui::ListText::question(question) + u' ' + answersTo(question) + u'\n';
    }
    err_ << report.toStdString();
    if (sifted.list->entries.empty()) {
        return tl::unexpected(tr("%1 holds no words that can be used.").arg(path));
    }
    return sifted.list;
}

sheets::Order FileCommand::orderWith(const std::shared_ptr<const words::WordList>& list) const {
    const WorksheetFlags& flags = options_.worksheet;
    ui::SheetChoices choices{flags.kind.value(), flags.rules};
    choices.level = options_.level.value_or(choices.level);
    choices.count = options_.count.value_or(ui::usualCount(choices.kind, *list));
    choices.paper = flags.paper.value_or(ui::paper::usualPaper());
    choices.flower = options_.picture.value_or(settings_.picture()) == ui::Picture::Flower;
    choices.lowerCase = options_.lowerCase.value_or(false);
    choices.task = flags.task.value_or(choices.task);
    return {choices, options_.seed.value_or(Worksheet::freshSeed()), list, {}, {}, translations_.language()};
}

Written FileCommand::checkTarget(const QString& path, const QString& ending) {
    if (holdsSomething(path) && !path.endsWith(ending, Qt::CaseInsensitive)) {
        //: %2 is an ending such as .pdf
        return tl::unexpected(
            tr("%1 is left as it is, since its name does not end in %2.").arg(path, ending));
    }
    return {};
}

Written FileCommand::named(const Written& written, const QString& path) {
    return written.map_error(
        [&path](const QString& reason) { return tr("%1 could not be written: %2").arg(path, reason); });
}

Written FileCommand::writeWorksheet() const {
    const WorksheetFlags& flags = options_.worksheet;
    std::vector files{std::pair(QFile::decodeName(flags.path->c_str()),
                                flags.key ? ui::Pages::Sheet : ui::Pages::SheetAndKey)};
    if (flags.key) {
        files.emplace_back(QFile::decodeName(flags.key->c_str()), ui::Pages::Key);
    }
    for (const auto& [path, pages] : files) {
        if (Written allowed = checkTarget(path, QStringLiteral(".pdf")); !allowed) {
            return allowed;
        }
    }
    ui::addSchoolFont();
    const auto sheet =
        readList().and_then([this](const auto& list) { return Worksheet::make(orderWith(list)); });
    if (!sheet) {
        return tl::unexpected(sheet.error());
    }
    for (const QString& note : {sheet->shortfall, sheet->unprintable}) {
        err_ << note.toStdString() << (note.isEmpty() ? "" : "\n");
    }
    for (const auto& [path, pages] : files) {
        if (Written written = named(savePdf(sheet->document->only(pages), path), path); !written) {
            return written;
        }
    }
    return {};
}

tl::expected<homework::Items, QString> FileCommand::homeworkItems(Random& random) const {
    const HomeworkFlags& flags = options_.homework;
    if (const auto* rules = std::get_if<memo::Rules>(&flags.rules)) {
        const int count = options_.count.value_or(homework::usualItems);
        return flags.ofPuzzles
                   ? makeHomeworkPuzzles(*rules, options_.level.value_or(solver::Difficulty::Medium), count,
                                         random)
                   : homework::Items(homework::randomSecrets(*rules, count, random));
    }
    return readList().and_then([&](const words::ListPointer& list) -> tl::expected<homework::Items, QString> {
        const words::WordFilter filter{
            std::get<hangman::Rules>(flags.rules), {}, options_.level == solver::Difficulty::Easy};
        const int count = options_.count.value_or(ui::usualCount(ui::SheetKind::Words, *list));
        const std::vector<int> entries = words::pickEntries(*list, filter.widenedFor(*list), count, random);
        if (entries.empty()) {
            return tl::unexpected(Worksheet::tr("None of the words fits these rules."));
        }
        if (const int found = static_cast<int>(entries.size()); found < count) {
            err_ << tr("The homework has only %n word(s), since there are no more.", nullptr, found)
                        .toStdString()
                 << '\n';
        }
        return homework::Words{filter.rules, words::listOfEntries(*list, entries, {})};
    });
}

Written FileCommand::writeHomework() const {
    const HomeworkFlags& flags = options_.homework;
    const QString path = QFile::decodeName(flags.path->c_str());
    // Its ending would not tell it from a word list that is a web page, or from a backup.
    if (holdsSomething(path) && !(homeworkKindOf(path) && homework::isHomeworkFile(toPath(path)))) {
        return tl::unexpected(tr("%1 is left as it is, since it is not earlier homework.").arg(path));
    }
    ui::addSchoolFont();
    Random random(options_.seed);
    return homeworkItems(random).and_then([&](const homework::Items& items) {
        const homework::Homework set{
            .title = flags.title.value_or(QFileInfo(path).completeBaseName().toStdString()),
            .allowsHints = flags.hints.value_or(true),
            .items = items,
            .serial = random.anySeed(),
            .look = {options_.picture.value_or(settings_.picture()) == ui::Picture::Flower,
                     options_.lowerCase.value_or(false)}};
        return named(saveHomework(set, path, translations_.language()).map([](const homework::Homework&) {}),
                     path)
            .map([&] {
                // The file is what was asked for, and can be dropped on the Classroom page later.
                if (const Written remembered = rememberHomework(path, {}); !remembered) {
                    err_ << remembered.error().toStdString() << '\n';
                }
            });
    });
}

Written FileCommand::writeBackup(const QString& path) {
    if (holdsSomething(path) && !isBackup(path)) { // Its ending would not tell it from any other zip file.
        return tl::unexpected(tr("%1 is left as it is, since it is not an earlier backup.").arg(path));
    }
    return backUp(path);
}

} // namespace

int runFileCommand(const Options& options, char* programName, std::ostream& err) {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    qunsetenv("QT_QPA_PLATFORM"); // Only the system's own platform knows its fonts.
#else
    // A desktop's own theme and input method would each look for the display or the session bus.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
#endif
    int argumentCount = 1;
    // Outside a desktop session, or under Wine, Qt starts with a warning that would read as a fault.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false\nqt.qpa.windows.warning=false"));
    const QGuiApplication application(argumentCount, &programName);
    QLoggingCategory::setFilterRules({});
    QGuiApplication::setApplicationName(QStringLiteral("guesswork"));
    ui::addOwnFonts();
    const Written written = FileCommand(options, err).run();
    if (!written) {
        err << "guesswork: " << written.error().toStdString() << '\n';
    }
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace guesswork::desktop
