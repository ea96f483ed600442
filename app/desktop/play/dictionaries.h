#pragma once

#include "core/words/spell_checker.h"
#include "core/words/word_list.h"

#include <future>
#include <map>

namespace guesswork::desktop {

/// The first of the system's dictionaries for a language that can be read, or null. It may run on any thread.
words::ListPointer systemDictionary(const std::string& language);

/// The system's spelling dictionaries. Each language's are loaded in the background, once.
class SpellCheckers {
public:
    /// Call it while the word is still being typed, so that accepts() need not wait.
    void prepare(const std::string& language);
    [[nodiscard]] bool accepts(const std::string& language, const std::string& phrase);

private:
    std::map<std::string, std::shared_future<words::SpellChecker>> checkers_;
};

} // namespace guesswork::desktop
