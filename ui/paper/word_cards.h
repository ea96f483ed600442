#pragma once

#include "core/words/tasks/word_search.h"
#include "ui/paper/parts.h"

namespace guesswork::ui::paper {

/// A numbered clue with its picture, and a box for each letter.
Part fillInCard(int number, const words::FillIn& fillIn, const text::Writing& writing, qreal width);

/// The words in a frame.
Part wordBank(const QStringList& words, qreal width);

/// The key has its words `ringed`.
Part wordSearchGrid(const words::WordSearch& search, const text::Writing& writing, bool ringed);

/// The picture, places for the letters of a word, and the alphabet to cross off.
Part blankWordCard(const hangman::Rules& rules, const text::Alphabet& alphabet, Picture picture);

} // namespace guesswork::ui::paper
