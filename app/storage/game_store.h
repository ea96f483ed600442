#pragma once

#include "app/storage/files.h"
#include "core/formats/saves/save_file.h"
#include "core/play/result.h"

#include <QDir>
#include <QLockFile>
#include <QObject>
#include <QSemaphore>
#include <QThreadPool>

#include <future>
#include <map>

namespace guesswork::desktop {

/// Keeps a window's games on disk. Each window locks a slot of its own, so two never write the same file.
class GameStore : public QObject {
    Q_OBJECT
public:
    /// What stood in the way of the last games.
    struct Trouble {
        enum class Kind { SetAside, Newer, Unreadable };
        Kind kind;
        QString path; ///< Where the file is now.
    };

    /// Sets about taking, on another thread, the slot that was saved last among those that no window has, or
    /// a new one. It needs only the application's name, so the disk can be waited for while Qt starts.
    GameStore();
    GameStore(const GameStore&) = delete;
    GameStore& operator=(const GameStore&) = delete;
    ~GameStore() override;

    /// Waits for the slot and its games. Call it once, before anything else.
    std::optional<saving::SavedGames> takeLastGames() { return opening_.get(); }
    [[nodiscard]] const std::optional<Trouble>& trouble() const { return trouble_; }

    /// Writes on another thread, after waiting for the write before: so a kill loses one move at most.
    void save(const saving::SavedGames& games);
    void record(const GameResult& result);
    /// Returns once all that was handed over has been written, or has failed.
    void finishWriting();
    /// Waits for the last write, and says whether it worked.
    [[nodiscard]] bool isUpToDate();

Q_SIGNALS:
    void failed(const QString& reason);

private:
    using Lists = std::map<saving::ListPointer, std::string>; ///< With their names.

    std::optional<saving::SavedGames> open();
    bool lock(int slot);
    tl::expected<saving::SavedGames, Trouble::Kind> read();
    void removeStrayLists() const;
    Written write(const std::string& bytes, const Lists& lists);
    void report(const Written& written);
    [[nodiscard]] QString gamesPath() const;
    [[nodiscard]] QString listPath(const std::string& name) const;

    QDir folder_;
    int slot_ = 0;
    std::unique_ptr<QLockFile> lock_;
    std::optional<Trouble> trouble_;
    bool waitsForAMove_ = false;
    Lists lists_;
    std::string lastBytes_;
    QSemaphore idle_{1}; ///< Held while games are being written. It guards the two members below.
    Lists listsOnDisk_;
    bool lastWriteWorked_ = true;
    QThreadPool writer_;
    std::future<std::optional<saving::SavedGames>> opening_;
};

} // namespace guesswork::desktop
