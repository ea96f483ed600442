#pragma once

#include "core/words/reading/tables/costs.h"
#include "core/words/reading/tables/norms.h"

namespace guesswork::words {

/// What a row is, in one reading of its table.
enum class Verdict { Entry, RestOfClue, Heading, Unlike };

/// How well one reading fits a sample. Each row is taken as whatever it costs least as.
class Measure {
public:
    /// In a document of several tables, `isAlone` is false, and a whole table may be unlike a list of words.
    Measure(const Table& table, const Sample& sample, const Header& header, Columns columns, bool isAlone);

    [[nodiscard]] double cost() const { return cost_; }
    [[nodiscard]] int entries() const { return entries_; }

    /// `above` is the verdict on the row before. Before the first it is Heading.
    [[nodiscard]] Verdict verdictOn(const Described& row, Verdict above) const;
    /// Whether it is a short word in the middle of the list, with a clue if most have one. Such a row needs
    /// no verdict, which keeps long lists quick.
    [[nodiscard]] bool isPlainEntry(const Row& row, Verdict above) const;

private:
    struct Judged {
        Verdict verdict;
        double cost;
    };

    void addUp(std::span<const Described* const> body, const Sample& sample, const Header& header);
    void learnFrom(std::span<const Described* const> entries);
    [[nodiscard]] bool followsGap(const Row& row) const;
    [[nodiscard]] bool introduces(const Described& row) const;
    /// How much odder than the usual entry the row must be, to be no entry.
    [[nodiscard]] double costAsAside(const Described& row, Verdict above) const;
    [[nodiscard]] double costAsEntry(const Described& row) const;
    [[nodiscard]] bool mayGoOnWithClue(const Described& row, Verdict above) const;
    [[nodiscard]] Judged judge(const Described& row, Verdict above) const;

    Columns columns_;
    bool hasOnlyEntries_;
    bool isAlone_;
    bool groupsHaveTitles_ = false;
    Norms norms_;
    double usual_ = 0;
    int lastOpeningLine_ = 0; ///< Of a few lines that stand apart above the rest.
    double cost_ = 0;
    int entries_ = 0;
};

} // namespace guesswork::words
