#include "core/hangman/round.h"

#include "core/hangman/clue.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <utility>

namespace guesswork::hangman {
namespace {

bool holds(const std::u32string& keys, text::Key key) {
    return keys.find(key) != std::u32string::npos;
}

/// Character by character, since whoever types a word does not mark where its digraphs break.
std::u32string keysOf(std::string_view word, const text::Alphabet& alphabet) {
    std::u32string keys;
    for (const text::Glyph& glyph :
         text::spell(text::withoutLetterBreaks(text::tidy(word)), alphabet.withDigraphs(false))
             .value_or(text::Spelling())) {
        if (glyph.key) {
            keys += *glyph.key;
        }
    }
    return keys;
}

} // namespace

tl::expected<Round, SecretFault> Round::start(const Rules& rules, const text::Alphabet& alphabet,
                                              std::string_view word, std::string_view clue, Image image) {
    auto secret = spellSecret(word, alphabet, rules);
    if (!secret) {
        return tl::unexpected(secret.error());
    }
    Round round;
    round.rules_ = rules;
    round.alphabet_ = alphabet;
    round.secret_ = std::move(*secret);
    round.word_ = text::tidy(word);
    round.clue_ = withWordBlanked(clue, word, alphabet);
    round.image_ = std::move(image);
    return round;
}

Answer Round::guess(std::string_view typed) {
    using enum Answer::Kind;
    if (outcome() != Outcome::Playing) {
        return {GameOver, std::string(typed)};
    }
    const auto spelling = text::spell(typed, alphabet_);
    if (!spelling && spelling.error().reason == text::Unspellable::Reason::NotInAlphabet) {
        return {NotInAlphabet, spelling.error().character};
    }
    if (!spelling || spelling->size() != 1 || !spelling->front().key) {
        return {NotALetter, std::string(typed)};
    }

    const text::Key key = *spelling->front().key;
    const std::string letter = text::textOf(key);
    if (holds(hits_, key) || (holds(misses_, key) && !rules_.chargeRepeatedMiss)) {
        return {AlreadyPlayed, letter};
    }
    moves_.letters += key;
    if (std::ranges::any_of(secret_, [key](const text::Glyph& glyph) { return glyph.key == key; })) {
        hits_ += key;
        return {Hit, letter};
    }
    misses_ += key;
    return {Miss, letter};
}

bool Round::takeBack() {
    if (std::exchange(moves_.givenUp, false) || moves_.letters.empty()) {
        return false;
    }
    (holds(hits_, moves_.letters.back()) ? hits_ : misses_).pop_back();
    moves_.letters.pop_back();
    return true;
}

bool Round::replay(const Moves& moves) {
    if (!std::ranges::all_of(moves.letters,
                             [this](text::Key key) { return guess(text::textOf(key)).isMove(); })) {
        return false;
    }
    moves_.clueShown = moves.clueShown;
    if (moves.givenUp) {
        giveUp();
    }
    return true;
}

std::optional<std::u32string> Round::lettersLeftIf(std::string_view typed) const {
    std::u32string left;
    for (const text::Glyph& glyph : secret_) {
        if (!isShown(glyph) && !holds(left, *glyph.key)) {
            left += *glyph.key;
        }
    }
    return keysOf(typed, alphabet_) == keysOf(word_, alphabet_) ? std::optional(left) : std::nullopt;
}

Outcome Round::outcome() const {
    if (moves_.givenUp || std::ssize(misses_) >= rules_.misses) {
        return Outcome::Lost;
    }
    const bool whole = std::ranges::all_of(secret_, [this](const auto& glyph) { return isShown(glyph); });
    return whole ? Outcome::Won : Outcome::Playing;
}

View Round::view() const {
    View view{rules_, {}, hits_, misses_, outcome(), !clue_.empty() || image_, {}};
    view.writing = alphabet_.writing;
    for (const text::Glyph& glyph : secret_) {
        using enum Tile::State;
        const text::Key shortFor = glyph.isShortened() ? *glyph.key : 0;
        if (isShown(glyph)) {
            view.tiles.push_back({glyph.key ? Found : Given, text::toUtf8(glyph.face), shortFor});
        } else if (view.outcome == Outcome::Lost) {
            view.tiles.push_back({Unfound, text::toUtf8(glyph.face), shortFor});
        } else {
            view.tiles.push_back({Hidden, {}});
        }
    }
    if (moves_.clueShown || view.outcome != Outcome::Playing) {
        view.clue = clue_;
        view.image = image_;
    }
    if (view.outcome != Outcome::Playing) {
        view.word = text::withoutLetterBreaks(word_);
    }
    return view;
}

bool Round::isShown(const text::Glyph& glyph) const {
    return !glyph.key || holds(hits_, *glyph.key);
}

} // namespace guesswork::hangman
