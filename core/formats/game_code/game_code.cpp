#include "core/formats/game_code/game_code.h"

#include "core/formats/game_code/checksum.h"
#include "core/formats/game_code/contents.h"
#include "core/formats/game_code/lettering.h"

namespace guesswork {

std::optional<std::string> toGameCode(const Challenge& challenge) {
    const auto contents = coding::pack(challenge);
    return contents ? std::optional(coding::written(coding::addChecksum(*contents))) : std::nullopt;
}

tl::expected<Challenge, GameCodeFault> readGameCode(std::string_view typed) {
    const auto digits = coding::digitsTyped(typed);
    if (!digits) {
        return tl::unexpected(digits.error());
    }
    const auto contents = coding::removeChecksum(*digits);
    if (!contents) {
        return tl::unexpected(GameCodeFault{GameCodeFault::Reason::Mistyped});
    }
    return coding::unpack(*contents);
}

} // namespace guesswork
