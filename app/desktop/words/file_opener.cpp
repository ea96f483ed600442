#include "app/desktop/words/file_opener.h"

#include "core/formats/homework/homework_file.h"
#include "core/formats/homework/receipt_search.h"
#include "core/words/reading/reading.h"
#include "ui/words/list_text.h"

#include <QFileDialog>

namespace guesswork::desktop {

using ui::ListText;
using ui::PreviewResult;

void FileOpener::chooseFile() {
    QFileDialog* dialog = ui::fileDialog(tr("Open a word list or homework"), player_.topWindow());
    if (!lastFile_.isEmpty()) {
        dialog->setDirectory(QFileInfo(lastFile_).absolutePath());
    }
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(tr("All files") + QStringLiteral(" (*)"));
    connect(dialog, &QFileDialog::fileSelected, this, &FileOpener::open, Qt::QueuedConnection);
    dialog->open();
}

void FileOpener::preview(const ListFile& file, const PreviewResult* known) {
    lastFile_ = file.path;
    auto* dialog = new ui::ImportDialog(play_.usualLanguage(), file.reading, player_.topWindow());
    auto* reading = new BackgroundJob(dialog);
    const auto show = [dialog](const PreviewResult& result) { dialog->showResult(result); };
    const auto read = [=, this] {
        dialog->showReading();
        const std::string chosen =
            dialog->chosenLanguage().empty() ? file.language : dialog->chosenLanguage();
        reading->start(
            [path = toPath(file.path), options = dialog->readOptions(), chosen,
             usual = play_.usualLanguage()](const std::stop_token& stop) {
                return previewOf(words::readFile(path, options), chosen, usual, stop);
            },
            show);
    };
    connect(dialog, &ui::ImportDialog::choicesChanged, dialog, read);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { takePreviewed(*dialog); });
    if (known != nullptr) {
        show(*known);
    } else {
        read();
    }
    dialog->open();
}

bool FileOpener::passOnHomework(const QString& path) {
    if (!homework::isHomeworkFile(toPath(path))) {
        return false;
    }
    player_.closeTopDialog();
    Q_EMIT homeworkFound(path);
    return true;
}

bool FileOpener::isForMarkBook(const QString& path) const {
    constexpr qint64 headBytes = qint64{64} << 10;
    if (homework::isHomeworkFile(toPath(path))) {
        return play_.state().screen == Screen::Classroom && player_.topWindow() == &window_;
    }
    const QFileInfo file(path);
    if (QStringList({QStringLiteral("eml"), QStringLiteral("mbox"), QStringLiteral("msg")})
            .contains(file.suffix(), Qt::CaseInsensitive)) {
        return true;
    }
    QFile head(path);
    return file.isFile() && head.open(QIODevice::ReadOnly) && // A pipe cannot be read twice.
           !homework::findReceipts(head.read(headBytes).toStdString()).empty();
}

void FileOpener::open(const QString& path) {
    if (isForMarkBook(path)) {
        player_.closeTopDialog();
        Q_EMIT marksFound(path);
        return;
    }
    if (passOnHomework(path)) {
        return;
    }
    if (ui::isPresented(&window_)) {
        playFile({path}, false);
    } else {
        preview({path});
    }
}

void FileOpener::openAtLaunch(const ListFile& file, bool fromStart) {
    if (!passOnHomework(file.path)) {
        playFile(file, fromStart);
    }
}

QString FileOpener::problemOf(const PreviewResult& preview) {
    if (!preview) {
        return ListText::fault(preview.error());
    }
    return preview->layout.questions.empty() ? tr("Skipped: %L1.").arg(preview->skipped.size())
                                             : tr("This file can be read in more than one way.");
}

void FileOpener::playFile(const ListFile& file, bool fromStart) {
    lastFile_ = file.path;
    const auto take = [=, this](const ReadList& read) {
        const bool isClean =
            read.list && read.preview->skipped.empty() && read.preview->layout.questions.empty();
        if (!isClean && !ui::isPresented(&window_)) {
            preview(file, &read.preview);
            return;
        }
        if (read.list) {
            player_.start(*read.list, fromStart);
        }
        if (!isClean) {
            const QString title = !read.list                               ? tr("That did not work")
                                  : read.preview->layout.questions.empty() ? tr("You can play this list now")
                                                                           : tr("Please check this list");
            ui::tell(player_.topWindow(), title,
                     problemOf(read.preview) + u' ' +
                         tr("The preview shows all the words. Open it from “My own words” when the class "
                            "cannot see."));
        }
    };
    loading_.start(
        [file, usual = play_.usualLanguage()](const std::stop_token& stop) {
            return readyToPlay(
                previewOf(words::readFile(toPath(file.path), file.reading), file.language, usual, stop), {});
        },
        take);
}

void FileOpener::takePreviewed(const ui::ImportDialog& dialog) {
    using Keeping = std::pair<words::OwnList, tl::expected<QString, QString>>;
    const auto nameAndKeep = [store = ListStore(), draft = dialog.draft(),
                              name = dialog.name().simplified().toStdString(),
                              keep = dialog.wantsItKept()](const std::stop_token&) {
        const words::ListPointer list = draft.list();
        words::ListPointer named = list;
        if (!name.empty() && name != list->name) {
            auto renamed = std::make_shared<words::WordList>(*list);
            renamed->name = name;
            named = renamed;
        }
        const auto keptId =
            keep ? store.add(named->name, list->language, list->entries, list->images) : QString();
        return Keeping{words::OwnList(named, keptId.value_or(QString()).toStdString()), keptId};
    };
    loading_.start(nameAndKeep, [this](const Keeping& keeping) {
        player_.start(keeping.first);
        if (!keeping.second) {
            player_.tellNotKept(keeping.second.error());
        }
    });
}

} // namespace guesswork::desktop
