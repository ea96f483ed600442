#include "core/play/keepsakes.h"
#include "core/play/progress.h"
#include "core/proof/course.h"

#include <gtest/gtest.h>

#include <set>

namespace guesswork {
namespace {

TEST(Keepsakes, EachChestHoldsAnotherThingThatNobodyHasYet) {
    std::set<Keepsake> all;
    for (int chapter = 0; chapter < std::ssize(proof::chapters); ++chapter) {
        const Keepsake keepsake = keepsakeOf(chapter);
        all.insert(keepsake);
        EXPECT_NE(usualInsteadOf(keepsake), keepsake);
        EXPECT_EQ(usualInsteadOf(keepsake).index(), keepsake.index());
    }
    EXPECT_EQ(all.size(), 7U);
}

TEST(Keepsakes, OnlyTheLastCodeOfAChapterOpensItsChest) {
    Progress progress;
    for (int number = 0; number < 7; ++number) {
        progress.add(SolvedPuzzle{number, 3});
    }
    progress.add(SolvedPuzzle{23, 1});
    EXPECT_FALSE(hasWonChest(progress, 0));
    EXPECT_FALSE(hasWonChest(progress, 1));
    EXPECT_TRUE(hasWonChest(progress, 2));
    EXPECT_EQ(starsOfChapter(progress, 0), 21);
    EXPECT_EQ(starsOfChapter(progress, 2), 1);
    EXPECT_EQ(starsOfCourse(progress), 22);
}

} // namespace
} // namespace guesswork
