#include "core/hangman/answered_round.h"

#include <algorithm>
#include <numeric>

namespace guesswork::hangman {

bool AnsweredRound::canResize(const std::vector<int>& lengths) const {
    if (hasMoves() || lengths.empty() || std::ssize(lengths) > classicLength.most ||
        !std::ranges::all_of(lengths, [](int each) { return each >= 1 && each <= classicLength.most; })) {
        return false;
    }
    const int letters = std::reduce(lengths.begin(), lengths.end());
    return classicLength.contains(letters + static_cast<int>(lengths.size()) - 1) && rules_.allows(letters);
}

void AnsweredRound::resize(const std::vector<int>& lengths) {
    lengths_ = canResize(lengths) ? lengths : lengths_;
}

void AnsweredRound::answer(text::Key key, std::vector<int> places) {
    const View now = view();
    std::erase_if(places, [&](int place) {
        return place < 0 || place >= std::ssize(now.tiles) || now.tiles[place].state != Tile::State::Hidden;
    });
    if (now.outcome == Outcome::Playing && (now.hits + now.misses).find(key) == std::u32string::npos) {
        answers_.push_back({key, std::move(places)});
    }
}

void AnsweredRound::takeBack() {
    if (hasMoves()) {
        answers_.pop_back();
    }
}

View AnsweredRound::view() const {
    View view;
    view.rules = rules_;
    for (const int letters : lengths_) {
        view.tiles.resize(view.tiles.size() + letters);
        view.tiles.push_back({Tile::State::Given, " "});
    }
    view.tiles.pop_back();
    for (const auto& [key, places] : answers_) {
        (places.empty() ? view.misses : view.hits) += key;
        for (const int place : places) {
            view.tiles[place] = {Tile::State::Found, text::textOf(key)};
        }
    }
    if (view.missesLeft() == 0) {
        view.outcome = Outcome::Lost;
    } else if (std::ranges::count(view.tiles, Tile::State::Hidden, &Tile::state) == 0) {
        view.outcome = Outcome::Won;
    }
    return view;
}

} // namespace guesswork::hangman
