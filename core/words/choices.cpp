#include "core/words/choices.h"

namespace guesswork::words {
namespace {

std::array<std::string, 2> optionOf(const Choices& one) {
    if (one.depth) {
        return {"--depth", std::to_string(*one.depth)};
    }
    if (one.separator) {
        return {"--separator", std::string(separatorNames.at(static_cast<int>(*one.separator)))};
    }
    if (one.hasHeader) {
        return {"--header", *one.hasHeader ? "yes" : "no"};
    }
    if (one.column) {
        return {"--column", std::to_string(*one.column)};
    }
    return {"--clue-column", std::to_string(one.clueColumn.value_or(noClues))};
}

} // namespace

Choices Choices::with(const Choices& more) const {
    const auto either = [&](auto choice) {
        return (more.*choice).has_value() ? more.*choice : this->*choice;
    };
    return {either(&Choices::depth), either(&Choices::separator), either(&Choices::hasHeader),
            either(&Choices::column), either(&Choices::clueColumn)};
}

std::string Answer::example() const {
    constexpr std::size_t shown = 2;
    std::string all;
    for (std::size_t index = 0; index < std::min(shown, first.size()); ++index) {
        const Entry& entry = first[index];
        all += (all.empty() ? "" : "; ") + entry.word + (entry.clue.empty() ? "" : " = " + entry.clue);
    }
    return all;
}

Choices ReadOptions::forTable(int number) const {
    const auto own = tables.find(number);
    return own == tables.end() ? choices : choices.with(own->second);
}

void ReadOptions::take(const Question& question, const Answer& answer) {
    if (question.tables.empty()) {
        choices = choices.with(answer.choices);
    }
    for (const int table : question.tables) {
        tables[table] = tables[table].with(answer.choices);
    }
}

std::vector<std::string> optionsOf(const Question& question, const Answer& answer) {
    const auto [flag, value] = optionOf(answer.choices);
    if (question.tables.empty()) {
        return {flag, value};
    }
    std::vector<std::string> options;
    for (const int table : question.tables) {
        options.insert(options.end(), {"--table", std::to_string(table), flag, value});
    }
    return options;
}

} // namespace guesswork::words
