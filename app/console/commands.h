#pragma once

#include "app/console/console.h"
#include "app/console/memo_input.h"
#include "app/console/word_input.h"
#include "core/random.h"
#include "core/text/language.h"

#include <string>
#include <vector>

/// The commands of guesswork-cli, each with its options. Each is defined in the file of its name.
namespace guesswork::console {

struct PenjatOptions {
    bool forgiveRepeats = false;
    std::string language{text::defaultLanguage};
};
/// The exercise "El penjat" (jutge.org P88165).
void playPenjat(const PenjatOptions& options, const Streams& streams);

struct ScoreOptions {
    RulesFlags rules;
    std::string secret;
    std::string guess;
};
void printScore(const ScoreOptions& options, const Streams& streams);

struct MemoOptions {
    RulesFlags rules;
    std::optional<std::string> secret;
    std::optional<Seed> seed;
    bool reveal = false;
};
void playMemo(const MemoOptions& options, const Streams& streams);

struct WordsOptions {
    ListFlags list;
    bool json = false;
};
void printWords(const WordsOptions& options, const Streams& streams);

struct TilesOptions {
    std::string word;
    std::string language{text::defaultLanguage};
    bool json = false;
};
void printTiles(const TilesOptions& options, const Streams& streams);

struct HintOptions {
    RulesFlags rules;
    std::vector<std::string> rows; ///< Each GUESS=MARKS.
    bool json = false;
};
void printHint(const HintOptions& options, const Streams& streams);

struct ExplainOptions {
    RulesFlags rules;
    std::vector<std::string> rows; ///< Each GUESS=MARKS.
    std::string language{text::defaultLanguage};
    bool json = false;
};
void printProof(const ExplainOptions& options, const Streams& streams);

struct SolveOptions {
    RulesFlags rules;
    std::string strategy;
    std::optional<std::string> first;
    int threads = 0; ///< 0 for every core.
    bool json = false;
};
void printSolve(const SolveOptions& options, const Streams& streams);

struct SolveWordsOptions {
    ListFlags list;
    int misses = 0;
    int threads = 0; ///< 0 for every core.
    bool json = false;
};
void printWordTotals(const SolveWordsOptions& options, const Streams& streams);

struct PuzzlesOptions {
    RulesFlags rules;
    int count = 0;
    std::string level = "medium";
    std::optional<Seed> seed;
    bool json = false;
};
void printPuzzles(const PuzzlesOptions& options, const Streams& streams);

struct MarkOptions {
    std::string homework;
    std::vector<std::string> files; ///< None for standard input.
};
void printMarks(const MarkOptions& options, const Streams& streams);

struct CourseOptions {
    bool json = false;
};
void printCourse(const CourseOptions& options, const Streams& streams);

void printBook(const RulesFlags& flags, const Streams& streams);

} // namespace guesswork::console
