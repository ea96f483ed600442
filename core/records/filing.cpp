#include "core/records/filing.h"

#include "core/play/homework.h"

#include <algorithm>

namespace guesswork::markbook {
namespace {

template <typename Row>
std::optional<Row> rowOf(const std::map<std::int64_t, Row>& rows, std::int64_t id) {
    const auto found = rows.find(id);
    return found == rows.end() ? std::nullopt : std::optional(found->second);
}

template <typename Row>
Change::Rows<Row> differences(const std::map<std::int64_t, Row>& before,
                              const std::map<std::int64_t, Row>& after) {
    Change::Rows<Row> changed;
    for (const auto& [id, row] : before) {
        if (const auto found = after.find(id); found == after.end() || found->second != row) {
            changed.emplace_back(row, rowOf(after, id));
        }
    }
    for (const auto& [id, row] : after) {
        if (!before.contains(id)) {
            changed.emplace_back(std::nullopt, row);
        }
    }
    return changed;
}

template <typename Row>
bool putBack(std::map<std::int64_t, Row>& rows, const std::optional<Row>& before,
             const std::optional<Row>& after) {
    const std::int64_t id = before ? before->id : after.value().id;
    if (rowOf(rows, id) != after) {
        return false;
    }
    rows.erase(id);
    if (before) {
        rows.emplace(id, *before);
    }
    return true;
}

NameIndex indexOf(const std::map<PupilId, Pupil>& pupils, const std::vector<ClassId>& classes) {
    NameIndex index;
    for (const auto& [id, pupil] : pupils) {
        if (std::ranges::count(classes, pupil.classId) > 0) {
            index.add(pupil);
        }
    }
    return index;
}

} // namespace

PupilId Filing::add(const ClassId& classId, const std::string& name) {
    const PupilId id = std::max(now, pupils.empty() ? 1 : pupils.rbegin()->first + 1);
    pupils[id] = {id, classId, name};
    return id;
}

void Filing::addListed(const ClassId& classId, const std::vector<std::string>& names) {
    std::map<std::string, int> there;
    for (const auto& [id, pupil] : pupils) {
        if (pupil.classId == classId && names.size() > 1) {
            ++there[homework::nameKey(pupil.name)];
        }
    }
    for (const std::string& name : names) {
        if (--there[homework::nameKey(name)] < 0) {
            add(classId, name);
        }
    }
}

void Filing::rename(PupilId pupil, const std::string& name) {
    if (const auto found = pupils.find(pupil); found != pupils.end()) {
        found->second.aliases.insert(homework::nameKey(found->second.name));
        found->second.aliases.erase(homework::nameKey(name));
        found->second.name = name;
    }
}

void Filing::answer(ReceiptId receipt, PupilId pupil) {
    if (!receipts.contains(receipt) || !pupils.contains(pupil)) {
        return;
    }
    receipts[receipt].pupil = pupil;
    const std::string& name = receipts[receipt].name;
    const std::vector<PupilId> nearest = indexOf(pupils, {pupils[pupil].classId}).nearestTo(name);
    // A second word, as in "Sam T", is how a pupil says which Sam they are.
    const bool fitsOthersToo =
        name.find(' ') == std::string::npos && nearest.size() > 1 && std::ranges::count(nearest, pupil) > 0;
    if (const std::string key = homework::nameKey(name);
        !fitsOthersToo && key != homework::nameKey(pupils[pupil].name)) {
        pupils[pupil].aliases.insert(key);
    }
}

void Filing::move(ReceiptId receipt, PupilId pupil) {
    if (!receipts.contains(receipt) || !pupils.contains(pupil)) {
        return;
    }
    KeptReceipt& moved = receipts[receipt];
    if (pupils.contains(moved.pupil)) {
        pupils[moved.pupil].aliases.erase(homework::nameKey(moved.name));
    }
    moved.pupil = pupil;
}

void Filing::settle() {
    std::vector<KeptReceipt*> waiting;
    std::set<std::pair<PupilId, HomeworkId>> handedIn;
    for (auto& [id, receipt] : receipts) {
        handedIn.emplace(receipt.pupil, receipt.homework);
        if (receipt.pupil == nobody && receipt.score) {
            waiting.push_back(&receipt);
        }
    }
    std::ranges::sort(waiting, {}, &KeptReceipt::received);
    std::set<ClassId> listed;
    for (const auto& [id, pupil] : pupils) {
        listed.insert(pupil.classId);
    }
    std::map<std::vector<ClassId>, NameIndex> indexes;
    for (KeptReceipt* receipt : waiting) {
        const std::vector<ClassId>& classes = setFor[receipt->homework];
        if (!indexes.contains(classes)) {
            indexes[classes] = indexOf(pupils, classes);
        }
        NameIndex& index = indexes[classes];
        std::vector<PupilId> known = index.answeringTo(receipt->name);
        if (known.empty() && classes.size() == 1 &&
            (!listed.contains(classes.front()) ||
             (classes.front().empty() && index.nearestTo(receipt->name).empty()))) {
            known.push_back(add(classes.front(), receipt->name));
            index.add(pupils[known.front()]);
        }
        if (known.size() == 1 && handedIn.emplace(known.front(), receipt->homework).second) {
            receipt->pupil = known.front();
        }
    }
}

const KeptReceipt* Filing::rivalOf(const KeptReceipt& receipt) const {
    const KeptReceipt* earliest = nullptr;
    for (const auto& [id, other] : receipts) {
        const bool isRival = id != receipt.id && other.pupil == receipt.pupil &&
                             other.homework == receipt.homework && other.score;
        if (isRival && (earliest == nullptr || other.received < earliest->received)) {
            earliest = &other;
        }
    }
    return earliest;
}

Change Filing::changeSince(const Filing& earlier) const {
    return {differences(earlier.pupils, pupils), differences(earlier.receipts, receipts)};
}

bool Filing::takeBack(const Change& change) {
    bool isWhole = true;
    for (const auto& [before, after] : change.receipts) {
        const bool hasLostItsPlace =
            before && ((before->pupil != nobody && !pupils.contains(before->pupil)) ||
                       (before->score && setFor[before->homework].empty()));
        if (hasLostItsPlace || !putBack(receipts, before, after)) {
            isWhole = false;
        }
    }
    std::set<PupilId> withReceipts;
    for (const auto& [id, receipt] : receipts) {
        withReceipts.insert(receipt.pupil);
    }
    for (const auto& [before, after] : change.pupils) {
        const bool isNeeded = !before && withReceipts.contains(after.value().id);
        if (isNeeded || !putBack(pupils, before, after)) {
            isWhole = false;
        }
    }
    return isWhole;
}

} // namespace guesswork::markbook
