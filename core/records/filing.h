#pragma once

#include "core/records/pupils.h"

#include <map>

namespace guesswork::markbook {

using HomeworkId = std::uint32_t;
/// A hash of its characters.
using ReceiptId = std::int64_t;

struct Score {
    int solved = 0;
    int hinted = 0;
    int starts =
        0; ///< How often the homework had been started on that device. 0 if the receipt does not say.

    bool operator==(const Score&) const = default;
};

struct KeptReceipt {
    ReceiptId id = 0;
    HomeworkId homework = 0;
    std::string name = {};           ///< As the pupil typed it.
    std::int64_t received = 0;       ///< In microseconds since 1970. A pupil's earliest one counts.
    PupilId pupil = nobody;          ///< Nobody while it waits for its homework, or for the teacher's answer.
    std::optional<Score> score = {}; ///< None until its homework is known.
    std::string characters = {};

    bool operator==(const KeptReceipt&) const = default;
};

/// Some rows before and after an edit. None is a row that is not there.
struct Change {
    template <typename Row>
    using Rows = std::vector<std::pair<std::optional<Row>, std::optional<Row>>>;

    Rows<Pupil> pupils;
    Rows<KeptReceipt> receipts;
};

/// Decides whose each receipt is. It holds all pupils, and all the receipts of the homework that an edit
/// concerns. An edit that names a pupil or a receipt that has gone does nothing.
struct Filing {
    std::map<PupilId, Pupil> pupils;
    std::map<ReceiptId, KeptReceipt> receipts;
    std::map<HomeworkId, std::vector<ClassId>> setFor;
    std::int64_t now = 0; ///< In microseconds since 1970.

    PupilId add(const ClassId& classId, const std::string& name);
    /// A list that is pasted again adds only those who are new. One name alone is always a new pupil.
    void addListed(const ClassId& classId, const std::vector<std::string>& names);
    /// Receipts under the old name still find them.
    void rename(PupilId pupil, const std::string& name);
    /// The teacher says whose it is. The name on it is theirs from now on, unless it is as like a
    /// classmate's.
    void answer(ReceiptId receipt, PupilId pupil);
    /// The name on it no longer stands for the pupil who had it, unless it is their own.
    void move(ReceiptId receipt, PupilId pupil);
    /// Gives each waiting receipt to its pupil, where there is no doubt. A class that has no pupils takes
    /// them from its receipts, and the book for no class takes any name that is like none of its own.
    void settle();

    /// Of the other marked receipts that its pupil has for that homework, the earliest. Null if there is
    /// none.
    [[nodiscard]] const KeptReceipt* rivalOf(const KeptReceipt& receipt) const;
    [[nodiscard]] Change changeSince(const Filing& earlier) const;
    /// Leaves alone what has been changed again since, as by another window. False if it left anything.
    bool takeBack(const Change& change);
};

} // namespace guesswork::markbook
