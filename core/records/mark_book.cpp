#include "core/records/mark_book.h"

#include "core/text/unicode.h"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace guesswork::markbook {
namespace {

using RowNumbers = std::unordered_map<PupilId, int>;

Doubt doubtAbout(const KeptReceipt& receipt, int column, const Book& book, const NameIndex& names,
                 const RowNumbers& rows) {
    const std::vector<PupilId> known = names.answeringTo(receipt.name);
    const std::vector<PupilId> likely = known.empty() ? names.nearestTo(receipt.name) : known;
    Doubt doubt{Doubt::Kind::UnknownName, receipt.id, receipt.name, column, receipt.score.value().solved};
    if (likely.empty()) {
        return doubt;
    }
    std::vector<int> likelyRows(likely.size());
    std::ranges::transform(likely, likelyRows.begin(), [&rows](PupilId pupil) { return rows.at(pupil); });
    const auto hasHandedIn = [&](int row) { return book.rows[row].marks[column].has_value(); };
    doubt.row = std::ranges::min(likelyRows, {}, hasHandedIn);
    if (likely.size() == 1 && hasHandedIn(likelyRows.front())) {
        doubt.kind = Doubt::Kind::Second;
    } else if (!known.empty() || likely.size() > 1) {
        // If only one is known here, the receipt waits because another class has their namesake.
        doubt.kind = known.empty() ? Doubt::Kind::LikeSeveral : Doubt::Kind::SharedName;
        doubt.namesakes = std::move(likelyRows);
    }
    return doubt;
}

} // namespace

Trend::Way Trend::way() const {
    constexpr double clearChange = 0.1;
    const auto half = std::ssize(latest) / 2;
    const double gain =
        std::reduce(latest.end() - half, latest.end()) - std::reduce(latest.begin(), latest.begin() + half);
    if (half == 0 || std::abs(gain) < clearChange * static_cast<double>(half)) {
        return Way::Steady;
    }
    return gain > 0 ? Way::Rising : Way::Falling;
}

int Book::handedIn(int column) const {
    return static_cast<int>(
        std::ranges::count_if(rows, [column](const Row& row) { return row.marks.at(column).has_value(); }));
}

Trend Book::trendOf(std::optional<int> row) const {
    constexpr std::ptrdiff_t mostShown = 10;
    Trend trend;
    const int end = row ? *row + 1 : static_cast<int>(rows.size());
    for (std::size_t column = 0; column < columns.size(); ++column) {
        int solved = 0;
        int items = 0;
        for (int each = row.value_or(0); each < end; ++each) {
            if (const std::optional<Score>& mark = rows.at(each).marks[column]) {
                solved += mark->solved;
                items += columns[column].items;
            }
        }
        if (items > 0) {
            trend.latest.push_back(1.0 * solved / items);
        }
        trend.solved += solved;
        trend.items += items;
    }
    trend.latest.erase(trend.latest.begin(),
                       trend.latest.end() - std::min(mostShown, std::ssize(trend.latest)));
    return trend;
}

Book bookOf(std::vector<Pupil> pupils, std::vector<Column> columns, std::vector<KeptReceipt> receipts) {
    Book book{.columns = std::move(columns)};
    std::ranges::sort(pupils, {}, &Pupil::id);
    std::ranges::stable_sort(pupils, text::sortsBefore,
                             [](const Pupil& each) -> std::string_view { return each.name; });
    NameIndex names;
    RowNumbers rows;
    std::map<std::string, int> ofName;
    book.rows.reserve(pupils.size());
    for (const Pupil& pupil : pupils) {
        const int number = ++ofName[pupil.name];
        rows[pupil.id] = static_cast<int>(book.rows.size());
        book.rows.push_back({pupil.id,
                             number == 1 ? pupil.name : pupil.name + " (" + std::to_string(number) + ')',
                             std::vector<std::optional<Score>>(book.columns.size())});
        names.add(pupil);
    }
    std::unordered_map<HomeworkId, int> columnOf;
    for (int column = 0; column < std::ssize(book.columns); ++column) {
        columnOf[book.columns[column].id] = column;
    }
    std::ranges::sort(receipts, {}, &KeptReceipt::received);
    std::vector<const KeptReceipt*> waiting;
    for (const KeptReceipt& receipt : receipts) {
        const auto column = columnOf.find(receipt.homework);
        const auto row = rows.find(receipt.pupil);
        book.strays += receipt.score ? 0 : 1;
        if (column == columnOf.end() || !receipt.score) {
            continue;
        }
        if (row == rows.end()) {
            waiting.push_back(&receipt);
        } else if (std::optional<Score>& mark = book.rows[row->second].marks[column->second]; !mark) {
            mark = receipt.score;
        }
    }
    book.doubts.reserve(waiting.size());
    for (const KeptReceipt* receipt : waiting) {
        book.doubts.push_back(doubtAbout(*receipt, columnOf[receipt->homework], book, names, rows));
    }
    return book;
}

} // namespace guesswork::markbook
