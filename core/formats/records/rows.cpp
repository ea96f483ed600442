#include "core/formats/records/rows.h"

#include "core/formats/json_fields.h"
#include "core/hash.h"

namespace guesswork::saving {
namespace {

Json mergedTeams(const Json& before, Json mine, const Json& theirs) {
    for (std::size_t index = 0; index < items(mine.at("teams")).size(); ++index) {
        Json& team = mine["teams"][index];
        const auto pointsIn = [&](const Json& game) -> std::optional<int> {
            const Json& teams = game.at("teams");
            if (index >= teams.size() || teams[index].at("name") != team.at("name")) {
                return std::nullopt;
            }
            return numberIn(teams[index].at("points"), anyCount);
        };
        if (const auto gained = pointsIn(theirs)) {
            const int sum = *pointsIn(mine) + *gained - pointsIn(before).value_or(0);
            team["points"] = std::clamp(sum, anyCount.least, anyCount.most);
        }
    }
    mine["credits"] = Json::array(); // They no longer tell who earned what last.
    return mine;
}

Json mergedPlace(const Json& mine, const Json& theirs) {
    const Json myPass = deobfuscate(mine.at("progress"));
    const Json theirPass = deobfuscate(theirs.at("progress"));
    const bool isBehind = myPass.at("shuffle") == theirPass.at("shuffle") &&
                          myPass.at("played").size() < theirPass.at("played").size();
    return isBehind ? theirs : mine;
}

/// Moves that are stored came first, so they can be added to but never replaced.
Json mergedWork(Json mine, const Json& theirs) {
    for (std::size_t item = 0; item < items(theirs.at("tries")).size(); ++item) {
        const Json& first = theirs["tries"][item];
        Json& tried = mine.at("tries").at(item);
        const Json::array_t& stored = items(first.at("moves"));
        const Json::array_t& played = items(tried.at("moves"));
        if (std::ranges::mismatch(stored, played).in1 != stored.end()) {
            tried["moves"] = stored;
        }
        tried["hinted"] = tried.at("hinted").get<bool>() || first.at("hinted").get<bool>();
    }
    return mine;
}

void restoreClass(const std::string& owner, const Rows& rows, const RowsByOwner& present,
                  RowsByOwner& added) {
    const auto isThere = [&](const std::string& name) {
        return present.contains(name) && present.at(name).contains(nameRow);
    };
    if (!isThere(owner)) {
        added[owner] = rows;
    } else if (present.at(owner) != rows && !isThere(ownerFor(rows))) {
        added[ownerFor(rows)] = rows;
    }
}

} // namespace

std::optional<Row> merged(const RowChange& change, const std::optional<Row>& stored) {
    if (!change.after || !stored || stored == change.before) {
        return change.after;
    }
    try {
        const Json mine = parse(change.after->value);
        const Json theirs = parse(stored->value);
        Json both = mine;
        if (change.name == teamsRow) {
            const Json none{{"teams", Json::array()}};
            both = mergedTeams(change.before ? parse(change.before->value) : none, mine, theirs);
        } else if (change.name.starts_with(placePrefix)) {
            both = mergedPlace(mine, theirs);
        } else if (change.name == workRow) {
            both = mergedWork(mine, theirs);
        }
        return both == theirs ? stored : Row{both.dump(), change.after->copy};
    } catch (const std::exception&) { // What is stored is damaged, or is a receipt from before the database.
        return change.after;
    }
}

RowsByOwner restored(const RowsByOwner& present, const RowsByOwner& backup) {
    RowsByOwner added;
    for (const auto& [owner, rows] : backup) {
        if (owner.starts_with(classPrefix)) {
            if (rows.contains(nameRow)) {
                restoreClass(owner, rows, present, added);
            }
            continue;
        }
        const Rows here = present.contains(owner) ? present.at(owner) : Rows();
        Rows both = here;
        both.insert(rows.begin(), rows.end()); // A row that is here already stays.
        if (both != here) {
            added[owner] = both;
        }
    }
    return added;
}

std::string ownerFor(const Rows& rows) {
    std::string all;
    for (const auto& [name, row] : rows) {
        all += name + '\n' + row.value + '\n';
    }
    return std::string(classPrefix) + "restored-" +
           std::to_string(fnv1a(all)); // After any number, so it is the "(2)".
}

} // namespace guesswork::saving
