#include "core/text/word_forms.h"

#include "core/resources.h"
#include "core/text/icu.h"
#include "core/text/unicode.h"

#include <unicode/regex.h>

#include <algorithm>
#include <iterator>
#include <mutex>
#include <optional>
#include <sstream>

namespace guesswork::text {
namespace {

/// A word of no more letters turns up inside others by chance.
constexpr std::size_t longestShortWord = 3;
/// A compound is taken for one without knowing its other part if it, and that part, are this long.
constexpr std::size_t shortestCompound = 9;
constexpr std::size_t shortestPart = 3;

/// Spares nearly every pair of words the rules. Only a short word changes its second letter: pes, psa.
bool startAlike(std::u32string_view one, std::u32string_view other) {
    const auto agreeAt = [&](std::size_t place) {
        return one[place] == other[place] ||
               (std::max(one[place], other[place]) > U'z' &&
                decomposed(one.substr(place, 1)).front() == decomposed(other.substr(place, 1)).front());
    };
    const std::size_t shorter = std::min(one.size(), other.size());
    return shorter > 1 && agreeAt(0) && (shorter <= longestShortWord || agreeAt(1));
}

std::string expanded(std::string pattern, const std::map<std::string, std::string>& names) {
    for (const auto& [name, meaning] : names) {
        for (std::size_t place = 0; (place = pattern.find('<' + name + '>')) != std::string::npos;) {
            pattern.replace(place, name.size() + 2, "(?:" + meaning + ')');
        }
    }
    return pattern;
}

} // namespace

/// A regular expression, which is compiled when it is first needed.
class WordForms::Pattern {
public:
    explicit Pattern(std::string source) : source_(std::move(source)) {}

    /// If all of `text` matches, `replacement` with its $1 and $2 filled in.
    [[nodiscard]] std::optional<std::u32string> rewrite(std::u32string_view text,
                                                        std::u32string_view replacement) const {
        const std::scoped_lock guard(mutex_);
        UErrorCode status = U_ZERO_ERROR;
        if (!matcher_) {
            matcher_ = std::make_unique<icu::RegexMatcher>(toIcu(source_), 0, status);
        }
        text_ = toIcu(text);
        icu::UnicodeString result;
        const bool matches = U_SUCCESS(status) && matcher_->reset(text_).matches(status);
        if (matches) {
            matcher_->appendReplacement(result, toIcu(replacement), status);
        }
        require(status);
        return matches ? std::optional(fromIcu(result)) : std::nullopt;
    }

private:
    std::string source_;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<icu::RegexMatcher> matcher_;
    mutable icu::UnicodeString text_; ///< The matcher does not copy it.
};

const WordForms& WordForms::of(std::string_view language) {
    static std::mutex mutex;
    static std::map<std::string, WordForms> known;
    const std::string path = "forms/" + std::string(language) + ".txt";
    const auto file = resources().find(path);
    const std::scoped_lock guard(mutex);
    return known.try_emplace(path, file == resources().end() ? std::string_view() : file->second)
        .first->second;
}

WordForms::WordForms(std::string_view file) {
    std::map<std::string, std::string> names;
    std::istringstream lines{std::string(file)};
    int number = 0;
    for (std::string line; std::getline(lines, line); ++number) {
        std::istringstream words(line.substr(0, line.find('#')));
        const std::vector<std::string> fields(std::istream_iterator<std::string>(words), {});
        if (fields.size() < 2) {
            continue;
        }
        if (fields[1] == "=") {
            std::string& meaning = names[fields[0]];
            meaning += (meaning.empty() ? "" : "|") + expanded(fields.at(2), names);
        } else if (fields[1] == ">" || fields[1] == "<>") {
            rules_.push_back({std::make_shared<Pattern>(expanded(fields[0], names)), codePoints(fields.at(2)),
                              std::make_shared<Pattern>(expanded(fields.at(3), names)), fields[1] == "<>"});
        } else if (fields[0] == "+") {
            std::transform(fields.begin() + 1, fields.end(), std::back_inserter(parts_), codePoints);
        } else {
            for (const std::string& form : fields) {
                irregular_.emplace(codePoints(form), number);
            }
        }
    }
}

bool WordForms::inflects(std::u32string_view word, std::u32string_view form, bool mutually) const {
    return startAlike(word, form) && std::ranges::any_of(rules_, [&](const Rule& rule) {
               const auto stem =
                   rule.isMutual || !mutually ? rule.word->rewrite(word, rule.stem) : std::nullopt;
               return stem && form.starts_with(*stem) && rule.endings->rewrite(form.substr(stem->size()), {});
           });
}

bool WordForms::isFormOf(std::u32string_view other, std::u32string_view word) const {
    if (rules_.empty()) {
        return word.size() > longestShortWord ? other.starts_with(word) : other == word;
    }
    const auto [first, end] = irregular_.equal_range(word);
    const auto [otherFirst, otherEnd] = irregular_.equal_range(other);
    const auto onOneLine = [](const auto& one, const auto& another) { return one.second == another.second; };
    return other == word || std::find_first_of(first, end, otherFirst, otherEnd, onOneLine) != end ||
           inflects(word, other, false) || (other.size() >= longestShortWord && inflects(other, word, true));
}

bool WordForms::holds(std::u32string_view other, std::u32string_view word) const {
    if (isFormOf(other, word)) {
        return true;
    }
    const bool isLong = word.size() > longestShortWord;
    const std::size_t start = other.find(word);
    if (start == std::u32string_view::npos) {
        return false;
    }
    if (rules_.empty()) { // Scripts without capitals join articles to their words, or have no spaces at all.
        return isLong || capital(word.front()) == word.front();
    }
    const std::u32string_view before = other.substr(0, start);
    const std::u32string_view after = other.substr(start + word.size());
    const auto isCompound = [&](std::u32string_view rest) {
        return (isLong && rest.size() >= shortestPart && rest.size() + word.size() >= shortestCompound) ||
               (word.size() >= longestShortWord &&
                std::ranges::any_of(parts_, [&](const std::u32string& part) {
                    return rest == part || (before.empty() && inflects(part, rest, true));
                }));
    };
    return before.empty()
               ? isCompound(after)
               : isCompound(before) && (after.empty() || inflects(word, other.substr(start), false));
}

} // namespace guesswork::text
