#include "core/solver/words/word_pool.h"

#include "core/solver/words/shortlist.h"
#include "core/words/word_filter.h"

namespace guesswork::solver {

std::shared_ptr<WordPool> WordPools::poolFor(const WordPool::Source& source) {
    if (!last_ || last_->source() != source) {
        last_ = std::make_shared<WordPool>(source, findDictionary_);
    }
    return last_;
}

void WordPool::build() {
    words_ = source_.list;
    if (source_.topic || source_.easyOnly) {
        const words::WordFilter filter{.topic = source_.topic, .easyOnly = source_.easyOnly};
        auto chosen = std::make_shared<words::WordList>(*words_);
        std::erase_if(chosen->entries,
                      [&filter](const words::Entry& entry) { return !filter.admits(entry); });
        words_ = chosen;
    }
    const auto dictionary =
        source_.personsWord && findDictionary_ ? findDictionary_(words_->language) : nullptr;
    const words::WordList& list = dictionary ? *dictionary : *words_;
    lexicon_.emplace(list, list.alphabet.withDigraphs(source_.digraphs), source_.accents);
}

const Lexicon& WordPool::lexicon() {
    std::call_once(built_, &WordPool::build, this);
    return *lexicon_;
}

const words::Entry& WordPool::entry(int index) {
    lexicon();
    return words_->entries.at(index);
}

WordReasoning reason(const WordQuery& query, const std::stop_token& stop) {
    WordPool& pool = *query.pool;
    const WordWorking working = workOut(pool.lexicon(), query.view);
    WordReasoning reasoning{working.wordsLeft, working.holding, {}, {}};
    if (!pool.source().personsWord) {
        for (const int index : working.survivors) {
            reasoning.survivors.push_back(text::withoutLetterBreaks(pool.entry(index).word));
        }
    }
    if (query.wantsAdvice) {
        reasoning.advice = query.opponent.strength == Strength::Hard
                               ? adviseLetter(pool.lexicon(), query.view, stop)
                               : casualLetter(pool.lexicon(), query.view, query.opponent);
    }
    return reasoning;
}

} // namespace guesswork::solver
