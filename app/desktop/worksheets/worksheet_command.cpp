#include "app/desktop/worksheets/worksheet_command.h"

#include "app/desktop/appearance/translations.h"
#include "app/desktop/worksheets/worksheet.h"
#include "app/storage/settings.h"
#include "core/words/built_in.h"
#include "core/words/reading.h"
#include "ui/words/list_text.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QLoggingCategory>

#include <ostream>

namespace guesswork::desktop {
namespace {

using ListResult = tl::expected<std::shared_ptr<const words::WordList>, QString>;

class WorksheetCommand {
    Q_DECLARE_TR_FUNCTIONS(WorksheetCommand)
public:
    WorksheetCommand(const Options& options, std::ostream& err)
        : options_(options), err_(err),
          translations_(options.language.empty() ? settings_.language() : options.language) {}

    /// The error is the whole message.
    [[nodiscard]] Written run() const;

private:
    [[nodiscard]] ListResult readList() const;
    [[nodiscard]] WorksheetOrder orderWith(const std::shared_ptr<const words::WordList>& list) const;

    const Options& options_;
    std::ostream& err_;
    Settings settings_;
    Translations translations_;
};

ListResult WorksheetCommand::readList() const {
    const std::string usual = options_.language.empty() && !settings_.wordsLanguage().empty()
                                  ? settings_.wordsLanguage()
                                  : translations_.language();
    if (!options_.wordList) {
        return words::builtInWords(usual);
    }
    const QString path = QFile::decodeName(options_.wordList->c_str());
    auto raw = words::readFile(toPath(path));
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
    err_ << report.toStdString();
    if (sifted.list->entries.empty()) {
        return tl::unexpected(tr("%1 holds no words that can be used.").arg(path));
    }
    return sifted.list;
}

WorksheetOrder WorksheetCommand::orderWith(const std::shared_ptr<const words::WordList>& list) const {
    const WorksheetFlags& flags = options_.worksheet;
    ui::SheetChoices choices{flags.kind.value(), flags.rules};
    choices.level = flags.level.value_or(choices.level);
    choices.count = flags.count.value_or(ui::usualCount(choices.kind, *list));
    choices.paper = flags.paper.value_or(ui::paper::usualPaper());
    choices.picture = flags.picture.value_or(settings_.picture());
    choices.lowerCase = flags.lowerCase.value_or(false);
    return {choices, options_.seed.value_or(Worksheet::freshSeed()), list};
}

Written WorksheetCommand::run() const {
    const QString path = QFile::decodeName(options_.worksheet.path->c_str());
    // Someone who forgets OUT.pdf would otherwise lose the word list that they named.
    const QFileInfo target(path);
    const bool precious = target.exists() && !target.isDir() && (target.size() > 0 || !target.isFile());
    if (precious && !path.endsWith(u".pdf", Qt::CaseInsensitive)) {
        return tl::unexpected(tr("%1 is left as it is, since its name does not end in .pdf.").arg(path));
    }
    const auto sheet =
        readList().and_then([this](const auto& list) { return Worksheet::make(orderWith(list)); });
    if (!sheet) {
        return tl::unexpected(sheet.error());
    }
    if (!sheet->shortfall.isEmpty()) {
        err_ << sheet->shortfall.toStdString() << '\n';
    }
    return savePdf(*sheet->document, path).map_error([&path](const QString& reason) {
        return tr("%1 could not be written: %2").arg(path, reason);
    });
}

} // namespace

int runWorksheetCommand(const Options& options, char* programName, std::ostream& err) {
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS)
    // A desktop's own theme and input method would each look for the display or the session bus.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qunsetenv("QT_IM_MODULE");
#endif
    int argumentCount = 1;
    // Outside a desktop session Qt starts with a warning that would read as a fault.
    QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    const QGuiApplication application(argumentCount, &programName);
    QLoggingCategory::setFilterRules({});
    QGuiApplication::setApplicationName(QStringLiteral("guesswork"));
    const Written written = WorksheetCommand(options, err).run();
    if (!written) {
        err << "guesswork: " << written.error().toStdString() << '\n';
    }
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}

} // namespace guesswork::desktop
