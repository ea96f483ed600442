#include "app/desktop/marks/book_keeper.h"

#include <QFileInfo>

namespace guesswork::desktop {

void BookKeeper::follow(const std::optional<ClassId>& classId) {
    followed_ = classId;
    book_.reset();
    Q_EMIT bookChanged();
    sayForGood({});
    reload();
}

/// Each write to the database, by whichever window, makes a journal in its folder.
void BookKeeper::watchFolder() {
    if (watcher_ == nullptr) {
        watcher_ = new QFileSystemWatcher(this);
        connect(watcher_, &QFileSystemWatcher::directoryChanged, this, &BookKeeper::reload);
    }
    const QString folder = QFileInfo(recordsPath()).path();
    if (watcher_->directories().isEmpty() && QFileInfo(folder).isDir()) {
        watcher_->addPath(folder);
    }
}

void BookKeeper::reload() {
    readsAgain_ = isReading_;
    if (!followed_ || isReading_) {
        return;
    }
    watchFolder();
    isReading_ = true;
    const auto take = [this](const MarkStore::Result<markbook::Book>& stored) {
        isReading_ = false;
        if (!stored) {
            say({tr("The marks could not be read: %1").arg(stored.error().reason), ui::Tone::Bad});
        } else if (stored->classId == followed_) {
            if (!book_ || *book_ != *stored) {
                book_ = std::make_shared<const markbook::Book>(*stored);
                Q_EMIT bookChanged();
            }
            Q_EMIT reloaded();
        }
        if (readsAgain_) {
            reload();
        }
    };
    read(this, [id = *followed_](const MarkStore& store) { return store.open(id); }, take);
}

void BookKeeper::edit(std::optional<markbook::HomeworkId> homework, const Edit& how) {
    const ClassId id = followed_.value();
    const auto work = [id, homework, how](MarkStore store) {
        ui::Message done;
        return store.edit(id, homework, [&](markbook::Filing& filing) { done = how(filing); })
            .map([&done](const markbook::Change& change) { return std::pair(change, done); });
    };
    write(work, [this, id](const std::pair<markbook::Change, ui::Message>& result) {
        const auto& [change, done] = result;
        if (change.pupils.empty() && change.receipts.empty()) {
            say(done);
        } else if (done.text.isEmpty() || id != followed_) {
            sayForGood({});
        } else {
            undoable_.emplace_back(change, done.text);
            say(done);
        }
    });
}

void BookKeeper::undo() {
    if (undoable_.empty()) {
        return;
    }
    const auto last = std::move(undoable_.back());
    undoable_.pop_back();
    const auto report = [this, done = last.second](bool isWhole) {
        if (isWhole) {
            //: %1 is the sentence that told of what was done
            say({tr("Undone: %1").arg(done)});
        } else {
            say({tr("That cannot be fully undone, since the book has changed again."), ui::Tone::Bad});
        }
    };
    write([change = last.first](MarkStore store) { return store.takeBack(change); }, report);
}

void BookKeeper::sayForGood(const ui::Message& message) {
    undoable_.clear();
    say(message);
}

} // namespace guesswork::desktop
