#include "app/storage/record_keeper.h"

#include "core/formats/homework/homework_file.h"
#include "core/formats/homework/receipt.h"
#include "core/formats/saves/words_file.h"
#include "core/records/marking.h"
#include "core/words/reading/reading.h"

#include <QFileInfo>

namespace guesswork::desktop {
namespace {

/// Before the database, a pupil's moves were kept as a receipt, which only their homework can read.
RecordKeeper::StoredWork workInOldFile(const homework::Homework& homework, const std::string& pupil) {
    const std::string name = saving::ownerOf(homework.id, pupil).substr(saving::workPrefix.size());
    const QString path = dataPath(QStringLiteral("homework/%1.txt").arg(QString::fromStdString(name)));
    const std::string bracketed = words::bytesOf(toPath(path)).value_or("[");
    const auto work = workIn(homework::readReceipt(bracketed.substr(bracketed.find('[') + 1)), homework);
    if (work && mark(homework, *work)) {
        return {*work};
    }
    return {{pupil, {}}, QFileInfo::exists(path)};
}

} // namespace

void RecordKeeper::noteFault(const Database::Fault& fault) {
    using enum LoadProblem::Kind;
    if (const auto aside =
            fault.kind == Database::Fault::Kind::Damaged ? database_.setAside() : std::nullopt) {
        problems_.push_back({RecordsDamaged, *aside});
        hasMetDamage_ = true;
        revision_ = 0;
        ledger_.startAgain();
    } else if (!hasToldOfFault_) {
        hasToldOfFault_ = true;
        problems_.push_back(
            {fault.kind == Database::Fault::Kind::Newer ? RecordsNewer : RecordsUnreadable, recordsPath()});
    }
}

Written RecordKeeper::write() {
    if (ledger_.unwritten().empty()) {
        return {};
    }
    auto written = database_.write(ledger_.unwritten(), ledger_.unwrittenCopies());
    if (!written && written.error().kind != Database::Fault::Kind::Failed) {
        noteFault(written.error());
        written = database_.write(ledger_.unwritten(), ledger_.unwrittenCopies());
    }
    if (!written) {
        return tl::unexpected(written.error().reason);
    }
    ledger_.noteWritten();
    hasWritten_ = true;
    return {};
}

std::optional<RecordKeeper::Update> RecordKeeper::read() {
    if (!ledger_.unwritten().empty()) {
        return std::nullopt;
    }
    auto changes = database_.readSince(revision_);
    if (!changes) {
        noteFault(changes.error());
        return std::nullopt;
    }
    Update update{
        ledger_.read(std::move(changes->owners), [this](const std::string& name) { return list(name); }),
        changes->revision};
    if (update.changes.news.isEmpty()) {
        revision_ = update.revision;
    }
    return update;
}

void RecordKeeper::noteTaken(const Update& update, const PlayState& state) {
    ledger_.noteTaken(update.changes.stored, state);
    revision_ = update.revision;
}

void RecordKeeper::keepDatedCopy(Database::IfKept ifKept) {
    if (hasMetDamage_) { // A copy of the new file would replace the last good one, or be offered in its
                         // place.
        return;
    }
    const auto kept = database_.keepDatedCopy(QDate::currentDate(), ifKept);
    if (!kept && kept.error().kind == Database::Fault::Kind::Damaged) {
        noteFault(kept.error());
    }
}

words::ListPointer RecordKeeper::list(const std::string& name) {
    words::ListPointer found = lists_[name].lock();
    if (!found) {
        found = saving::readWordsFile(database_.copy(name).value_or(std::nullopt).value_or(""));
        lists_[name] = found;
    }
    return found;
}

RecordKeeper::StoredWork RecordKeeper::workAt(const homework::Homework& homework, const std::string& pupil) {
    saving::RowsByOwner owners = database_.readSince(0).value_or(Database::Changes()).owners;
    const saving::Rows& rows = owners[saving::ownerOf(homework.id, pupil)];
    const auto work = saving::readWork(rows, homework);
    StoredWork stored = rows.empty() ? workInOldFile(homework, pupil)
                                     : StoredWork{work.value_or(homework::Work{pupil, {}}), !work};
    // Finished work keeps its count, so that its receipt stays the same.
    const auto isPlaying = [](const homework::ItemMark& item) { return item.outcome == Outcome::Playing; };
    if (stored.work.tries.empty() || std::ranges::any_of(mark(homework, stored.work)->marks, isPlaying)) {
        stored.work.starts = saving::startsIn(owners, homework.id) + (work ? 0 : 1);
    }
    return stored;
}

std::vector<saving::WorkUnderWay> RecordKeeper::workUnderWay() const {
    return saving::workUnderWay(database_.readSince(0).value_or(Database::Changes()).owners);
}

void RecordKeeper::closeWork(std::uint32_t homework, const std::string& pupil) {
    const std::string owner = saving::ownerOf(homework, pupil);
    saving::RowsByOwner owners = database_.readSince(0).value_or(Database::Changes()).owners;
    for (const auto& [name, row] : owners[owner]) {
        const std::vector<saving::RowChange> withoutCopy{{owner, name, row, saving::Row{row.value}}};
        if (database_.write(withoutCopy, {})) { // If it fails, the homework is only offered once more.
            noteWrite();
        }
    }
}

std::optional<Assignment> RecordKeeper::assignment(std::uint32_t homework, const std::string& pupil) {
    auto set = homework::readHomeworkFile(
        database_.copy(saving::copyNameOf(homework)).value_or(std::nullopt).value_or(""));
    if (!set) {
        return std::nullopt;
    }
    const homework::Work work = workAt(*set, pupil).work;
    return Assignment(std::make_shared<const homework::Homework>(std::move(*set)), work);
}

} // namespace guesswork::desktop
