#include "app/desktop/word_pool.h"

#include "app/storage/files.h"
#include "core/solver/words/word_working.h"
#include "core/text/language.h"
#include "core/words/dictionary.h"

#include <QStandardPaths>

namespace guesswork::desktop {
namespace {

std::shared_ptr<const words::WordList> systemDictionary(const std::string& language) {
    for (const std::string& name : text::language(language).dictionaries) {
        const QString path =
            QStandardPaths::locate(QStandardPaths::GenericDataLocation, QString::fromStdString(name));
        if (auto list = path.isEmpty() ? nullptr : words::readDictionary(toPath(path), language)) {
            return list;
        }
    }
    return nullptr;
}

} // namespace

void WordPool::build() {
    words_ = source_.list;
    if (source_.topic) {
        auto ofTopic = std::make_shared<words::WordList>(*words_);
        std::erase_if(ofTopic->entries,
                      [this](const words::Entry& entry) { return entry.topic != source_.topic; });
        words_ = ofTopic;
    }
    const auto dictionary = source_.personsWord ? systemDictionary(words_->language) : nullptr;
    lexicon_.emplace(dictionary ? *dictionary : *words_, source_.accents);
}

const solver::Lexicon& WordPool::lexicon() {
    std::call_once(built_, &WordPool::build, this);
    return *lexicon_;
}

const words::Entry& WordPool::entry(int index) {
    lexicon();
    return words_->entries.at(index);
}

ui::WordReasoning reasonAboutWords(const WordQuery& query, const std::stop_token& stop) {
    WordPool& pool = *query.pool;
    const solver::WordWorking working = solver::workOut(pool.lexicon(), query.view);
    ui::WordReasoning reasoning{working.wordsLeft, working.holding, {}, {}};
    if (!pool.source().personsWord) {
        for (const int index : working.survivors) {
            reasoning.survivors.push_back(pool.entry(index).word);
        }
    }
    if (query.wantsAdvice) {
        reasoning.advice = solver::adviseLetter(pool.lexicon(), query.view, stop);
    }
    return reasoning;
}

} // namespace guesswork::desktop
