#pragma once

#include "core/records/hard_words.h"
#include "core/records/mark_book.h"
#include "core/table.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// The mark book, put into words and into tables.
class BookText {
    Q_DECLARE_TR_FUNCTIONS(BookText)
public:
    static QString title(const markbook::Column& column);
    /// What a screen reader says for a cell.
    static QString mark(const std::optional<markbook::Score>& score, int items);
    static QString trend(const markbook::Trend& trend);
    /// Empty unless it was started more than once.
    static QString starts(int starts);
    static QString question(const markbook::Book& book, const markbook::Doubt& doubt);
    /// The likeliest answer to it.
    static QString answer(const markbook::Doubt& doubt);
    /// In a menu of those whose a receipt may be.
    static QString choice(const QString& pupil, bool hasHandedIn);

    /// The pupils by homework, and then a row for each mark with its notes.
    static std::vector<Table> tablesOf(const markbook::Book& book);
    /// The pupils by items.
    static Table tableOf(const homework::Marking& marking);
};

/// The work that counts, under the names that the book has for its pupils and in its order.
homework::Marking markingOf(const markbook::Book& book, const markbook::Results& results);

} // namespace guesswork::ui
