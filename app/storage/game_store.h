#pragma once

#include "app/storage/files.h"
#include "core/formats/saves/save_file.h"

#include <QDir>
#include <QLockFile>
#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <future>
#include <map>

namespace guesswork::desktop {

/// Keeps a window's play state on disk. Each window locks a slot of its own, so two never write one file.
class GameStore : public QObject {
    Q_OBJECT
public:
    struct LoadProblem {
        enum class Kind { Damaged, Newer, Unreadable, ListMissing };
        Kind kind;
        QString path; ///< Where the file is now, or should have been.
    };
    using WriteFile = std::function<Written(const QString& path, std::string_view bytes)>;

    /// Starts to lock and read, on another thread, the free slot that was saved last. It needs only the
    /// application's name, so it can work while Qt starts.
    explicit GameStore(WriteFile writeFile = writeAtomically);
    GameStore(const GameStore&) = delete;
    GameStore& operator=(const GameStore&) = delete;
    ~GameStore() override { finishWriting(); }

    /// Waits for the reading. Call it once, before anything else. At a first start the state is empty.
    PlayState takeSavedState() { return loading_.get(); }
    [[nodiscard]] const std::vector<LoadProblem>& problems() const { return problems_; }
    /// Returns the copy of a list that has been played, or null. Any thread may call it.
    [[nodiscard]] words::ListPointer loadList(const std::string& name) const;

    /// Returns at once, and writes on another thread. If the disk falls behind, only the latest state is
    /// written.
    void save(const PlayState& state);
    void log(const LogEntry& entry);
    void log(const Achievement& achievement);
    /// Waits until everything has been written, and says whether the last save worked. Any thread may call
    /// it.
    bool finishWriting();

Q_SIGNALS:
    void failed(const QString& reason);

private:
    using Lists = std::map<std::string, words::ListPointer>;

    PlayState load();
    bool lock(int slot);
    std::optional<PlayState> readSlot();
    void writePending();
    Written write(const std::string& bytes, const Lists& lists);
    void removeListsBut(const Lists& lists);
    void report(const Written& written);
    [[nodiscard]] QString gamesPath() const;
    [[nodiscard]] QString listPath(const std::string& name) const;

    WriteFile writeFile_;
    QDir folder_;
    int slot_ = 0;
    std::unique_ptr<QLockFile> lock_;
    std::vector<LoadProblem> problems_;
    bool skipsFirstSave_ = false;

    std::mutex mutex_; ///< Guards the next two members.
    std::optional<PlayState> pending_;
    Lists lists_; ///< Those of `pending_`, with the words of any that has been in play and may lack a copy.

    // After the first save(), only the writing thread changes these.
    std::string bytesOnDisk_;
    std::map<std::string, text::Alphabet> copiesOnDisk_;
    std::atomic<bool> lastSaveWorked_ = true;

    QThreadPool writer_;
    std::future<PlayState> loading_;
};

} // namespace guesswork::desktop
