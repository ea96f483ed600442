#pragma once

#include <map>
#include <optional>
#include <string>

/// The user's records as the database holds them. docs/programming/stored-files.md describes the rows.
/// They are small, so that two windows seldom change the same one.
namespace guesswork::saving {

struct Row {
    std::string value;     ///< JSON.
    std::string copy = {}; ///< The name of the copy of a list or of homework that it needs, if any.

    bool operator==(const Row&) const = default;
};

/// The rows of one owner, by name. An owner is the player, a class, or one pupil at one homework.
using Rows = std::map<std::string, Row>;
/// An owner without rows has been removed.
using RowsByOwner = std::map<std::string, Rows>;

inline constexpr std::string_view playerOwner = "player";
inline constexpr std::string_view classPrefix = "class/";
inline constexpr std::string_view workPrefix = "work/";

inline constexpr const char* nameRow = "name";
inline constexpr const char* teamsRow = "teams";
inline constexpr const char* workRow = "work";
inline constexpr std::string_view placePrefix = "place/";

struct RowChange {
    std::string owner;
    std::string name;
    std::optional<Row> before; ///< As the window last saw it.
    std::optional<Row> after;  ///< None removes it.
};

/// What the row becomes, given what is stored now. If another window has changed it meanwhile, both changes
/// count as far as they can: points add up, the further place holds, and so does a pupil's first try.
std::optional<Row> merged(const RowChange& change, const std::optional<Row>& stored);

/// The owners that restoring a backup adds or changes, with all their rows. Nothing of `present` is lost: a
/// class that differs comes back beside it. Restoring the same backup again changes nothing.
RowsByOwner restored(const RowsByOwner& present, const RowsByOwner& backup);

/// The owner for a class that arrives from elsewhere. The same rows give the same owner.
std::string ownerFor(const Rows& rows);

} // namespace guesswork::saving
