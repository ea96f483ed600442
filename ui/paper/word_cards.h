#pragma once

#include "core/words/fill_in.h"
#include "ui/paper/parts.h"

namespace guesswork::ui::paper {

/// A numbered clue with its picture, and a box for each letter.
Part fillInCard(int number, const words::FillIn& fillIn, const text::Writing& writing, qreal width);

/// The picture, places for the letters of a word, and the alphabet to cross off.
Part blankWordCard(const hangman::Rules& rules, const text::Alphabet& alphabet, Picture picture);

} // namespace guesswork::ui::paper
