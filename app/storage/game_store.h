#pragma once

#include "app/storage/record_keeper.h"
#include "app/storage/save_slot.h"

#include <QFileSystemWatcher>
#include <QPointer>
#include <QThreadPool>

#include <future>
#include <mutex>

namespace guesswork::desktop {

/// Keeps a window's play state on disk: its own games in a slot, and the rest in the records that all windows
/// share. One thread of its own does all the reading and writing, in the order in which it was asked for.
class GameStore : public QObject {
    Q_OBJECT
public:
    using WriteFile = std::function<Written(const QString& path, std::string_view bytes)>;
    struct Unsaved {
        bool games = false;
        bool records = false;
    };

    /// Starts to read the records, and the free slot that was saved last. It needs only the application's
    /// name, so it can work while Qt starts.
    explicit GameStore(WriteFile writeFile = writeAtomically);
    GameStore(const GameStore&) = delete;
    GameStore& operator=(const GameStore&) = delete;
    ~GameStore() override;

    /// Waits for the reading. Call it before anything else. At a first start the state is empty.
    const PlayState& savedState() { return loading_.get(); }
    /// Those of the reading. Later ones come as a signal.
    [[nodiscard]] const std::vector<LoadProblem>& problems() const { return problems_; }
    /// What can wait until the window shows: the day's copy of the records, and watching for other windows.
    void settleIn();

    /// Returns at once. If the disk falls behind, only the latest state is written.
    void save(const PlayState& state);
    void log(const LogEntry& entry);
    void log(const Achievement& achievement);
    /// Looks for what other windows have done.
    void refresh();
    /// The answer to recordsChanged(), with the state that has taken the news.
    void noteTaken(const PlayState& state);
    /// Runs `work(keeper)` on the store's thread, after all that waits.
    template <typename Work>
    void run(const Work& work) {
        writer_.start([this, work] { work(keeper_); });
    }
    /// As run(), and then `done(result)` on this thread.
    template <typename Work, typename Done>
    void ask(const Work& work, QObject* receiver, const Done& done) {
        run([this, work, receiver = QPointer(receiver), done](RecordKeeper& keeper) {
            QMetaObject::invokeMethod(this, [receiver, done, result = work(keeper)] {
                if (receiver) {
                    done(result);
                }
            });
        });
    }

    /// Waits until everything has been written or has failed. Any thread may call it.
    Unsaved finishWriting();

Q_SIGNALS:
    void failed(const QString& reason);
    void problemFound(const LoadProblem& problem);
    void recordsChanged(const RecordNews& news);
    void progressRead(const Progress& progress);

private:
    PlayState load();
    PlayState openSlot();
    std::optional<PlayState> readSlot();
    void writePending();
    void writeRecords();
    /// `serial` counts the states that the window had saved when this was asked for.
    void readNews(int serial);
    void report(const Written& written);

    WriteFile writeFile_;
    std::vector<LoadProblem> problems_;
    std::unique_ptr<QFileSystemWatcher> watcher_;
    std::optional<RecordKeeper::Update> offered_; ///< While recordsChanged() is out.

    std::mutex mutex_; ///< Guards the next two members.
    std::vector<PlayState> pending_;
    int serial_ = 0;

    // After the reading, only the store's thread uses these.
    RecordKeeper keeper_;
    std::optional<SaveSlot> slot_;
    /// The state came from an old save whose records the database could not take.
    bool hasOwnRecords_ = false;
    bool skipsFirstSave_ = false;
    std::string bytesOnDisk_;
    std::atomic<bool> gamesAreSaved_ = true;
    std::atomic<bool> recordsAreSaved_ = true;

    QThreadPool writer_;
    std::shared_future<PlayState> loading_;
};

} // namespace guesswork::desktop
