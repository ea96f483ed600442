#include "core/formats/records/ledger.h"

#include "core/formats/saves/words_file.h"

namespace guesswork::saving {
namespace {

std::optional<Row> rowIn(const Rows& rows, const std::string& name) {
    const auto found = rows.find(name);
    return found == rows.end() ? std::nullopt : std::optional(found->second);
}

std::string ownerOf(const Assignment& assignment) {
    return saving::ownerOf(assignment.homework()->id, assignment.work().name);
}

/// Another window may have played on, or have started the same homework under another name.
std::optional<homework::Work> newsOfWork(const Assignment& open, const RowsByOwner& stored) {
    std::optional<homework::Work> work = open.work();
    if (stored.contains(ownerOf(open))) {
        work = readWork(stored.at(ownerOf(open)), *open.homework());
    }
    if (work && work->starts > 0 && !open.isFinished()) {
        work->starts = std::max({work->starts, open.work().starts, startsIn(stored, open.homework()->id)});
    }
    return work != open.work() ? work : std::nullopt;
}

} // namespace

void Ledger::note(const PlayState& state) {
    compare(std::string(playerOwner), rowsOf(last_.freePlay), rowsOf(state.freePlay));
    noteCopies(&last_.freePlay, state.freePlay);
    for (const auto& [id, lesson] : state.classes.lessons) {
        const LessonPointer earlier =
            last_.classes.lessons.contains(id) ? last_.classes.lessons.at(id) : nullptr;
        if (earlier != lesson) {
            compare(std::string(classPrefix) + id, earlier ? rowsOf(*earlier) : Rows(), rowsOf(*lesson));
            noteCopies(earlier.get(), *lesson);
        }
    }
    for (const auto& [id, lesson] : last_.classes.lessons) {
        if (!state.classes.lessons.contains(id)) {
            compare(std::string(classPrefix) + id, rowsOf(*lesson), {});
        }
    }
    if (state.assignment) {
        noteHomework(*state.assignment);
    }
    last_ = state;
}

void Ledger::compare(const std::string& owner, const Rows& earlier, const Rows& now) {
    const Rows& seen = seen_[owner];
    const auto change = [&](const std::string& name, const std::optional<Row>& after) {
        unwritten_[{owner, name}] = {owner, name, rowIn(seen, name), after};
    };
    for (const auto& [name, row] : now) {
        if (rowIn(earlier, name) != row || !seen.contains(name)) {
            change(name, row);
        }
    }
    for (const auto& [name, row] : earlier) {
        if (!now.contains(name)) {
            change(name, std::nullopt);
        }
    }
}

void Ledger::noteCopies(const ThreeBoards* earlier, const ThreeBoards& now) {
    const std::vector<words::OwnList> known =
        earlier != nullptr ? earlier->openLists() : std::vector<words::OwnList>();
    for (const words::OwnList& list : now.openLists()) {
        if (std::ranges::count(known, list.words, &words::OwnList::words) == 0) {
            lists_[list.id.fingerprint] = list.words;
        }
    }
}

void Ledger::noteHomework(const Assignment& now) {
    const bool isNew = !last_.assignment || ownerOf(*last_.assignment) != ownerOf(now);
    if (isNew || last_.assignment->work() != now.work()) {
        // Without an earlier value it is always merged, so a first try that is stored stays.
        RowChange change{ownerOf(now), workRow, std::nullopt, rowsOf(now).at(workRow)};
        RowChange& waiting = unwritten_[{change.owner, change.name}];
        change.after = merged(change, waiting.after); // So does one that the disk has yet to take.
        waiting = std::move(change);
    }
    if (isNew && now.homework()->file) {
        homeworkFiles_[copyNameOf(now.homework()->id)] = now.homework()->file;
    }
}

std::vector<RowChange> Ledger::unwritten() const {
    std::vector<RowChange> changes;
    changes.reserve(unwritten_.size());
    for (const auto& [key, change] : unwritten_) {
        changes.push_back(change);
    }
    return changes;
}

std::map<std::string, std::string> Ledger::unwrittenCopies() const {
    std::map<std::string, std::string> copies;
    for (const auto& [name, list] : lists_) {
        copies[name] = toWordsFile(*list);
    }
    for (const auto& [name, file] : homeworkFiles_) {
        copies[name] = *file;
    }
    return copies;
}

void Ledger::noteWritten() {
    for (const auto& [key, change] : unwritten_) {
        if (change.after) {
            seen_[change.owner][change.name] = *change.after;
        } else {
            seen_[change.owner].erase(change.name);
        }
    }
    unwritten_.clear();
    lists_.clear();
    homeworkFiles_.clear();
}

Ledger::Update Ledger::read(RowsByOwner stored, const ListLoader& loadList) const {
    Update update{std::move(stored), {}};
    if (last_.assignment) {
        update.news.work = newsOfWork(*last_.assignment, update.stored);
    }
    for (const auto& [owner, rows] : update.stored) {
        if (seen_.contains(owner) ? seen_.at(owner) == rows : rows.empty()) {
            continue;
        }
        if (owner == playerOwner) {
            update.news.places = readPlaces(rows);
        } else if (owner.starts_with(classPrefix)) {
            update.news.lessons[owner.substr(classPrefix.size())] = readLesson(rows, loadList);
        }
    }
    return update;
}

void Ledger::noteTaken(const RowsByOwner& stored, const PlayState& state) {
    for (const auto& [owner, rows] : stored) {
        seen_[owner] = rows;
    }
    last_ = state;
}

void Ledger::startAgain() {
    const PlayState state = last_;
    *this = {};
    note(state);
}

} // namespace guesswork::saving
