#pragma once

#include "core/records/filing.h"

namespace guesswork::markbook {

struct Column {
    HomeworkId id = 0;
    std::string title = {};
    int items = 0;
    bool isOfWords = false;

    bool operator==(const Column&) const = default;
};

struct Row {
    PupilId id = nobody;
    std::string name = {};                        ///< With " (2)" after it for the second of that name.
    std::vector<std::optional<Score>> marks = {}; ///< For each column. None if it has not been handed in.

    bool operator==(const Row&) const = default;
};

/// A receipt that waits for the teacher to say whose it is.
struct Doubt {
    enum class Kind {
        UnknownName, ///< It is like the name of one pupil, or of none.
        Second,      ///< The one pupil whom it fits has handed in already.
        SharedName,  ///< Several pupils have it.
        LikeSeveral, ///< Nobody has it, and it is equally like the names of several.
    };
    Kind kind = Kind::UnknownName;
    ReceiptId receipt = 0;
    std::string name = {};
    int column = 0;
    int solved = 0;
    std::optional<int> row = {}; ///< Of the likeliest pupil.
    /// The rows that the name fits equally well. Empty if `row` is the answer to offer.
    std::vector<int> namesakes = {};

    bool operator==(const Doubt&) const = default;
};

/// How a pupil or the class has done over time.
struct Trend {
    enum class Way { Steady, Rising, Falling };

    std::vector<double> latest = {}; ///< The share that was solved of each of the last ten, oldest first.
    int solved = 0;                  ///< Of all that was handed in.
    int items = 0;

    /// The later half of `latest` against the earlier.
    [[nodiscard]] Way way() const;
};

/// One class's pupils by its homework. It holds no answer.
struct Book {
    ClassId classId = {};
    std::vector<Column> columns = {}; ///< The oldest first.
    std::vector<Row> rows = {};       ///< By name.
    std::vector<Doubt> doubts = {};   ///< The oldest first.
    int strays = 0;                   ///< Receipts for homework that is in no book.

    [[nodiscard]] int handedIn(int column) const;
    /// None is the whole class.
    [[nodiscard]] Trend trendOf(std::optional<int> row) const;

    bool operator==(const Book&) const = default;
};

/// `receipts` are those of the pupils, and those that are nobody's.
Book bookOf(std::vector<Pupil> pupils, std::vector<Column> columns, std::vector<KeptReceipt> receipts);

} // namespace guesswork::markbook
