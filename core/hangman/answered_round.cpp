#include "core/hangman/answered_round.h"

#include <algorithm>

namespace guesswork::hangman {

bool AnsweredRound::canResize(int letters) const {
    return !hasMoves() && classicLength.contains(letters) && rules_.allows(letters);
}

void AnsweredRound::resize(int letters) {
    letters_ = canResize(letters) ? letters : letters_;
}

void AnsweredRound::answer(text::Key key, std::vector<int> places) {
    const View now = view();
    std::erase_if(places, [&](int place) {
        return place < 0 || place >= letters_ || now.tiles[place].state != Tile::State::Hidden;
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
    view.tiles.resize(letters_);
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
