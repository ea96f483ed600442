#include "core/formats/records/rows.h"

#include "core/formats/json_fields.h"
#include "core/hash.h"

namespace guesswork::saving {
namespace {

std::vector<std::string> teamNames(const Json& game) {
    std::vector<std::string> names;
    for (const Json& team : items(game.at("teams"))) {
        names.push_back(team.at("name").get<std::string>());
    }
    return names;
}

/// Points stay with a name. A team without one, or with another's, keeps them by position.
int pointsIn(const Json& game, const std::vector<std::string>& names, std::size_t index) {
    const std::vector<std::string> there = teamNames(game);
    const std::string& name = names.at(index);
    const std::size_t place = !name.empty() && std::ranges::count(names, name) == 1
                                  ? std::ranges::find(there, name) - there.begin()
                                  : index;
    return place < there.size() && there[place] == name
               ? numberIn(game["teams"][place].at("points"), anyCount)
               : 0;
}

/// What this window has not changed stays as the other has left it.
Json mergedTeams(const Json& before, const Json& mine, const Json& theirs) {
    const bool keepsMyTeams = teamNames(mine) != teamNames(before);
    Json both = keepsMyTeams ? mine : theirs;
    const std::vector<std::string> names = teamNames(both);
    const auto takeChanged = [&](const char* key) {
        both[key] = mine.at(key) != before.value(key, Json()) ? mine.at(key) : theirs.at(key);
    };
    takeChanged("turnSeconds");
    takeChanged("isOn");
    if (teamNames(mine) == teamNames(theirs)) { // These go by position.
        takeChanged("turn");
        takeChanged("beforeReset");
    }
    for (std::size_t index = 0; index < names.size(); ++index) {
        const int here = pointsIn(mine, names, index);
        const int there = pointsIn(theirs, names, index);
        // Points that this window never saw stored are its own, which came by an old save or a restored copy.
        const int sum = before.at("teams").empty() ? std::max(here, there)
                                                   : here + there - pointsIn(before, names, index);
        both["teams"][index]["points"] = std::clamp(sum, anyCount.least, anyCount.most);
    }
    both["credits"] = Json::array(); // They no longer tell who earned what last.
    return both;
}

/// A pass that has been begun since `before` is further than any word of the old one.
Json mergedPlace(const std::optional<Row>& before, const Json& mine, const Json& theirs) {
    const Json oldShuffle = before ? deobfuscate(parse(before->value).at("progress")).at("shuffle") : Json();
    const auto reach = [&oldShuffle](const Json& place) {
        const Json pass = deobfuscate(place.at("progress"));
        const Json::array_t& played = items(pass.at("played"));
        return std::tuple(pass.at("shuffle") != oldShuffle, played.size(),
                          !played.empty() && played.back().at(2).get<bool>(),
                          pass.value(Json::json_pointer("/paused/letters"), "").size());
    };
    return reach(mine) < reach(theirs) ? theirs : mine;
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
    if (theirs.value("starts", 0) > mine.value("starts", 0)) {
        mine["starts"] = theirs["starts"];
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
            both = mergedPlace(change.before, mine, theirs);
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
