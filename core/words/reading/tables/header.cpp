#include "core/words/reading/tables/header.h"

#include "core/words/reading/tables/norms.h"

#include <set>

namespace guesswork::words {
namespace {

constexpr int mostNames = 32;

double gainByName(std::string_view cell, const Name& name) {
    if (name.role != Role::Unnamed) {
        const bool isLikelyWord = name.isForeign && !startsWithCapital(cell);
        return !name.isExact || name.role == Role::Other ? 1.5 : isLikelyWord ? 1.2 : 2;
    }
    if (name.isSubject) {
        return startsWithCapital(cell) ? 1.5 : 1;
    }
    const bool isNumber = !cell.empty() && cell.find_first_not_of("0123456789.") == std::string_view::npos;
    return wordCount(cell) > 3 || isNumber ? -1.5 : 0;
}

/// What a row gains as a header by its words alone.
double gainByNames(const Row& row) {
    double gain = 0;
    std::set<Role> roles;
    std::set<std::string> languages;
    int named = 0;
    for (int column = 1; column <= std::min(row.width(), mostNames); ++column) {
        const std::string_view cell = row.at(column);
        const Name name = cell.empty() ? Name() : nameIn(cell);
        gain += gainByName(cell, name);
        if (name.role == Role::Unnamed) {
            continue;
        }
        ++named;
        roles.insert(name.role);
        if (name.role == Role::Language && !languages.insert(languageNamedBy(cell).value_or("")).second &&
            row.filled() == 2) {
            gain -= 3; // "English, anglais"
        }
    }
    // "question, pregunta" says the same thing twice, as an entry does.
    const bool isTranslation = named == 2 && row.filled() == 2 && roles.size() == 1 && languages.empty();
    return gain - (isTranslation ? 1.2 : 0);
}

/// How unlike the cells below it the row's cells are.
double costAsEntry(const Described& top, std::span<const Described> below) {
    using enum Traits::Kind;
    double cost = 0;
    for (int column = 1; column <= std::min(top.row.width(), mostNames); ++column) {
        const Traits& cell = top.at(column);
        const auto mostAre = [&](auto test) {
            int filled = 0;
            int passing = 0;
            for (const Described& each : below) {
                const bool counts = each.row.kind == Row::Kind::Plain && each.at(column).kind != Empty;
                filled += counts ? 1 : 0;
                passing += counts && test(each.at(column)) ? 1 : 0;
            }
            return surprise(passing, filled + 1);
        };
        if (cell.isText()) {
            cost += 3 * mostAre([](const Traits& each) { return !each.isText() && each.kind != Code; }) +
                    2.5 * mostAre([&](const Traits& each) {
                        return each.isText() && each.script != cell.script;
                    }) +
                    1.6 * mostAre([&](const Traits& each) {
                        return each.isText() && ((cell.hasCapital && !each.hasCapital) ||
                                                 (cell.isAllCapitals != each.isAllCapitals));
                    }) +
                    1.5 * mostAre([](const Traits& each) { return each.kind == Code; }) +
                    1.2 * mostAre([&](const Traits& each) { return cell.words <= 2 && each.words >= 4; }) +
                    mostAre([&](const Traits& each) { return cell.copies == 1 && each.copies > 2; });
        } else if (cell.kind != Number) {
            cost += 1.5 * mostAre([](const Traits& each) { return each.kind == Number; });
        }
    }
    return cost;
}

} // namespace

Header headerOf(const Row& row, const Sample& sample) {
    Header header{row};
    for (int column = 1; column <= std::min(row.width(), mostColumns); ++column) {
        const Name name = row.at(column).empty() ? Name() : nameIn(row.at(column));
        const Role role = name.role;
        const auto usable = std::ranges::count_if(sample.rows(), [column](const Described& each) {
            return each.at(column).isText() && each.at(column).copies <= 2;
        });
        header.roles.push_back(role == Role::Words && usable * 4 < std::ssize(sample.rows()) ? Role::Other
                                                                                             : role);
        header.namesWordsExactly =
            header.namesWordsExactly || (name.isExact && header.roles.back() == Role::Words);
    }
    return header;
}

bool isSureHeader(const Row& row) {
    const auto names = [&row](Role role) {
        for (int column = 1; column <= std::min(row.width(), mostNames); ++column) {
            if (const Name name = nameIn(row.at(column)); name.isExact && name.role == role) {
                return true;
            }
        }
        return false;
    };
    return row.filled() > 1 && names(Role::Words) && names(Role::Clues);
}

std::optional<HeaderFit> fitHeader(const Sample& sample, int declaredLine) {
    constexpr std::size_t mostTitles = 10;
    constexpr double plainCost = 2.5;
    const auto rows = sample.rows();
    std::optional<HeaderFit> best;
    const Row* above = nullptr;
    bool onlyTitlesAbove = true;
    for (std::size_t index = 0, seen = 0; index < rows.size() && seen < mostTitles; ++index) {
        const Row& row = rows[index].row;
        if (!row.below.empty()) {
            break;
        }
        if (row.kind != Row::Kind::Plain) {
            continue;
        }
        ++seen;
        // Further down, "question, answer" may be an entry like any other.
        const bool mayStartTable = onlyTitlesAbove || row.gapBefore || row.filled() > above->filled();
        if (row.line == declaredLine || (mayStartTable && isSureHeader(row))) {
            return HeaderFit{&row, 0, plainCost};
        }
        HeaderFit fit{&row, 4 * plainCost, 0};
        const auto below = rows.subspan(index + 1);
        const bool isForm = row.text().find("___") != std::string::npos;
        if (above == nullptr && sample.width() == 1 &&
            below.size() > 2) { // It may be the title of a plain list.
            fit = {&row, plainCost - 0.7, std::min(costAsEntry(rows[index], below), plainCost - 0.8)};
        } else if (onlyTitlesAbove && row.filled() > 1 && !below.empty() && !isForm) {
            // In a list of languages, or of the words of school, the next row names something too.
            fit.asHeader = plainCost - gainByNames(row) + std::max(0.0, gainByNames(below.front().row)) / 2;
            fit.asEntry = costAsEntry(rows[index], below);
        }
        best = !best || fit.asHeader - fit.asEntry < best->asHeader - best->asEntry ? fit : best;
        const bool isTitle = row.filled() == 1 || isForm || (above == nullptr && row.gapAfter) ||
                             row.filled() * 2 <= sample.usualWidth();
        onlyTitlesAbove = onlyTitlesAbove && isTitle;
        above = &row;
    }
    return best;
}

} // namespace guesswork::words
