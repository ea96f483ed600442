#pragma once

#include "core/solver/words/letter_advice.h"

#include <functional>
#include <mutex>

namespace guesswork::solver {

/// Returns the system's dictionary of a language, or null. It is called on whichever thread needs the words.
using DictionaryFinder = std::function<words::ListPointer(const std::string& language)>;

/// The words that a secret may be one of. They are read and indexed by the first thread that needs them.
class WordPool {
public:
    struct Source {
        words::ListPointer list;
        std::optional<words::Topic> topic = {};
        /// The language's system dictionary stands in for `list`, if there is one.
        bool wholeLanguage = false;
        Lexicon::Accents accents = Lexicon::Accents::Shown;
        bool easyOnly = false;
        bool digraphs = true;

        bool operator==(const Source&) const = default;
    };

    WordPool(Source source, DictionaryFinder findDictionary)
        : source_(std::move(source)), findDictionary_(std::move(findDictionary)) {}

    [[nodiscard]] const Source& source() const { return source_; }
    const Lexicon& lexicon();
    /// By the lexicon's index. Not for the whole language: a dictionary's words are never kept, let alone
    /// shown.
    const words::Entry& entry(int index);

private:
    void build();

    Source source_;
    DictionaryFinder findDictionary_;
    std::once_flag built_;
    words::ListPointer words_;
    std::optional<Lexicon> lexicon_;
};

/// Caches the last few pools, because indexing a dictionary is slow.
class WordPools {
public:
    explicit WordPools(DictionaryFinder findDictionary) : findDictionary_(std::move(findDictionary)) {}

    std::shared_ptr<WordPool> poolFor(const WordPool::Source& source);

private:
    DictionaryFinder findDictionary_;
    std::vector<std::shared_ptr<WordPool>> recent_; ///< The latest last.
};

struct WordQuery {
    std::shared_ptr<WordPool> pool;
    hangman::View view;
    bool wantsAdvice = false;
    Opponent opponent = {}; ///< Whose advice it is.

    bool operator==(const WordQuery&) const = default;
};

/// What follows from the board alone. It names no word, since one that still fits may be the secret.
struct WordReasoning {
    int wordsLeft = 0;
    std::vector<std::pair<text::Key, int>> holding; ///< How many of them hold each key.
    std::optional<LetterAdvice> advice;

    bool operator==(const WordReasoning&) const = default;
};

WordReasoning reason(const WordQuery& query, const std::stop_token& stop = {});

} // namespace guesswork::solver
