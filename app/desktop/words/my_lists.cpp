#include "app/desktop/words/my_lists.h"

#include "app/storage/table_file.h"
#include "core/words/csv_export.h"
#include "core/words/kept_list.h"
#include "ui/widgets/file_formats.h"
#include "ui/widgets/strings.h"
#include "ui/words/list_editor.h"
#include "ui/words/list_text.h"

#include <QFileDialog>

namespace guesswork::desktop {
namespace {

Written writeList(const words::RawList& list, const QString& path, const QString& format) {
    if (format == u"xlsx") {
        return writeWorkbook(path, {words::tableOf(list.name, list.entries)});
    }
    return writeAtomically(
        path, format == u"csv" ? words::toCsv(list.entries)
                               : words::toKeptFile(list.name, list.language, list.entries, list.images));
}

} // namespace

using ui::ListText;
using ui::MyListsDialog;

void MyLists::withKeptList(const QString& id, const std::function<void(words::RawList)>& use) {
    loading_.start([store = store_, id](const std::stop_token&) { return store.load(id); },
                   [this, use](words::ReadResult list) {
                       list ? use(std::move(*list)) : player_.complain(ListText::fault(list.error()));
                   });
}

void MyLists::startNewList() {
    edit({}, {});
}

void MyLists::startListFrom(const words::ListPointer& list) {
    words::RawList copy;
    copy.name = list->name;
    copy.language = list->language;
    copy.entries = list->entries;
    copy.images = list->images;
    edit({}, std::move(copy));
}

void MyLists::edit(const QString& id, words::RawList list) {
    const auto opened = std::make_shared<const words::RawList>(list);
    list.language = words::languageFor(list, {}, play_.usualLanguage());
    auto* editor = new ui::ListEditor(std::move(list), player_.topWindow());
    connect(editor, &ui::ListEditor::keepWanted, this, [this, editor, id, opened](bool thenPlay) {
        const words::RawList edited = editor->list();
        const auto kept = id.isEmpty()
                              ? store_.add(edited.name, edited.language, edited.entries, edited.images)
                                    .map([](const QString& added) { return ListStore::Kept{added}; })
                              : store_.replace(id, *opened, edited);
        if (kept) {
            editor->accept();
            player_.followEdits();
            if (id.isEmpty() && !thenPlay && dialog_.isNull() && play_.state().screen == Screen::Classroom) {
                player_.playKept(kept->id, ListPlayer::Then::Stay); // It was typed for this class.
            }
            takeKept(*kept, thenPlay);
        } else if (thenPlay) { // It is played from memory, by way of its file's bytes, as a kept list would
                               // be.
            editor->accept();
            const std::string bytes =
                words::toKeptFile(edited.name, edited.language, edited.entries, edited.images);
            player_.readAndPlay([bytes] { return words::readKeptFile(bytes); }, tl::unexpected(kept.error()));
        } else {
            editor->showProblem(tr("The list could not be kept: %1").arg(kept.error()));
        }
    });
    editor->open();
}

void MyLists::takeKept(const ListStore::Kept& kept, bool thenPlay) {
    const auto proceed = [this, id = kept.id, thenPlay] {
        if (thenPlay) {
            player_.playKept(id);
        } else {
            refresh();
        }
    };
    if (kept.copyName.isEmpty()) {
        proceed();
        return;
    }
    const QDialog* notice = ui::tell(
        player_.topWindow(), tr("Both lists are kept"),
        tr("This list was changed in another window while you were editing it. Yours is now called “%1”.")
            .arg(kept.copyName));
    connect(notice, &QDialog::finished, this, proceed);
}

void MyLists::remove(const QString& id, const QString& stamp) {
    const auto removal = store_.remove(id, stamp);
    if (removal == ListStore::Removal::SetAside) {
        deleted_ << id;
    }
    refresh();
    if (!removal) {
        player_.complain(tr("The file could not be written: %1").arg(removal.error()));
    } else if (removal == ListStore::Removal::ChangedMeanwhile) {
        dialog_->showMessage(
            {tr("This list has been changed in another window, so it was not deleted."), ui::Tone::Bad});
    }
}

void MyLists::exportList(const words::RawList& list) {
    const QString ownEnding = QStringLiteral("guesswork-list");
    QFileDialog* dialog =
        ui::saveDialog(tr("Export a list"), ui::toQString(list.name), ownEnding, player_.topWindow());
    ui::offerFormats(*dialog, {{tr("Guesswork list, with pictures"), ownEnding},
                               {QStringLiteral("Excel"), QStringLiteral("xlsx")},
                               {QStringLiteral("CSV"), QStringLiteral("csv")}});
    connect(dialog, &QFileDialog::fileSelected, this, [=, this](const QString& path) {
        const QString format = ui::formatOf(*dialog, path);
        if (const Written written = writeList(list, path, format); !written) {
            player_.complain(tr("The file could not be written: %1").arg(written.error()));
        } else if (!dialog_.isNull()) {
            const QString done = tr("Exported to %1").arg(QDir::toNativeSeparators(path));
            const bool losesImages =
                format != ownEnding && std::ranges::any_of(list.entries, &words::Entry::image);
            dialog_->showMessage(
                {losesImages ? done + u'\n' + tr("This kind of file leaves out the pictures.") : done,
                 ui::Tone::Good});
        }
    });
    dialog->open();
}

void MyLists::show() {
    dialog_ = new MyListsDialog(&window_);
    player_.setTopDialog(dialog_);
    connect(dialog_, &MyListsDialog::playWanted, &player_,
            [this](const QString& id) { player_.playKept(id); });
    connect(dialog_, &MyListsDialog::newListWanted, this, &MyLists::startNewList);
    connect(dialog_, &MyListsDialog::fileWanted, this, &MyLists::fileWanted);
    connect(dialog_, &MyListsDialog::editWanted, this, [this](const QString& id) {
        withKeptList(id, [this, id](words::RawList list) { edit(id, std::move(list)); });
    });
    connect(dialog_, &MyListsDialog::exportWanted, this, [this](const QString& id) {
        withKeptList(id, [this](const words::RawList& list) { exportList(list); });
    });
    connect(dialog_, &MyListsDialog::deleteWanted, this, &MyLists::remove);
    connect(dialog_, &MyListsDialog::undoWanted, this, [this] {
        const Written restored = store_.restore(deleted_.takeLast());
        refresh();
        if (!restored) {
            player_.complain(tr("The file could not be written: %1").arg(restored.error()));
        }
    });
    connect(dialog_, &QDialog::finished, this, [this] {
        for (const QString& id : std::exchange(deleted_, {})) {
            store_.purge(id);
        }
    });
    refresh();
    dialog_->open();
}

void MyLists::refresh() {
    if (!dialog_.isNull()) {
        dialog_->showLists(store_.lists(), !deleted_.isEmpty());
    }
}

} // namespace guesswork::desktop
