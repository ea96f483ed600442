#include "core/memo/marks.h"

namespace guesswork::memo {

Pairing pairPegs(const Code& secret, const Code& guess) {
    Pairing pairing(guess.size());
    PerPeg<bool> taken(secret.size());
    const auto pairIfEqual = [&](int place, int secretPlace) {
        if (!pairing[place] && !taken[secretPlace] && guess[place] == secret[secretPlace]) {
            pairing[place] = static_cast<std::uint8_t>(secretPlace);
            taken[secretPlace] = true;
        }
    };
    for (int place = 0; place < guess.size(); ++place) {
        pairIfEqual(place, place);
    }
    for (int place = 0; place < guess.size(); ++place) {
        for (int secretPlace = 0; secretPlace < secret.size(); ++secretPlace) {
            pairIfEqual(place, secretPlace);
        }
    }
    return pairing;
}

Mark markAt(const Pairing& pairing, int place) {
    if (!pairing[place]) {
        return Mark::None;
    }
    return *pairing[place] == place ? Mark::Black : Mark::White;
}

Marks score(const Code& secret, const Code& guess, Marking marking) {
    const Pairing pairing = pairPegs(secret, guess);
    Marks marks(guess.size());
    for (int place = 0; place < guess.size(); ++place) {
        marks[place] = markAt(pairing, place);
    }
    if (marking == Marking::Positions) {
        return marks;
    }
    Marks counted(guess.size());
    Mark* afterBlacks = std::fill_n(counted.begin(), marks.count(Mark::Black), Mark::Black);
    std::fill_n(afterBlacks, marks.count(Mark::White), Mark::White);
    return counted;
}

std::string toText(const Marks& marks, Marking marking) {
    if (marking == Marking::Counts) {
        return std::to_string(marks.count(Mark::Black)) + ',' + std::to_string(marks.count(Mark::White));
    }
    std::string written;
    for (const Mark mark : marks) {
        written += std::string_view(" WB")[static_cast<int>(mark)];
    }
    return written;
}

} // namespace guesswork::memo
