#pragma once

#include "core/words/raw_list.h"
#include "core/words/readers/rows.h"

namespace guesswork::words {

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

private:
    [[nodiscard]] bool isMarked(const Row& row) const;

    int wordColumn_;
    bool marked_ = false;
    bool withClues_ = false;
    bool areCards_ = false; ///< Each has a clue, which may take several lines.
    bool smallLetters_ = false;
    bool singleWords_ = false;
    bool spacedOut_ = false;
    int mostWords_ = 1; ///< In the word of any entry that has a clue.
};

} // namespace guesswork::words
