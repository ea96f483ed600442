#include "app/desktop/marks/book_keeper.h"

#include "ui/widgets/strings.h"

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

void BookKeeper::edit(std::optional<markbook::HomeworkId> homework, const MarkStore::Edit& how,
                      const QString& done) {
    const ClassId id = followed_.value();
    write([id, homework, how](MarkStore store) { return store.edit(id, homework, how); },
          [this, id, done](const markbook::Change& change) {
              if (done.isEmpty() || id != followed_) {
                  sayForGood({});
              } else {
                  undoable_.push_back(change);
                  say({done});
              }
          });
}

void BookKeeper::removeReceipt(std::optional<markbook::HomeworkId> homework, markbook::ReceiptId receipt) {
    const ClassId id = followed_.value();
    const auto name = std::make_shared<std::string>();
    const auto remove = [receipt, name](markbook::Filing& filing) {
        if (const auto gone = filing.receipts.extract(receipt)) {
            const auto pupil = filing.pupils.find(gone.mapped().pupil);
            *name = pupil != filing.pupils.end() ? pupil->second.name : gone.mapped().name;
        }
    };
    write([id, homework, remove](MarkStore store) { return store.edit(id, homework, remove); },
          [this, id, name](const markbook::Change& change) {
              if (id == followed_ && !name->empty()) {
                  undoable_.push_back(change);
                  say({tr("The receipt from “%1” is removed.").arg(ui::toQString(*name))});
              }
          });
}

void BookKeeper::undo() {
    if (undoable_.empty()) {
        return;
    }
    const markbook::Change change = std::move(undoable_.back());
    undoable_.pop_back();
    write([change](MarkStore store) { return store.takeBack(change); },
          [this] { say({tr("That is undone.")}); });
}

void BookKeeper::sayForGood(const ui::Message& message) {
    undoable_.clear();
    say(message);
}

} // namespace guesswork::desktop
