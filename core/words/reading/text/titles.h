#pragma once

#include "core/words/raw_list.h"
#include "core/words/reading/text/rows.h"

namespace guesswork::words {

/// Whether the row could be the definition of `word`, which stands alone on the line above.
bool definesWordAbove(const Row& row, std::string_view word);

/// What a list's entries are like, so that the rows which are no entries stand out.
class Norms {
public:
    Norms(std::span<const Row> body, const Layout& layout);

    /// Whether the entries are numbered or have bullets.
    [[nodiscard]] bool areMarked() const { return marked_; }
    /// `isFirst` if no entry has come yet. Only there, or after a gap, can a title stand.
    [[nodiscard]] bool isTitle(const Row& row, bool isFirst) const;
    /// Whether a line without any separator goes on with the clue above it, as in Quizlet's exports.
    [[nodiscard]] bool continuesClue(const Row& row, bool afterAnother) const;

    /// Whether each clue is on a line of its own, under its word.
    [[nodiscard]] bool haveCluesBelow() const { return cluesBelow_; }

private:
    [[nodiscard]] bool isMarked(const Row& row) const;
    /// Whether the row is so unlike the entries that it must be a title.
    [[nodiscard]] bool standsOut(const Row& row, bool isFirst) const;

    int wordColumn_;
    int lastTitleLine_ = 0;
    bool cluesBelow_ = false;
    bool marked_ = false;
    bool withClues_ = false;
    bool areCards_ = false; ///< Each has a clue, which may take several lines.
    bool smallLetters_ = false;
    bool singleWords_ = false;
    bool spacedOut_ = false;
    int mostWords_ = 1; ///< In the word of any entry that has a clue.
};

} // namespace guesswork::words
