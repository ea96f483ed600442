#pragma once

#include "app/storage/game_store.h"
#include "app/storage/mark_store.h"
#include "ui/widgets/label.h"

#include <tuple>

namespace guesswork::desktop {

/// One window's dealings with the mark book: the class in view, kept as the database has it, and the edits
/// that can be undone. All its work is done on the store's thread.
class BookKeeper : public QObject {
    Q_OBJECT
public:
    BookKeeper(GameStore& store, QObject* parent) : QObject(parent), store_(store) {}

    /// With none, nothing is read or held.
    void follow(const std::optional<ClassId>& classId);
    [[nodiscard]] const std::optional<ClassId>& followed() const { return followed_; }
    /// Null until it has been read.
    [[nodiscard]] const std::shared_ptr<const markbook::Book>& book() const { return book_; }
    void reload();

    /// Runs `work(MarkStore)`, and then `done(result)` unless `receiver` has gone. A database that proves
    /// damaged is set aside, and its last good copy offered, as for any other record.
    template <typename Work, typename Done>
    void read(QObject* receiver, const Work& work, const Done& done, bool writes = false) {
        const auto isDamaged = [](const auto& result) {
            return !result && result.error().kind == Database::Fault::Kind::Damaged;
        };
        store_.ask(
            [=](RecordKeeper& records) {
                auto result = work(MarkStore());
                if (result && writes) {
                    records.noteWrite();
                } else if (isDamaged(result)) {
                    records.noteFault(result.error());
                }
                return result;
            },
            receiver,
            [=, this](const auto& result) {
                if (isDamaged(result)) {
                    store_.refresh();
                }
                done(result);
            });
    }

    /// Likewise, but `done` is given the value, and only if there is one. The book is then read again.
    template <typename Work, typename Done>
    void write(const Work& work, const Done& done) {
        const auto finish = [this, done](const auto& result) {
            if (result) {
                std::ignore = result.map(done);
            } else {
                Q_EMIT failed(tr("The mark book could not be changed: %1").arg(result.error().reason));
            }
            reload();
        };
        read(this, work, finish, true);
    }

    /// It runs on the store's thread, and says what it did. If it says nothing, it cannot be undone.
    using Edit = std::function<ui::Message(markbook::Filing&)>;
    /// For the class in view.
    void edit(std::optional<markbook::HomeworkId> homework, const Edit& how);
    void undo();
    /// After something that cannot be undone, nor can what came before it.
    void sayForGood(const ui::Message& message);
    void say(const ui::Message& message) { Q_EMIT said(message, !undoable_.empty()); }

Q_SIGNALS:
    void bookChanged();
    /// After each reading, also if book() is as it was.
    void reloaded();
    void said(const ui::Message& message, bool canUndo);
    void failed(const QString& sentence);

private:
    void watchFolder();

    GameStore& store_;
    QFileSystemWatcher* watcher_ = nullptr;
    std::optional<ClassId> followed_;
    std::shared_ptr<const markbook::Book> book_;
    bool isReading_ = false;
    bool readsAgain_ = false;
    std::vector<std::pair<markbook::Change, QString>> undoable_; ///< Each with what was said of it.
};

} // namespace guesswork::desktop
