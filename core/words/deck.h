#pragma once

#include "core/words/word_filter.h"

#include <memory>
#include <optional>
#include <vector>

namespace guesswork {
class Random;
}

namespace guesswork::words {

/// Deals a list's words at random. None comes twice until all that could be dealt have been,
/// however often the rules or the topic change in between.
class Deck {
public:
    /// `dealt` is from dealtWords(). Those that the list no longer has are passed over.
    explicit Deck(std::shared_ptr<const WordList> list, const std::vector<std::string>& dealt = {});

    /// The next word that `filter` admits. Null if the list has none.
    const Entry* deal(const WordFilter& filter, Random& random);

    [[nodiscard]] const std::shared_ptr<const WordList>& list() const { return list_; }

    /// The words that will not come again for now, with the latest last.
    [[nodiscard]] std::vector<std::string> dealtWords() const;

private:
    std::shared_ptr<const WordList> list_;
    std::vector<bool> dealt_;
    std::optional<int> last_;
};

} // namespace guesswork::words
