#include "app/desktop/words/lists_controller.h"

#include "app/storage/files.h"
#include "core/formats/homework/homework_file.h"
#include "core/words/csv_export.h"
#include "core/words/kept_list.h"
#include "core/words/reading/reading.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/strings.h"
#include "ui/words/list_editor.h"
#include "ui/words/list_text.h"

#include <QMenu>

namespace guesswork::desktop {
namespace {

using ui::ListText;
using ui::MyListsDialog;
using ui::PreviewResult;

/// Reading and sifting, for a background job.
template <typename Read>
auto previewJob(const Read& read, std::string chosenLanguage, std::string usualLanguage) {
    return [read, chosen = std::move(chosenLanguage),
            usual = std::move(usualLanguage)](const std::stop_token& stop) {
        return read().map([&](words::RawList raw) {
            const std::string language = words::languageFor(raw, chosen, usual);
            return words::sift(std::move(raw), language, stop);
        });
    };
}

struct ReadList {
    PreviewResult preview;
    std::optional<words::OwnList> list; ///< None if it has no word that can be played.
};

/// A previewJob() that also makes the list ready to play.
template <typename Read>
auto listJob(const Read& read, const std::string& chosenLanguage, const std::string& usualLanguage,
             const QString& keptId) {
    return [job = previewJob(read, chosenLanguage, usualLanguage), keptId](const std::stop_token& stop) {
        ReadList result{job(stop), {}};
        if (result.preview && !result.preview->list->entries.empty()) {
            result.list.emplace(result.preview->list, keptId.toStdString());
        }
        return result;
    };
}

} // namespace

ListsController::ListsController(QWidget& window, PlayController& play, GameStore& games)
    : window_(window), play_(play), games_(games), follower_(window, play) {}

QWidget* ListsController::topWindow() const {
    return myLists_.isNull() || myLists_->isHidden() ? &window_ : myLists_.data();
}

void ListsController::fillMenu(QMenu& menu) {
    constexpr qsizetype listsInMenu = 8;
    menu.addAction(tr("Type or paste a list…"), this, &ListsController::startNewList);
    menu.addAction(tr("Open a file…"), this, &ListsController::chooseFile);
    if (!lastFile_.isEmpty()) {
        menu.addAction(ui::withoutMnemonic(tr("Preview “%1”…").arg(QFileInfo(lastFile_).fileName())), this,
                       [this] { preview(lastFile_); });
    }
    menu.addAction(tr("My lists…"), this, &ListsController::showMyLists);
    menu.addSeparator();
    for (const ui::KeptListInfo& item : store_.lists().mid(0, listsInMenu)) {
        menu.addAction(ui::withoutMnemonic(item.name), this, [this, id = item.id] { play(id); });
    }
    menu.addSeparator();
    qsizetype shown = 0;
    for (const ListPlace& closed :
         play_.state().hangman().words.closedLists) { // Played from a file, and not kept.
        if (closed.id.keptId.empty() && ++shown <= listsInMenu) {
            menu.addAction(ui::withoutMnemonic(ui::toQString(closed.id.name)), this,
                           [this, id = closed.id] { playCopy(id); });
        }
    }
}

void ListsController::chooseFile() {
    QFileDialog* dialog = ui::fileDialog(tr("Open a word list or homework"), topWindow());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(tr("All files") + QStringLiteral(" (*)"));
    connect(dialog, &QFileDialog::fileSelected, this, &ListsController::openFile, Qt::QueuedConnection);
    dialog->open();
}

void ListsController::preview(const QString& path, const std::string& language, const PreviewResult* known) {
    lastFile_ = path;
    auto* dialog = new ui::ImportDialog(usualLanguage_, topWindow());
    auto* reading = new BackgroundJob(dialog);
    const auto show = [dialog](const PreviewResult& result) { dialog->showResult(result); };
    const auto read = [=, this] {
        dialog->showReading();
        const auto readFile = [file = toPath(path), options = dialog->readOptions()] {
            return words::readFile(file, options);
        };
        reading->start(previewJob(readFile,
                                  dialog->chosenLanguage().empty() ? language : dialog->chosenLanguage(),
                                  usualLanguage_),
                       show);
    };
    connect(dialog, &ui::ImportDialog::choicesChanged, dialog, read);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { takePreviewed(*dialog); });
    known != nullptr ? show(*known) : read();
    dialog->open();
}

bool ListsController::passOnHomework(const QString& path) {
    if (!homework::isHomeworkFile(toPath(path))) {
        Q_EMIT listFound();
        return false;
    }
    if (!myLists_.isNull()) {
        myLists_->close();
    }
    Q_EMIT homeworkFound(path);
    return true;
}

void ListsController::openFile(const QString& path) {
    if (!passOnHomework(path)) {
        ui::isPresented(&window_) ? playFile(path, {}, false) : preview(path);
    }
}

void ListsController::launch(const Options& options) {
    follower_.check();
    const QString path = QFile::decodeName(options.wordList.value_or("").c_str());
    if (options.wordList && !passOnHomework(path)) {
        // A seed must give the same words each time, so it starts the list again.
        playFile(path, options.listLanguage, options.seed.has_value());
    }
}

void ListsController::playFile(const QString& path, const std::string& language, bool fromStart) {
    lastFile_ = path;
    const auto take = [=, this](const ReadList& read) {
        const bool isClean = read.list && read.preview->skipped.empty();
        if (!isClean && !ui::isPresented(&window_)) {
            preview(path, language, &read.preview);
            return;
        }
        if (read.list) {
            start(*read.list, fromStart);
        }
        if (!isClean) {
            const QString problem = read.preview ? tr("Skipped: %L1.").arg(read.preview->skipped.size())
                                                 : ListText::fault(read.preview.error());
            ui::tell(topWindow(), read.list ? tr("You can play this list now") : tr("That did not work"),
                     problem + u' ' +
                         tr("The preview shows all the words. Open it from “My own words” when the class "
                            "cannot see."));
        }
    };
    loading_.start(
        listJob([file = toPath(path)] { return words::readFile(file); }, language, usualLanguage_, {}), take);
}

void ListsController::takePreviewed(const ui::ImportDialog& dialog) {
    using Keeping = std::pair<words::OwnList, tl::expected<QString, QString>>;
    const auto nameAndKeep = [store = store_, draft = dialog.draft(),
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
        start(keeping.first);
        if (!keeping.second) {
            tellNotKept(keeping.second.error());
        }
    });
}

void ListsController::start(const words::OwnList& list, bool fromStart) {
    if (!myLists_.isNull()) {
        myLists_->close();
    }
    play_.apply(command::PlayList{list, fromStart});
}

void ListsController::play(const QString& id) {
    readAndPlay([store = store_, id] { return store.load(id); }, id);
}

void ListsController::readAndPlay(const std::function<words::ReadResult()>& read,
                                  const tl::expected<QString, QString>& keptId) {
    loading_.start(listJob(read, {}, usualLanguage_, keptId.value_or(QString())),
                   [this, keptId](const ReadList& result) {
                       if (!result.list) {
                           complain(ListText::fault(
                               result.preview ? words::ImportFault{words::ImportFault::Reason::Empty}
                                              : result.preview.error()));
                           return;
                       }
                       start(*result.list);
                       if (!keptId) {
                           tellNotKept(keptId.error());
                       }
                   });
}

void ListsController::playCopy(const words::ListId& id) {
    loading_.start(
        [&games = games_, id](const std::stop_token&) {
            games.finishWriting();
            const words::ListPointer copy = games.loadList(id.fingerprint);
            return copy ? std::optional(words::OwnList(copy)) : std::nullopt;
        },
        [this](const std::optional<words::OwnList>& list) {
            list ? start(*list) : complain(tr("This list could not be read. Open its file again."));
        });
}

void ListsController::tellNotKept(const QString& reason) {
    ui::tell(topWindow(), tr("You can play this list now"), tr("The list could not be kept: %1").arg(reason));
}

void ListsController::withKeptList(const QString& id, const std::function<void(words::RawList)>& use) {
    loading_.start([store = store_, id](const std::stop_token&) { return store.load(id); },
                   [this, use](words::ReadResult list) {
                       list ? use(std::move(*list)) : complain(ListText::fault(list.error()));
                   });
}

void ListsController::startNewList() {
    edit({}, {});
}

void ListsController::startListFrom(const words::ListPointer& list) {
    words::RawList copy;
    copy.name = list->name;
    copy.language = list->language;
    copy.entries = list->entries;
    copy.images = list->images;
    edit({}, std::move(copy));
}

void ListsController::edit(const QString& id, words::RawList list) {
    const auto opened = std::make_shared<const words::RawList>(list);
    list.language = words::languageFor(list, {}, usualLanguage_);
    auto* editor = new ui::ListEditor(std::move(list), topWindow());
    connect(editor, &ui::ListEditor::keepWanted, this, [this, editor, id, opened](bool thenPlay) {
        const words::RawList edited = editor->list();
        const auto kept = id.isEmpty()
                              ? store_.add(edited.name, edited.language, edited.entries, edited.images)
                                    .map([](const QString& added) { return ListStore::Kept{added}; })
                              : store_.replace(id, *opened, edited);
        if (kept) {
            editor->accept();
            follower_.check();
            takeKept(*kept, thenPlay);
        } else if (thenPlay) { // It is played from memory, by way of its file's bytes, as a kept list would
                               // be.
            editor->accept();
            const std::string bytes =
                words::toKeptFile(edited.name, edited.language, edited.entries, edited.images);
            readAndPlay([bytes] { return words::readKeptFile(bytes); }, tl::unexpected(kept.error()));
        } else {
            editor->showProblem(tr("The list could not be kept: %1").arg(kept.error()));
        }
    });
    editor->open();
}

void ListsController::takeKept(const ListStore::Kept& kept, bool thenPlay) {
    const auto proceed = [this, id = kept.id, thenPlay] { thenPlay ? play(id) : refreshMyLists(); };
    if (kept.copyName.isEmpty()) {
        proceed();
        return;
    }
    const QDialog* notice = ui::tell(
        topWindow(), tr("Both lists are kept"),
        tr("This list was changed in another window while you were editing it. Yours is now called “%1”.")
            .arg(kept.copyName));
    connect(notice, &QDialog::finished, this, proceed);
}

void ListsController::remove(const QString& id, const QString& stamp) {
    const auto removal = store_.remove(id, stamp);
    if (removal == ListStore::Removal::SetAside) {
        deleted_ << id;
    }
    refreshMyLists();
    if (!removal) {
        complain(tr("The file could not be written: %1").arg(removal.error()));
    } else if (removal == ListStore::Removal::ChangedMeanwhile) {
        myLists_->showMessage(
            {tr("This list has been changed in another window, so it was not deleted."), ui::Tone::Bad});
    }
}

void ListsController::exportList(const words::RawList& list) {
    const QString ownEnding = QStringLiteral("guesswork-list");
    const QString csvFilter = QStringLiteral("CSV (*.csv)");
    QFileDialog* dialog =
        ui::saveDialog(tr("Export a list"), ui::toQString(list.name), ownEnding, topWindow());
    dialog->setNameFilters(
        {tr("Guesswork list, with pictures") + QStringLiteral(" (*.%1)").arg(ownEnding), csvFilter});
    connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        dialog->setDefaultSuffix(filter == csvFilter ? QStringLiteral("csv") : ownEnding);
    });
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
        const QString ending = QFileInfo(path).suffix().toLower();
        const bool isCsv =
            ending == u"csv" || (ending != ownEnding && dialog->selectedNameFilter() == csvFilter);
        const std::string bytes =
            isCsv ? words::toCsv(list.entries)
                  : words::toKeptFile(list.name, list.language, list.entries, list.images);
        if (const Written written = writeAtomically(path, bytes); !written) {
            complain(tr("The file could not be written: %1").arg(written.error()));
        } else if (!myLists_.isNull()) {
            const QString done = tr("Exported to %1").arg(QDir::toNativeSeparators(path));
            const bool losesImages = isCsv && std::ranges::any_of(list.entries, &words::Entry::image);
            myLists_->showMessage(
                {losesImages ? done + u'\n' + tr("A CSV file cannot hold the pictures.") : done,
                 ui::Tone::Good});
        }
    });
    dialog->open();
}

void ListsController::showMyLists() {
    myLists_ = new MyListsDialog(&window_);
    connect(myLists_, &MyListsDialog::playWanted, this, &ListsController::play);
    connect(myLists_, &MyListsDialog::newListWanted, this, &ListsController::startNewList);
    connect(myLists_, &MyListsDialog::fileWanted, this, &ListsController::chooseFile);
    connect(myLists_, &MyListsDialog::editWanted, this, [this](const QString& id) {
        withKeptList(id, [this, id](words::RawList list) { edit(id, std::move(list)); });
    });
    connect(myLists_, &MyListsDialog::exportWanted, this, [this](const QString& id) {
        withKeptList(id, [this](const words::RawList& list) { exportList(list); });
    });
    connect(myLists_, &MyListsDialog::deleteWanted, this, &ListsController::remove);
    connect(myLists_, &MyListsDialog::undoWanted, this, [this] {
        const Written restored = store_.restore(deleted_.takeLast());
        refreshMyLists();
        if (!restored) {
            complain(tr("The file could not be written: %1").arg(restored.error()));
        }
    });
    connect(myLists_, &QDialog::finished, this, [this] {
        for (const QString& id : std::exchange(deleted_, {})) {
            store_.purge(id);
        }
    });
    refreshMyLists();
    myLists_->open();
}

void ListsController::refreshMyLists() {
    if (!myLists_.isNull()) {
        myLists_->showLists(store_.lists(), !deleted_.isEmpty());
    }
}

void ListsController::complain(const QString& problem) {
    ui::tell(topWindow(), tr("That did not work"), problem);
}

} // namespace guesswork::desktop
