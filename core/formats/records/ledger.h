#pragma once

#include "core/formats/records/owners.h"

namespace guesswork::saving {

/// Keeps one window's play state and the shared records in step. It writes only the rows that this window has
/// changed, so it never undoes what another window has done to the rest.
class Ledger {
public:
    /// What other windows have changed.
    struct Update {
        RowsByOwner stored;
        RecordNews news;
    };

    /// Compares the state with the one before it.
    void note(const PlayState& state);
    /// They pile up until noteWritten(), so a write that fails loses nothing.
    [[nodiscard]] std::vector<RowChange> unwritten() const;
    /// The copies of lists and homework that those changes need, by name.
    [[nodiscard]] std::map<std::string, std::string> unwrittenCopies() const;
    void noteWritten();

    /// `stored` has the owners that may have changed. Call it only when nothing is unwritten.
    [[nodiscard]] Update read(RowsByOwner stored, const ListLoader& loadList) const;
    /// The window has taken an update, which left it in `state`.
    void noteTaken(const RowsByOwner& stored, const PlayState& state);
    /// For a database that has started again: all that the window holds is written anew.
    void startAgain();

private:
    void compare(const std::string& owner, const Rows& earlier, const Rows& now);
    void noteCopies(const ThreeBoards* earlier, const ThreeBoards& now);
    void noteHomework(const Assignment& now);

    PlayState last_;
    RowsByOwner seen_; ///< As this window last read or wrote them.
    std::map<std::pair<std::string, std::string>, RowChange> unwritten_;
    std::map<std::string, words::ListPointer> lists_;
    std::map<std::string, std::shared_ptr<const std::string>> homeworkFiles_;
};

} // namespace guesswork::saving
