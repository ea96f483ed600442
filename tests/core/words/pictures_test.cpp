#include "core/words/pictures.h"

#include <gmock/gmock.h>

namespace guesswork::words {
namespace {

TEST(BuiltInPictures, AreOfferedToAWordOfTheirLanguageThatHasNone) {
    EXPECT_EQ(pictureOffered({" CAT ", "It purrs"}, "en"), "🐈");
    EXPECT_EQ(pictureOffered({"macska", ""}, "hu"), "🐱");
    EXPECT_EQ(pictureOffered({"cat", ""}, "de"), "");
    EXPECT_EQ(pictureOffered({"cat", "It purrs 🐱 "}, "en"), "");
    EXPECT_EQ(pictureOffered({"four", "4"}, "en"), "");
    EXPECT_EQ(pictureOffered({.word = "cat", .clue = "", .image = 1}, "en"), "");
}

TEST(BuiltInPictures, AreFoundByNameOrTopic) {
    EXPECT_EQ(findPictures("sun", "en").at(0).name, "sun");
    EXPECT_EQ(findPictures("MACK", "sl").at(0).name, "mačka");
    EXPECT_EQ(findPictures("macska", "en").at(0).emoji, "🐱");
    EXPECT_THAT(findPictures("animals", "en"),
                testing::Contains(testing::Field(&NamedPicture::name, "zebra")));
    EXPECT_TRUE(findPictures("qqq", "en").empty());
}

TEST(BuiltInPictures, ReplaceAPictureAndKeepTheText) {
    EXPECT_EQ(withPicture({.word = "cat", .clue = "purrs 🐕", .image = 1}, "🐈"), (Entry{"cat", "🐈 purrs"}));
    EXPECT_EQ(withPicture({"apples", "4"}, "🍎").clue, "🍎 4");
    EXPECT_EQ(withPicture({"cat", "🐈 purrs"}, "").clue, "purrs");
}

} // namespace
} // namespace guesswork::words
