#pragma once

#include "core/hangman/view.h"

#include <vector>

namespace guesswork::hangman {

/// A game whose word is only in a person's head: they say where each proposed letter stands.
class AnsweredRound {
public:
    struct Reply {
        text::Key key;
        std::vector<int> places;

        bool operator==(const Reply&) const = default;
    };
    /// A word of six letters, until resize() says otherwise.
    explicit AnsweredRound(const Rules& rules) : rules_(rules) {}

    /// Whether the secret may have words of these lengths: only before the first answer, and as the rules
    /// allow.
    [[nodiscard]] bool canResize(const std::vector<int>& lengths) const;
    void resize(const std::vector<int>& lengths);
    [[nodiscard]] const std::vector<int>& lengths() const { return lengths_; }

    /// No places is a miss. It ignores places that are taken, a repeated key, and answers after the end.
    void answer(text::Key key, std::vector<int> places);
    void takeBack();

    [[nodiscard]] bool hasMoves() const { return !answers_.empty(); }
    [[nodiscard]] const std::vector<Reply>& answers() const { return answers_; }
    [[nodiscard]] View view() const;

private:
    Rules rules_;
    std::vector<int> lengths_{penjatLetters};
    std::vector<Reply> answers_;
};

} // namespace guesswork::hangman
