#pragma once

#include "core/words/sifting.h"

#include <functional>
#include <map>

namespace guesswork::words {

/// A file's entries as the preview shows them, with the ticks and corrections that the user has made.
class DraftList {
public:
    struct Row {
        Entry entry;
        bool isTicked = true;
        std::optional<Skipped> problem = {}; ///< Why it is not played, unless the user has just unticked it.
        int place = 0;                       ///< In the file. Only a row that was skipped knows it.
        bool canChange = true;
    };

    DraftList() = default;
    /// Keeps the changes of `earlier`, another reading of the same file, for the words that both have. The
    /// others wait for a reading that has their words again.
    explicit DraftList(Sifted sifted, const DraftList* earlier = nullptr);

    [[nodiscard]] const Sifted& sifted() const { return sifted_; }
    /// The entries that were skipped come first, so that they are seen, and then the rest in their order.
    [[nodiscard]] int rowCount() const;
    [[nodiscard]] Row row(int number) const;
    [[nodiscard]] int tickedCount() const;

    /// A word that cannot be played stays unticked.
    void tick(int number, bool ticked);
    /// Ticks the row too, if it can now be played.
    void mend(int number, Entry entry);

    /// The ticked rows, in the file's order. It may be slow, and may run on any thread.
    [[nodiscard]] ListPointer list(const std::stop_token& stop = {}) const;

private:
    struct Change {
        Entry entry;
        bool isTicked;
        Entry original = {}; ///< As the file was read.
        int copy = 0;        ///< How many rows before it have the same word.
    };

    /// Visits the entries as the file was read, with their indices and whether they are played.
    void forEachOriginal(const std::function<void(std::size_t, const Entry&, bool)>& visit) const;
    [[nodiscard]] std::vector<Change> allChanges() const;
    /// Those whose word this reading lacks are left waiting.
    void applyByWord(const std::vector<Change>& changes);
    /// A title that was unticked stays so, though another separator gives it another word.
    void untickByLetters();

    [[nodiscard]] const Skipped* skippedAt(int number) const;
    [[nodiscard]] std::optional<std::size_t> indexOf(int number) const;

    Sifted sifted_;
    std::vector<std::size_t> skippedIndices_; ///< Rising. Like all indices here, those of the raw list.
    std::map<std::size_t, Change> changes_;
    std::vector<Change> waiting_;
};

} // namespace guesswork::words
