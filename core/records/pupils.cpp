#include "core/records/pupils.h"

#include "core/play/homework.h"
#include "core/text/unicode.h"

#include <algorithm>
#include <numeric>

namespace guesswork::markbook {
namespace {

/// How many letters must be added, dropped, changed or swapped with their neighbours.
std::size_t slipsBetween(const std::u32string& one, const std::u32string& other) {
    std::vector<std::size_t> twoAbove;
    std::vector<std::size_t> above(other.size() + 1);
    std::iota(above.begin(), above.end(), std::size_t{0});
    for (std::size_t down = 1; down <= one.size(); ++down) {
        std::vector<std::size_t> row(other.size() + 1, down);
        for (std::size_t across = 1; across <= other.size(); ++across) {
            const std::size_t change = one[down - 1] == other[across - 1] ? 0 : 1;
            row[across] = std::min({above[across] + 1, row[across - 1] + 1, above[across - 1] + change});
            if (down > 1 && across > 1 && one[down - 1] == other[across - 2] &&
                one[down - 2] == other[across - 1]) {
                row[across] = std::min(row[across], twoAbove[across - 2] + 1);
            }
        }
        twoAbove = std::move(above);
        above = std::move(row);
    }
    return above.back();
}

/// From 0 to 1. A word's start, such as "Oli" or "K", is much like the word.
double likenessOf(const std::u32string& one, const std::u32string& other) {
    const auto longer = static_cast<double>(std::max(one.size(), other.size()));
    const double bySlips = 1 - static_cast<double>(slipsBetween(one, other)) / longer;
    return one.starts_with(other) || other.starts_with(one) ? std::max(bySlips, 0.6) : bySlips;
}

/// In any order, since some write the surname first, and many leave it out. An initial alone is no likeness.
double likenessOf(const std::vector<std::u32string>& typed, const std::vector<std::u32string>& listed) {
    constexpr double least = 0.55;
    double sum = 0;
    bool sharesAWord = false;
    for (const std::u32string& word : typed) {
        double best = 0;
        for (const std::u32string& other : listed) {
            const double likeness = likenessOf(word, other);
            best = std::max(best, likeness);
            sharesAWord = sharesAWord || (likeness >= least && std::min(word.size(), other.size()) > 1);
        }
        sum += best >= least ? best : 0;
    }
    return sharesAWord ? sum : 0;
}

} // namespace

std::vector<std::u32string> plainWordsOf(const std::string& name) {
    std::vector<std::u32string> found(1);
    for (const char32_t each : text::decomposed(text::codePoints(name))) {
        if (each != U' ' && !text::isUnicodePunctuation(each)) {
            found.back().append(text::isMark(each) ? 0 : 1, text::capital(each));
        } else if (!found.back().empty()) {
            found.emplace_back();
        }
    }
    std::erase(found, std::u32string());
    return found;
}

void NameIndex::add(const Pupil& pupil) {
    pupils_.push_back({pupil.id, homework::nameKey(pupil.name), pupil.aliases, plainWordsOf(pupil.name)});
}

std::vector<PupilId> NameIndex::answeringTo(const std::string& name) const {
    const std::string key = homework::nameKey(name);
    const std::vector<std::u32string> typed = plainWordsOf(name);
    const auto hasThatWord = [&typed](const Names& each) {
        return typed.size() == 1 && std::ranges::count(each.words, typed.front()) > 0;
    };
    const bool isShared =
        std::ranges::count(pupils_, key, &Names::key) == 0 && std::ranges::count_if(pupils_, hasThatWord) > 1;
    std::vector<PupilId> found;
    for (const Names& each : pupils_) {
        if (each.key == key || each.aliases.contains(key) || (isShared && hasThatWord(each))) {
            found.push_back(each.id);
        }
    }
    return found;
}

std::vector<PupilId> NameIndex::nearestTo(const std::string& name) const {
    const std::vector<std::u32string> typed = plainWordsOf(name);
    std::vector<PupilId> nearest;
    double best = 0;
    for (const Names& each : pupils_) {
        const double likeness = likenessOf(typed, each.words);
        if (likeness > best) {
            best = likeness;
            nearest.clear();
        }
        if (likeness > 0 && likeness >= best) {
            nearest.push_back(each.id);
        }
    }
    return nearest;
}

} // namespace guesswork::markbook
