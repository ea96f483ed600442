#pragma once

#include <array>
#include <string_view>

namespace guesswork {

enum class Mode { Solo, TwoPlayers, ComputerGuesses, ComputerWatched, Slippery, ForClass, Demonstration };

/// Who chooses the secret, and how.
enum class Setter {
    Computer,
    SlipperyComputer, ///< It changes its secret whenever it honestly can.
    Person,           ///< They enter the secret.
    PersonInHead,     ///< They only think of the secret, and answer each guess themselves.
};

enum class Guesser { Person, Computer };

/// What a mode means. The games and the pages ask about these roles, not about the mode.
struct Roles {
    Mode mode;
    std::string_view name; ///< In saved games, so it must never change.
    Setter setter;
    Guesser guesser;
    bool isTwoPlayers = false; ///< Two people swap roles after each round of a match.

    [[nodiscard]] constexpr bool computerGuesses() const { return guesser == Guesser::Computer; }
    [[nodiscard]] constexpr bool personSets() const {
        return setter == Setter::Person || setter == Setter::PersonInHead;
    }
    /// One person enters a secret that other people must not see.
    [[nodiscard]] constexpr bool personChallengesPeople() const { return personSets() && !computerGuesses(); }
    [[nodiscard]] constexpr bool countsInStatistics() const {
        return setter == Setter::Computer && !computerGuesses();
    }
};

/// In the order of Mode.
inline constexpr std::array<Roles, 7> allModes{{
    {Mode::Solo, "solo", Setter::Computer, Guesser::Person},
    {Mode::TwoPlayers, "two-players", Setter::Person, Guesser::Person, true},
    {Mode::ComputerGuesses, "computer-guesses", Setter::PersonInHead, Guesser::Computer},
    {Mode::ComputerWatched, "computer-watched", Setter::Person, Guesser::Computer},
    {Mode::Slippery, "slippery", Setter::SlipperyComputer, Guesser::Person},
    {Mode::ForClass, "for-class", Setter::Person, Guesser::Person},
    {Mode::Demonstration, "demonstration", Setter::Computer, Guesser::Computer},
}};

constexpr const Roles& rolesOf(Mode mode) {
    return allModes.at(static_cast<int>(mode));
}

} // namespace guesswork
