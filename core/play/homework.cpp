#include "core/play/homework.h"

#include "core/play/command.h"
#include "core/text/unicode.h"
#include "core/words/built_in.h"

#include <span>

namespace guesswork::homework {
int Homework::size() const {
    return static_cast<int>(std::visit(Overloaded{[](const Words& set) { return set.list->entries.size(); },
                                                  [](const Secrets& set) { return set.secrets.size(); },
                                                  [](const Puzzles& set) { return set.puzzles.size(); }},
                                       items));
}

BoardId Homework::board() const {
    return std::holds_alternative<Puzzles>(items)
               ? BoardId::Puzzles
               : std::visit([](const auto& set) { return boardFor(set.rules); }, items);
}

const memo::Rules& Homework::memoRules() const {
    return std::holds_alternative<Secrets>(items) ? std::get<Secrets>(items).rules
                                                  : std::get<Puzzles>(items).rules;
}

std::string Homework::answer(int item) const {
    return std::visit(
        Overloaded{
            [item](const Words& set) { return text::withoutLetterBreaks(set.list->entries.at(item).word); },
            [item](const Secrets& set) { return memo::toText(set.secrets.at(item), set.rules); },
            [item](const Puzzles& set) { return memo::toText(set.puzzles.at(item).solution, set.rules); }},
        items);
}

std::string pupilName(std::string_view typed) {
    return text::tidy(text::toUtf8(text::codePoints(text::tidy(typed)).substr(0, longestName)));
}

std::string nameKey(std::string_view name) {
    return words::asOnTiles(name);
}

Secrets randomSecrets(const memo::Rules& rules, int count, Random& random) {
    Secrets set{rules, {}};
    while (std::ssize(set.secrets) < count) {
        std::vector<memo::Code> codes = memo::allCodes(rules);
        random.keep(codes, count - static_cast<int>(set.secrets.size()));
        set.secrets.insert(set.secrets.end(), codes.begin(), codes.end());
    }
    return set;
}

} // namespace guesswork::homework
