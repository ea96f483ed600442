#include "core/solver/words/shortlist.h"

#include <algorithm>
#include <functional>
#include <map>

namespace guesswork::solver {

using Face = Lexicon::Face;

Shortlist shortlistFor(const Lexicon& lexicon, const hangman::View& view) {
    Shortlist shortlist{{}, std::vector<bool>(lexicon.letterCount())};
    shortlist.played[Lexicon::punctuation] = true;
    for (const text::Key key : view.hits + view.misses) {
        if (const auto letter = lexicon.letterOn(key)) {
            shortlist.played[*letter] = true;
        }
    }

    std::vector<Face> shown;
    for (const hangman::Tile& tile : view.tiles) {
        using enum hangman::Tile::State;
        const bool hidden = tile.state == Hidden || tile.state == Unfound;
        const auto face = hidden ? Lexicon::covered : lexicon.faceShown(tile);
        if (!face) {
            return shortlist;
        }
        shown.push_back(*face);
    }

    const auto wouldShow = [&](Face face) {
        return shortlist.played[lexicon.letterOf(face)] ? face : Lexicon::covered;
    };
    for (const int entry : lexicon.entriesOfLength(static_cast<int>(shown.size()))) {
        if (std::ranges::equal(lexicon.word(entry), shown, {}, wouldShow)) {
            shortlist.entries.push_back(entry);
        }
    }
    return shortlist;
}

std::vector<int> countHolders(const Lexicon& lexicon, const Shortlist& shortlist) {
    std::vector<int> holders(lexicon.letterCount());
    std::vector<int> lastHolder(lexicon.letterCount(), -1);
    for (const int entry : shortlist.entries) {
        for (const Face face : lexicon.word(entry)) {
            const Lexicon::Letter letter = lexicon.letterOf(face);
            holders[letter] += lastHolder[letter] != entry && !shortlist.played[letter] ? 1 : 0;
            lastHolder[letter] = entry;
        }
    }
    return holders;
}

std::vector<AnswerGroup> groupByAnswer(const Lexicon& lexicon, const Shortlist& shortlist,
                                       Lexicon::Letter letter) {
    std::map<std::vector<Face>, std::vector<int>> entriesByAnswer;
    std::vector<Face> answer;
    for (const int entry : shortlist.entries) {
        answer.clear();
        for (const Face face : lexicon.word(entry)) {
            answer.push_back(lexicon.letterOf(face) == letter ? face : Lexicon::covered);
        }
        entriesByAnswer[answer].push_back(entry);
    }

    std::vector<bool> played = shortlist.played;
    played[letter] = true;
    std::vector<AnswerGroup> groups;
    groups.reserve(entriesByAnswer.size());
    for (auto& [faces, entries] : entriesByAnswer) {
        const auto uncovered = std::ssize(faces) - std::ranges::count(faces, Lexicon::covered);
        groups.push_back({static_cast<int>(uncovered), {std::move(entries), played}});
    }
    return groups;
}

WordWorking workOut(const Lexicon& lexicon, const hangman::View& view) {
    const Shortlist shortlist = shortlistFor(lexicon, view);
    const std::vector<int> holders = countHolders(lexicon, shortlist);

    WordWorking working;
    working.wordsLeft = static_cast<int>(shortlist.entries.size());
    for (int letter = 0; letter < lexicon.letterCount(); ++letter) {
        if (holders[letter] > 0) {
            working.holding.emplace_back(lexicon.keys()[letter], holders[letter]);
        }
    }
    std::ranges::stable_sort(working.holding, std::greater(), &std::pair<text::Key, int>::second);
    return working;
}

} // namespace guesswork::solver
