#include "core/solver/words/word_pool.h"

#include "core/solver/words/shortlist.h"
#include "core/words/word_filter.h"

namespace guesswork::solver {

std::shared_ptr<WordPool> WordPools::poolFor(const WordPool::Source& source) {
    constexpr std::size_t mostPools = 3;
    if (const auto known = std::ranges::find(recent_, source, &WordPool::source); known != recent_.end()) {
        std::rotate(known, known + 1, recent_.end());
    } else {
        recent_.push_back(std::make_shared<WordPool>(source, findDictionary_));
    }
    if (recent_.size() > mostPools) {
        recent_.erase(recent_.begin());
    }
    return recent_.back();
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
        source_.wholeLanguage && findDictionary_ ? findDictionary_(words_->language) : nullptr;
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
    WordReasoning reasoning{working.wordsLeft, working.holding, {}};
    if (query.wantsAdvice) {
        reasoning.advice = query.opponent.strength == Strength::Hard
                               ? adviseLetter(pool.lexicon(), query.view, stop)
                               : casualLetter(pool.lexicon(), query.view, query.opponent);
    }
    return reasoning;
}

} // namespace guesswork::solver
