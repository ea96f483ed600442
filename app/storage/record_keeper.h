#pragma once

#include "app/storage/database.h"
#include "app/storage/files.h"
#include "app/storage/load_problem.h"
#include "core/formats/records/ledger.h"

namespace guesswork::desktop {

/// One window's dealings with the database. Only one thread at a time may use it, and never the window's.
class RecordKeeper {
public:
    struct Update {
        saving::Ledger::Update changes;
        std::int64_t revision = 0;
    };
    struct StoredWork {
        homework::Work work;
        bool wasUnreadable = false; ///< There were moves, but they could not be used.
    };

    [[nodiscard]] Database& database() { return database_; }
    [[nodiscard]] saving::Ledger& ledger() { return ledger_; }

    /// Writes what the ledger has noted. What fails is tried again by the next call.
    Written write();
    /// What other windows have changed. None if that cannot be told just now.
    std::optional<Update> read();
    /// The window has taken the update, which left it in `state`.
    void noteTaken(const Update& update, const PlayState& state);
    void keepDatedCopy(Database::IfKept ifKept);
    [[nodiscard]] bool hasWritten() const { return hasWritten_; }
    /// For the mark book, which is written past the ledger.
    void noteWrite() { hasWritten_ = true; }
    /// A damaged file is set aside, so that the next write starts a new one.
    void noteFault(const Database::Fault& fault);

    /// Null if its copy is missing or damaged.
    words::ListPointer list(const std::string& name);
    StoredWork workAt(const homework::Homework& homework, const std::string& pupil);
    [[nodiscard]] std::vector<saving::WorkUnderWay> workUnderWay() const;
    /// The pupil has taken the receipt, so the copy of the homework is no longer needed for them.
    void closeWork(std::uint32_t homework, const std::string& pupil);
    std::optional<Assignment> assignment(std::uint32_t homework, const std::string& pupil);

    /// Those that have come up since the last call.
    std::vector<LoadProblem> takeProblems() { return std::exchange(problems_, {}); }

private:
    Database database_;
    saving::Ledger ledger_;
    std::int64_t revision_ = 0;
    std::map<std::string, std::weak_ptr<const words::WordList>> lists_; ///< Many classes may play one list.
    std::vector<LoadProblem> problems_;
    bool hasWritten_ = false;
    bool hasMetDamage_ = false;
    bool hasToldOfFault_ = false;
};

} // namespace guesswork::desktop
