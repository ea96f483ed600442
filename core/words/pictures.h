#pragma once

#include "core/words/word_list.h"

#include <string_view>

/// The pictures of the built-in words, for users' own lists. Each is an emoji, and goes into a clue.
namespace guesswork::words {

struct NamedPicture {
    std::string emoji;
    std::string name;
    std::string language;
};

/// The picture of the built-in word that is written like the entry's. Empty if there is none, or if the entry
/// has a picture already.
std::string pictureOffered(const Entry& entry, std::string_view language);

/// Each picture whose name or topic holds `sought`, whatever the case and accents, with the closest first. It
/// is named in `language` if that name fits, else in another built-in one.
std::vector<NamedPicture> findPictures(std::string_view sought, std::string_view language);

/// The entry with `emoji` in place of any picture that it has. An empty one just removes that.
Entry withPicture(Entry entry, std::string_view emoji);

} // namespace guesswork::words
