#pragma once

#include "app/flags.h"
#include "core/words/choices.h"

#include <memory>

namespace guesswork {

/// The options that say how to read a word list, but for its sheet, which each program names its own way.
inline std::vector<CLI::Option*> addReadingFlags(CLI::App& command, words::ReadOptions& reading) {
    // They are taken in the order written, so that each holds for the table that was named before it.
    const auto table = std::make_shared<std::optional<int>>();
    const auto chosen = [&reading, table]() -> words::Choices& {
        return *table ? reading.tables[**table] : reading.choices;
    };
    const auto addNumber = [&](const char* flag, std::optional<int> words::Choices::* choice,
                               const char* purpose) {
        return command
            .add_option_function<int>(
                flag, [chosen, choice](int number) { chosen().*choice = number; }, purpose)
            ->transform(wholeNumber());
    };
    const std::vector<std::string> separators(words::separatorNames.begin(), words::separatorNames.end());
    const auto takeSeparator = [chosen, separators](const std::string& name) {
        chosen().separator =
            static_cast<words::Separator>(std::ranges::find(separators, name) - separators.begin());
    };
    const std::vector options{
        addNumber("--column", &words::Choices::column, "The column of words, from 1; 0 takes every cell"),
        addNumber("--clue-column", &words::Choices::clueColumn, "The column of clues, from 1; 0 takes none"),
        command
            .add_option_function<std::string>(
                "--header", [chosen](const std::string& answer) { chosen().hasHeader = answer == "yes"; },
                "Whether the first row names the columns")
            ->transform(oneOf({"yes", "no"})),
        command
            .add_option_function<std::string>("--separator", takeSeparator,
                                              "What stands between a word and its clue")
            ->transform(oneOf(separators)),
        addNumber("--depth", &words::Choices::depth,
                  "The level of an outline that holds the words, from 1; 0 takes all"),
        command
            .add_option_function<int>(
                "--table", [table](int number) { *table = number; },
                "The table of a document, from 1, that the options after it are about")
            ->transform(wholeNumber())};
    for (CLI::Option* option : options) {
        option->trigger_on_parse();
    }
    std::vector all = options;
    all.push_back(command.add_option("--encoding", reading.encoding,
                                     "For a file that is not UTF-8, such as windows-1250"));
    return all;
}

} // namespace guesswork
