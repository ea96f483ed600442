#pragma once

#include "core/hangman/rules.h"
#include "core/memo/rules.h"
#include "core/range.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <stdexcept>
#include <string>

/// Strict reading of the values in a stored file. Each function throws if its value is not allowed.
namespace guesswork::saving {

using Json = nlohmann::json;

/// For scores and counts, which have no limit of their own but must not overflow.
inline constexpr Range anyCount{0, 1'000'000'000};

inline void require(bool holds) {
    if (!holds) {
        throw std::invalid_argument("not a state that play can reach");
    }
}

int numberIn(const Json& value, Range range);
std::uint64_t wideNumber(const Json& value);
const Json::array_t& items(const Json& value);

/// An enum is stored by name, so that its order may change. `names` are in today's order.
template <typename Enum, typename Names>
Enum named(const Json& value, const Names& names) {
    const auto found = std::ranges::find(names, value.get<std::string>());
    require(found != names.end());
    return static_cast<Enum>(found - names.begin());
}

Json toJson(const hangman::Rules& rules);
hangman::Rules readHangmanRules(const Json& saved);
/// A save and the results log have different keys for the marking.
Json toJson(const memo::Rules& rules, const char* markingKey);
memo::Rules readMemoRules(const Json& saved, const char* markingKey, memo::Board board);

/// Scrambled so that it cannot be read at a glance. This is no encryption: the key is part of the result.
std::string obfuscate(const Json& value);
Json deobfuscate(const Json& value);

/// Refuses nesting deeper than any save has, which would exhaust the stack when it is copied.
Json parse(std::string_view bytes);

} // namespace guesswork::saving
