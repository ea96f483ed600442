#pragma once

#include "core/words/tasks/word_search.h"
#include "ui/paper/document.h"

/// Each function adds one kind of worksheet to a document. An answer key starts on a new page.
namespace guesswork::ui::paper {

void addPuzzles(Document& document, const SheetChoices& choices, const std::vector<solver::Puzzle>& puzzles,
                const std::stop_token& stop);
/// `alphabet` is for the boards of the word game.
void addBoards(Document& document, const SheetChoices& choices, const text::Alphabet& alphabet);
/// `subject` is the name of the list or the topic, if there is one.
void addFillIns(Document& document, const SheetChoices& choices, const std::vector<words::FillIn>& fillIns,
                const text::Writing& writing, const QString& subject, Random& random);
void addWordSearches(Document& document, const SheetChoices& choices,
                     const std::vector<words::WordSearch>& searches, const text::Writing& writing,
                     const QString& subject);

} // namespace guesswork::ui::paper
