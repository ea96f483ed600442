#include "core/play/match.h"

#include <gmock/gmock.h>

namespace guesswork {
namespace {

TEST(Match, ThePointGoesToWhoeverWonAndTheRolesSwap) {
    EXPECT_EQ(Match{}.next(Outcome::Won), (Match{{0, 1}, 1}));
    EXPECT_EQ(Match{}.next(Outcome::Lost), (Match{{1, 0}, 1}));
    EXPECT_EQ(Match{}.next(Outcome::Won).next(Outcome::Lost), (Match{{0, 2}, 0}));
}

TEST(Match, AnAbandonedGameChangesNothing) {
    EXPECT_EQ(Match{}.next(Outcome::Playing), Match{});
}

} // namespace
} // namespace guesswork
