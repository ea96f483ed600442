#pragma once

#include "core/hangman/view.h"
#include "core/solver/words/lexicon.h"
#include "ui/hangman/hangman_scene.h"

#include <memory>
#include <mutex>
#include <stop_token>

namespace guesswork::desktop {

/// The words that a secret may be one of. They are read and indexed by the first thread that needs them.
class WordPool {
public:
    struct Source {
        std::shared_ptr<const words::WordList> list;
        std::optional<words::Topic> topic = {};
        /// A person chose the word, so the language's system dictionary stands in for `list` if there is one.
        bool personsWord = false;
        solver::Lexicon::Accents accents = solver::Lexicon::Accents::Shown;

        bool operator==(const Source&) const = default;
    };

    explicit WordPool(Source source) : source_(std::move(source)) {}

    [[nodiscard]] const Source& source() const { return source_; }
    const solver::Lexicon& lexicon();
    /// By the lexicon's index. Not for a person's word: a dictionary's words are never kept, let alone shown.
    const words::Entry& entry(int index);

private:
    void build();

    Source source_;
    std::once_flag built_;
    std::shared_ptr<const words::WordList> words_;
    std::optional<solver::Lexicon> lexicon_;
};

struct WordQuery {
    std::shared_ptr<WordPool> pool;
    hangman::View view;
    bool wantsAdvice = false;

    bool operator==(const WordQuery&) const = default;
};

ui::WordReasoning reasonAboutWords(const WordQuery& query, const std::stop_token& stop);

} // namespace guesswork::desktop
