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
    return marking == Marking::Positions
               ? marks
               : countedMarks(marks.count(Mark::Black), marks.count(Mark::White), marks.size());
}

Marks countedMarks(int black, int white, int pegs) {
    Marks marks(pegs);
    for (int place = 0; place < std::min(marks.size(), black + white); ++place) {
        marks[place] = place < black ? Mark::Black : Mark::White;
    }
    return marks;
}

std::optional<Marks> parseMarks(std::string_view written, const Rules& rules) {
    const bool counted = rules.marking == Marking::Counts;
    std::string numbers(written);
    std::erase(numbers, ' ');
    if (numbers.size() == 3 && numbers[1] == ',') {
        const int black = numbers[0] - '0';
        const int white = numbers[2] - '0';
        const bool valid = counted && black >= 0 && white >= 0 && black + white <= rules.pegs;
        return valid ? std::optional(countedMarks(black, white, rules.pegs)) : std::nullopt;
    }
    constexpr std::string_view signs = " -WwBb"; // Two for each Mark.
    if (std::ssize(written) != rules.pegs || written.find_first_not_of(signs) != std::string_view::npos) {
        return std::nullopt;
    }
    Marks marks(rules.pegs);
    for (int place = 0; place < marks.size(); ++place) {
        marks[place] = static_cast<Mark>(signs.find(written[place]) / 2);
    }
    return counted ? countedMarks(marks.count(Mark::Black), marks.count(Mark::White), rules.pegs) : marks;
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
