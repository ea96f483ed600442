#include "core/words/tasks/rude_words.h"

#include "core/resources.h"
#include "core/text/key.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <vector>

namespace guesswork::words {
namespace {

constexpr std::string_view rudeFolder = "rude/";

/// The lists are kept in ROT13, so that nobody reads one by accident.
char32_t unveiled(char32_t letter) {
    return letter >= U'a' && letter <= U'z' ? U'a' + (letter - U'a' + 13) % 26 : letter;
}

/// The words that begin alike.
struct Branch {
    bool isWord = false;
    std::u32string letters;   ///< Those that can come next.
    std::vector<Branch> next; ///< One for each of them.

    /// Null if no word goes on like that.
    [[nodiscard]] const Branch* after(char32_t letter) const {
        const auto found = std::ranges::find(letters, letter);
        return found == letters.end() ? nullptr : &next[found - letters.begin()];
    }

    void add(std::u32string_view rest) {
        if (rest.empty()) {
            isWord = true;
            return;
        }
        if (after(rest.front()) == nullptr) {
            letters += rest.front();
            next.emplace_back();
        }
        next[letters.find(rest.front())].add(rest.substr(1));
    }

    [[nodiscard]] int completions(std::u32string_view boxes, std::u32string_view keys) const {
        if (boxes.empty()) {
            return isWord ? 1 : 0;
        }
        const auto from = [&](const Branch* branch) {
            return branch == nullptr ? 0 : branch->completions(boxes.substr(1), keys);
        };
        if (boxes.front() != emptyBox) {
            return from(after(boxes.front()));
        }
        int count = 0;
        for (const Branch& branch : next) {
            count += from(&branch);
        }
        for (const text::Key key : keys) {
            if (text::isDigraph(key)) {
                const Branch* branch = this;
                for (const char32_t letter : text::lettersOf(key)) {
                    branch = branch == nullptr ? nullptr : branch->after(letter);
                }
                count += from(branch);
            }
        }
        return count;
    }
};

Branch readRudeWords() {
    Branch all;
    for (const auto& [path, content] : resources()) {
        if (!path.starts_with(rudeFolder)) {
            continue;
        }
        std::u32string word;
        for (const char32_t character : text::codePoints(content) + U'\n') {
            if (character != U'\n') {
                word += text::capital(unveiled(character));
            } else if (const std::u32string plain = plainLetters(word); !plain.empty()) {
                all.add(plain);
                word.clear();
            }
        }
    }
    return all;
}

const Branch& rudeWords() {
    static const Branch all = readRudeWords();
    return all;
}

} // namespace

std::u32string plainLetters(std::u32string_view capitals) {
    if (std::ranges::all_of(capitals, [](char32_t letter) { return letter >= U'A' && letter <= U'Z'; })) {
        return std::u32string(capitals);
    }
    std::u32string plain = text::decomposed(capitals);
    std::erase_if(plain, [](char32_t character) { return !text::isLetter(character); });
    return plain;
}

bool knowsRudeWords(std::string_view language) {
    return resources().contains(std::string(rudeFolder).append(language) + ".txt");
}

std::size_t rudeLengthAt(std::u32string_view letters) {
    std::size_t longest = 0;
    const Branch* branch = &rudeWords();
    for (std::size_t length = 1; length <= letters.size() && branch != nullptr; ++length) {
        branch = branch->after(letters[length - 1]);
        longest = branch != nullptr && branch->isWord ? length : longest;
    }
    return longest;
}

bool holdsRudeWord(std::u32string_view letters) {
    for (; !letters.empty(); letters.remove_prefix(1)) {
        if (rudeLengthAt(letters) > 0) {
            return true;
        }
    }
    return false;
}

int rudeCompletions(std::u32string_view boxes, std::u32string_view keys) {
    return rudeWords().completions(boxes, keys);
}

} // namespace guesswork::words
