#pragma once

#include "core/formats/homework/homework_file.h"
#include "core/formats/records/owners.h"
#include "core/formats/saves/words_file.h"

namespace guesswork::test {

/// Stands in for the database that all windows of one user share.
struct MemoryRecords {
    saving::RowsByOwner rows;
    std::map<std::string, std::string> copies;

    void write(const std::vector<saving::RowChange>& changes, std::map<std::string, std::string> needed) {
        copies.merge(needed);
        for (const saving::RowChange& change : changes) {
            saving::Rows& owned = rows[change.owner];
            const auto stored =
                owned.contains(change.name) ? std::optional(owned.at(change.name)) : std::nullopt;
            if (const auto row = merged(change, stored)) {
                owned[change.name] = *row;
            } else {
                owned.erase(change.name);
            }
        }
    }

    void restore(const saving::RowsByOwner& backup) {
        for (const auto& [owner, owned] : restored(rows, backup)) {
            rows[owner] = owned;
        }
    }

    [[nodiscard]] saving::ListLoader lists() const {
        return [this](const std::string& name) {
            return copies.contains(name) ? saving::readWordsFile(copies.at(name)) : nullptr;
        };
    }

    [[nodiscard]] std::optional<homework::Work> work(const homework::Homework& set,
                                                     const std::string& pupil) const {
        const auto found = rows.find(saving::ownerOf(set.id, pupil));
        return found == rows.end() ? std::nullopt : saving::readWork(found->second, set);
    }

    [[nodiscard]] saving::AssignmentLoader assignments() const {
        return [this](std::uint32_t id, const std::string& pupil) {
            const auto set = std::make_shared<const homework::Homework>(
                homework::readHomeworkFile(copies.at(saving::copyNameOf(id))).value());
            return Assignment(set, work(*set, pupil).value());
        };
    }
};

} // namespace guesswork::test
