#include "app/storage/mark_store.h"

#include "app/storage/book_tables.h"
#include "app/storage/transactions.h"
#include "core/hash.h"

#include <chrono>
#include <ranges>

namespace guesswork::desktop {
namespace {

using markbook::Filing;
using markbook::KeptReceipt;

template <typename T, typename Read>
Database::Result<T> readBook(const QString& path, const Read& read) {
    return readTables<T>(path, [&read](RecordTables& records) {
        const BookTables tables(records);
        return tables.exist() ? read(tables) : T();
    });
}

std::optional<homework::Pupil> replayed(const KeptReceipt& receipt, const homework::Homework& set) {
    auto work = workIn(homework::readReceipt(receipt.characters), set);
    return work ? mark(set, std::move(*work)) : std::nullopt;
}

markbook::Results resultsFrom(homework::Homework set, BookTables::Receipts receipts) {
    markbook::Results results{std::move(set)};
    std::ranges::sort(receipts, {}, &KeptReceipt::received);
    std::set<markbook::PupilId> seen;
    for (KeptReceipt& receipt : receipts) {
        if (auto marked = replayed(receipt, results.homework)) {
            const bool isFirst = seen.insert(receipt.pupil).second;
            results.handedIn.push_back({std::move(receipt), std::move(*marked), isFirst});
        }
    }
    return results;
}

/// An inbox lists the latest mail first, but on one device a pupil's later go has more starts.
std::vector<homework::Receipt> inOrderOfPlay(std::span<const homework::Receipt> receipts) {
    std::vector<homework::Receipt> sorted(receipts.begin(), receipts.end());
    std::ranges::stable_sort(sorted, {}, &homework::Receipt::starts);
    return sorted;
}

std::vector<markbook::Pupil> pupilsIn(const BookTables& tables, const ClassId& classId) {
    std::vector<markbook::Pupil> pupils = tables.pupils();
    std::erase_if(pupils, [&classId](const markbook::Pupil& each) { return each.classId != classId; });
    return pupils;
}

/// The part of the book that one transaction works on.
class OpenBook {
public:
    explicit OpenBook(RecordTables& records) : tables(records), records_(records) {
        tables.create();
        filing.now = std::chrono::system_clock::now().time_since_epoch() / std::chrono::microseconds(1);
        for (const markbook::Pupil& pupil : tables.pupils()) {
            filing.pupils[pupil.id] = pupil;
        }
        stored_ = filing;
    }

    /// Another window may have removed it a moment ago, and nothing of it may be written again.
    [[nodiscard]] bool isRemoved(const ClassId& classId) const {
        const std::string owner = std::string(saving::classPrefix) + classId;
        return records_.hasEverHeld(owner) && !records_.row(owner, saving::nameRow);
    }

    void load(markbook::HomeworkId homework) {
        if (!loaded_.insert(homework).second) {
            return;
        }
        filing.setFor[homework] = tables.classesOf(homework);
        for (const KeptReceipt& receipt : tables.receiptsFor(homework)) {
            filing.receipts[receipt.id] = receipt;
            stored_.receipts[receipt.id] = receipt;
        }
    }

    void loadWaiting() {
        for (const KeptReceipt& receipt : tables.receiptsOf(markbook::nobody)) {
            load(receipt.homework);
        }
    }

    /// Marks the receipts whose homework is known by now, and finds their pupils.
    MarkStore::Intake settle() {
        loadWaiting();
        MarkStore::Intake intake;
        std::map<markbook::HomeworkId, std::vector<markbook::ReceiptId>> unmarked;
        for (const auto& [id, receipt] : filing.receipts) {
            if (!receipt.score) {
                unmarked[receipt.homework].push_back(id);
            }
        }
        for (const auto& [homework, ids] : unmarked) {
            if (const auto set = tables.homework(homework)) {
                score(*set, ids, intake);
            }
        }
        filing.settle();
        for (const auto& [homework, ids] : unmarked) {
            intake.marked += static_cast<int>(std::ranges::count_if(ids, [this](markbook::ReceiptId id) {
                return filing.receipts.contains(id) && filing.receipts.at(id).pupil != markbook::nobody;
            }));
        }
        return intake;
    }

    markbook::Change write() {
        markbook::Change change = filing.changeSince(stored_);
        tables.apply(change);
        return change;
    }

    BookTables tables;
    Filing filing;

private:
    void score(const homework::Homework& set, const std::vector<markbook::ReceiptId>& ids,
               MarkStore::Intake& intake) {
        for (const markbook::ReceiptId id : ids) {
            KeptReceipt& receipt = filing.receipts.at(id);
            if (const auto marked = replayed(receipt, set)) {
                receipt.score = {marked->solved(), marked->hinted(), marked->work.starts};
            } else {
                intake.refused.push_back(receipt.name);
                filing.receipts.erase(id);
            }
        }
    }

    RecordTables& records_;
    Filing stored_;
    std::set<markbook::HomeworkId> loaded_;
};

template <typename Work>
Database::Result<void> changeBook(const QString& path, const Work& work) {
    return changeTables(path, [&work](RecordTables& records) {
        OpenBook book(records);
        work(book);
    });
}

/// For what goes into a class's book. It fails, and does nothing, if that class has been removed.
template <typename Work>
Database::Result<void> changeBookOf(const ClassId& classId, const QString& path, const Work& work) {
    bool isRemoved = false;
    auto changed = changeBook(path, [&](OpenBook& book) {
        isRemoved = book.isRemoved(classId);
        if (!isRemoved) {
            work(book);
        }
    });
    if (isRemoved) {
        return tl::unexpected(Database::Fault{Database::Fault::Kind::Failed,
                                              MarkStore::tr("that class has been removed. Choose another.")});
    }
    return changed;
}

} // namespace

MarkStore::Result<markbook::Book> MarkStore::open(const ClassId& classId) const {
    const auto read = [&classId](const BookTables& tables) {
        std::vector<markbook::Pupil> pupils = pupilsIn(tables, classId);
        BookTables::Receipts receipts = tables.receiptsOf(markbook::nobody);
        for (const markbook::Pupil& pupil : pupils) {
            std::ranges::move(tables.receiptsOf(pupil.id), std::back_inserter(receipts));
        }
        return bookOf(std::move(pupils), tables.columnsOf(classId), std::move(receipts));
    };
    return readBook<markbook::Book>(path_, read).map([&classId](markbook::Book book) {
        book.classId = classId;
        return book;
    });
}

MarkStore::Result<std::optional<markbook::Results>> MarkStore::results(const ClassId& classId,
                                                                       HomeworkId homework) const {
    using Found = std::optional<markbook::Results>;
    return readBook<Found>(path_, [&](const BookTables& tables) -> Found {
        auto set = tables.homework(homework);
        if (!set || std::ranges::count(tables.classesOf(homework), classId) == 0) {
            return std::nullopt;
        }
        const std::vector<markbook::Pupil> pupils = pupilsIn(tables, classId);
        BookTables::Receipts receipts = tables.receiptsFor(homework);
        std::erase_if(receipts, [&pupils](const KeptReceipt& each) {
            return std::ranges::count(pupils, each.pupil, &markbook::Pupil::id) == 0;
        });
        return resultsFrom(std::move(*set), std::move(receipts));
    });
}

MarkStore::Result<std::vector<markbook::Results>> MarkStore::resultsOf(const ClassId& classId,
                                                                       markbook::PupilId pupil) const {
    constexpr std::size_t mostSets = 10;
    return readBook<std::vector<markbook::Results>>(path_, [&](const BookTables& tables) {
        std::map<HomeworkId, BookTables::Receipts> handedIn;
        for (const KeptReceipt& receipt : tables.receiptsOf(pupil)) {
            handedIn[receipt.homework].push_back(receipt);
        }
        const std::vector<markbook::Column> columns = tables.columnsOf(classId);
        std::vector<markbook::Results> all;
        for (const markbook::Column& column : std::views::reverse(columns)) {
            const bool isWanted = column.isOfWords && handedIn.contains(column.id) && all.size() < mostSets;
            if (auto set = isWanted ? tables.homework(column.id) : std::nullopt) {
                all.push_back(resultsFrom(std::move(*set), handedIn[column.id]));
            }
        }
        return all;
    });
}

MarkStore::Result<MarkStore::Intake> MarkStore::remember(const ClassId& classId,
                                                         std::span<const homework::Homework> homework) {
    Intake intake;
    const auto add = [&](OpenBook& book) {
        std::int64_t time = book.filing.now;
        for (const homework::Homework& each : homework) {
            const bool isReplaced = each.id != homework.front().id;
            const std::vector<ClassId> classes = book.tables.classesOf(each.id);
            // What another class was given is still due, though its file has been used again.
            if (!isReplaced || classes.empty() || std::ranges::count(classes, classId) > 0) {
                book.tables.set(classId, each, time--, isReplaced);
            }
        }
        intake = book.settle();
        book.write();
    };
    return changeBookOf(classId, path_, add).map([&intake] { return intake; });
}

MarkStore::Result<MarkStore::Intake> MarkStore::take(std::span<const homework::Receipt> receipts) {
    Intake intake;
    const auto add = [&](OpenBook& book) {
        std::map<markbook::ReceiptId, bool> isNew;
        std::int64_t time = book.filing.now;
        for (const homework::Receipt& each : inOrderOfPlay(receipts)) {
            book.load(each.homework);
            const auto id = static_cast<markbook::ReceiptId>(fnv1a(each.characters));
            const KeptReceipt kept{id, each.homework,  each.name, time++, markbook::nobody,
                                   {}, each.characters};
            isNew.try_emplace(id, book.filing.receipts.try_emplace(id, kept).second);
        }
        intake = book.settle();
        for (const auto& [id, wasNew] : isNew) {
            const auto found = book.filing.receipts.find(id);
            if (found == book.filing.receipts.end()) {
                continue;
            }
            const KeptReceipt& kept = found->second;
            intake.strays += kept.score ? 0 : 1;
            intake.known += kept.pupil != markbook::nobody && !wasNew ? 1 : 0;
            if (book.filing.pupils.contains(kept.pupil)) {
                intake.classes.insert(book.filing.pupils[kept.pupil].classId);
            } else {
                const std::vector<ClassId>& classes = book.filing.setFor[kept.homework];
                intake.classes.insert(classes.begin(), classes.end());
            }
        }
        book.write();
    };
    return changeBook(path_, add).map([&intake] { return intake; });
}

MarkStore::Result<markbook::Change> MarkStore::edit(const ClassId& classId,
                                                    std::optional<HomeworkId> homework, const Edit& how) {
    markbook::Change change;
    const auto work = [&](OpenBook& book) {
        if (book.isRemoved(classId)) {
            return;
        }
        if (homework) {
            book.load(*homework);
        }
        book.loadWaiting();
        how(book.filing);
        book.settle();
        change = book.write();
    };
    return changeBook(path_, work).map([&change] { return change; });
}

MarkStore::Result<bool> MarkStore::takeBack(const markbook::Change& change) {
    bool isWhole = false;
    const auto work = [&](OpenBook& book) {
        for (const auto& [before, after] : change.receipts) {
            book.load(before ? before->homework : after.value().homework);
        }
        for (const auto& [before, after] : change.pupils) { // One who has handed in more since must stay.
            for (const KeptReceipt& receipt :
                 before ? BookTables::Receipts() : book.tables.receiptsOf(after.value().id)) {
                book.load(receipt.homework);
            }
        }
        isWhole = book.filing.takeBack(change);
        book.write();
    };
    return changeBook(path_, work).map([&isWhole] { return isWhole; });
}

MarkStore::Result<void> MarkStore::removeHomework(const ClassId& classId, HomeworkId homework) {
    return changeBook(path_, [&](OpenBook& book) {
        book.tables.unset(classId, homework);
        book.settle();
        book.write();
    });
}

MarkStore::Result<void> MarkStore::moveHomework(HomeworkId homework, const ClassId& from, const ClassId& to) {
    return changeBookOf(to, path_, [&](OpenBook& book) {
        book.tables.moveHomework(homework, from, to);
        book.load(homework);
        for (auto& [id, receipt] : book.filing.receipts) {
            const auto pupil = book.filing.pupils.find(receipt.pupil);
            if (pupil == book.filing.pupils.end() || pupil->second.classId != from) {
                continue;
            }
            receipt.pupil = markbook::nobody;
            // Without a class, a name was in the book only for its receipts.
            if (from.empty() && book.tables.receiptsOf(pupil->first).size() == 1) {
                book.filing.pupils.erase(pupil);
            }
        }
        book.settle();
        book.write();
    });
}

MarkStore::Result<void> MarkStore::adopt(const ClassId& classId) {
    return changeBook(path_, [&classId](OpenBook& book) {
        for (const HomeworkId homework : book.tables.homeworkOf({})) {
            book.tables.moveHomework(homework, {}, classId);
        }
        for (auto& [id, pupil] : book.filing.pupils) {
            pupil.classId = pupil.classId.empty() ? classId : pupil.classId;
        }
        book.write();
    });
}

void MarkStore::restore(RecordTables& records, RecordTables& copy) {
    const BookTables theirs(copy);
    if (!theirs.exist()) {
        return;
    }
    BookTables ours(records);
    ours.create();
    ours.addFrom(theirs);
    OpenBook book(records);
    book.settle();
    book.write();
}

} // namespace guesswork::desktop
