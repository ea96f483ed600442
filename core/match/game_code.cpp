#include "core/match/game_code.h"

#include "core/match/coding/contents.h"
#include "core/match/coding/lettering.h"
#include "core/match/coding/seal.h"

namespace guesswork {

std::optional<std::string> toGameCode(const Challenge& challenge) {
    const auto contents = coding::pack(challenge);
    return contents ? std::optional(coding::written(coding::sealed(*contents))) : std::nullopt;
}

tl::expected<Challenge, GameCodeFault> readGameCode(std::string_view typed) {
    const auto digits = coding::digitsTyped(typed);
    if (!digits) {
        return tl::unexpected(digits.error());
    }
    const auto contents = coding::unsealed(*digits);
    if (!contents) {
        return tl::unexpected(GameCodeFault{GameCodeFault::Reason::Mistyped});
    }
    return coding::unpack(*contents);
}

} // namespace guesswork
