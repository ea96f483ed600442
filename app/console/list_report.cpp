#include "app/console/list_report.h"

#include "app/console/word_input.h"
#include "core/text/unicode.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace guesswork::console {
namespace {

std::string describeSkipped(const words::Skipped& skipped) {
    using enum words::Skipped::Reason;
    switch (skipped.reason) {
    case Heading: return "looks like a heading";
    case Unlike: return "is unlike the other rows";
    case RestOfClue: return "looks like the rest of the clue above, and has been added to that";
    case NoteInside: return "has a note in its middle: put the note after it";
    case TruthValue: return "is a spreadsheet's true or false: type an apostrophe before the word there";
    case ClueTooLong: return fmt::format("has a clue of over {} bytes", words::longestClueBytes);
    case Unfit: return "is marked as rude, misspelt or not a whole word";
    case BadWord: break;
    }
    if (skipped.fault.reason == hangman::SecretFault::Reason::NotInAlphabet) {
        return fmt::format("holds \"{}\", for which the board has no key", skipped.fault.character);
    }
    return describe(skipped.fault);
}

void addRows(const words::Sifted& sifted, std::vector<LeftOut>& all) {
    const auto placeOf = [&sifted](int place) {
        return fmt::format("{} {}", sifted.placeUnit == words::PlaceUnit::Line ? "line" : "entry", place);
    };
    for (const auto& [place, header] : sifted.layout.headers) {
        all.push_back({placeOf(place), text::tidy(header), "it names the columns", {}});
    }
    for (const words::Skipped& skipped : sifted.skipped) {
        const std::string reason = "it " + describeSkipped(skipped);
        const std::string clue = text::tidy(skipped.clue);
        all.push_back({placeOf(skipped.place), skipped.word + (clue.empty() ? "" : ", " + clue), reason,
                       fmt::format("{}: skipped \"{}\": {}", placeOf(skipped.place), skipped.word, reason)});
    }
}

/// They get a line only if the user has chosen nothing.
void addSheetsAndColumns(const words::Layout& layout, const words::ReadOptions& chosen,
                         std::vector<LeftOut>& all) {
    const auto add = [&all](const std::string& place, const std::string& label, const std::string& text,
                            const std::string& options, bool isNews) {
        const std::string reason = "was not read: choose it with " + options;
        all.push_back(
            {place, text, "it " + reason, isNews ? fmt::format("{}: \"{}\" {}", place, label, reason) : ""});
    };
    for (int number = 1; number <= std::ssize(layout.sheets); ++number) {
        if (const words::Sheet& sheet = layout.sheets[number - 1]; number != layout.sheet && !sheet.isEmpty) {
            add(fmt::format("sheet {}", number), sheet.name, sheet.name, fmt::format("--sheet {}", number),
                !chosen.sheet);
        }
    }
    for (const words::UnreadColumn& column : layout.unread) {
        add(fmt::format("column {}", column.number), column.label, column.text, "--column or --clue-column",
            column.mayBeWanted && !chosen.choices.column && !chosen.choices.clueColumn);
    }
}

void addOmissions(const words::Omissions& omissions, std::vector<LeftOut>& all) {
    for (const auto& [count, what] : {std::pair(omissions.hiddenRows, "hidden rows"),
                                      std::pair(omissions.hiddenColumns, "hidden columns"),
                                      std::pair(omissions.errorValues, "error values")}) {
        if (count > 0) {
            all.push_back(
                {what, {}, fmt::format("{} left out", count), fmt::format("{}: {} left out", what, count)});
        }
    }
}

} // namespace

std::vector<LeftOut> leftOutOf(const words::Sifted& sifted, const words::ReadOptions& chosen) {
    std::vector<LeftOut> all;
    addRows(sifted, all);
    addSheetsAndColumns(sifted.layout, chosen, all);
    addOmissions(sifted.omissions, all);
    return all;
}

std::string textOf(const words::Question& question) {
    switch (question.about) {
        using enum words::Question::About;
    case Depth: return "Which lines are the words?";
    case Separator: return "Where does each word end?";
    case Header: return "Is the first row a header?";
    case Words: return "Which are the words to guess?";
    case Clues: break;
    }
    return "Which are the clues?";
}

std::string reportOn(const words::Sifted& sifted, const words::ReadOptions& chosen) {
    std::string report;
    for (const LeftOut& each : leftOutOf(sifted, chosen)) {
        report += each.line.empty() ? "" : each.line + '\n';
    }
    for (const words::Question& question : sifted.layout.questions) {
        std::vector<std::string> answers;
        answers.reserve(question.answers.size());
        for (const words::Answer& answer : question.answers) {
            answers.push_back(
                fmt::format("{} ({})", fmt::join(words::optionsOf(question, answer), " "), answer.example()));
        }
        report += fmt::format("question: {} Taken: {}\n", textOf(question), fmt::join(answers, ". Or: "));
    }
    return report;
}

} // namespace guesswork::console
