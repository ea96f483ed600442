#include "core/words/reading/tables/costs.h"

#include "core/words/reading/tables/norms.h"

namespace guesswork::words {
namespace {

using CellKind = Traits::Kind;

double costOfLength(int words) {
    constexpr std::array costs{0.0, 0.0, 0.3, 0.8, 1.8, 2.4, 3.0, 3.5, 4.0};
    return costs.at(std::min<std::size_t>(words, costs.size() - 1));
}

double costOfCopies(const Traits& word) {
    return word.copies > 2 ? 2.5 : word.copies == 2 ? 1 : 0;
}

/// A few lines show no pattern, so parting them where there is no sign costs more.
double costOfFewEntries(int entries) {
    return 3.0 / std::max(1, entries);
}

bool areInOneLanguage(const Traits& one, const Traits& other) {
    return (one.languages & other.languages) != 0 && one.stem != other.stem;
}

bool areInTwoLanguages(const Traits& one, const Traits& other) {
    return one.languages != 0 && other.languages != 0 && (one.languages & other.languages) == 0;
}

/// Taking a line as part of a clue gains nothing unless it is less like a word than the word is.
double costOfJoining(const Traits& line, const Traits& word, bool isOnlyOne, Separator separator) {
    const bool explains = !line.isText() || line.script != word.script ||
                          (line.copies > 2 && word.copies == 1) ||
                          (line.words >= 3 && line.words > word.words);
    const bool differs =
        line.hasCapital != word.hasCapital || areInTwoLanguages(line, word) || line.words > word.words;
    const bool mayTranslate = isOnlyOne && (separator != Separator::Line || differs);
    return std::min(costAsWord(line), costAsWord(word)) + std::min(costOfCopies(line), costOfCopies(word)) +
           (explains                       ? 0.1
            : mayTranslate                 ? 0.5
            : isOnlyOne && line.words == 1 ? 2
                                           : 4);
}

double costOfRecord(const Described& row) {
    double cost = 0;
    for (int column = 2; column <= row.row.width(); ++column) {
        cost += costOfJoining(row.at(column), row.at(1), row.row.width() == 2, Separator::BlankLine) +
                (column > 6 ? 4 : 0);
    }
    return cost;
}

/// A space alone says nothing, so a line that is parted there costs as much as it does whole.
double costOfSpace(const Described& row, int entries) {
    const std::string line = row.row.cells[0] + row.row.cells[1];
    Traits whole = traitsOf(line, false);
    whole.isPlayable = whole.isPlayable || std::ssize(line) > hangman::classicLength.most;
    return costAsWord(whole) + (whole.languages != 0 ? 2 : 0.15) + costOfFewEntries(entries);
}

/// A dash or an equals sign says that the two sides belong together, which a comma does not.
bool isSign(Separator separator) {
    using enum Separator;
    constexpr std::array signs{Dash, Colon, Equals, Arrow, Hash, Other, Dots, Hyphen, Note};
    return std::ranges::count(signs, separator) > 0;
}

bool isTypedWithSpaces(const Row& row) {
    return row.width() > 1 && row.cells[1].starts_with(' ') &&
           (row.separator == Separator::Comma || row.separator == Separator::Semicolon);
}

bool numbersRows(const Traits& cell) {
    return cell.kind == CellKind::Number && cell.step == 1;
}

struct ClueCosts {
    double taken;
    double missed; ///< If the row is left with no clue.
};

ClueCosts costsAsClue(const Traits& cell, const Traits& word, bool standsBefore) {
    const bool repeats = cell.copies > (standsBefore ? 1 : 2);
    switch (cell.kind) {
    case CellKind::Empty: return {0, 0};
    case CellKind::Filler: return {1, 0};
    case CellKind::Link: return {2, 0};
    case CellKind::Picture: return {0.5, repeats ? 0 : 1.2};
    case CellKind::Sound: return {1.1, 1.3};
    case CellKind::Number:
        return repeats || (standsBefore && numbersRows(cell)) ? ClueCosts{2, 0} : ClueCosts{0.8, 1.3};
    case CellKind::Code: return repeats || standsBefore ? ClueCosts{2, 0} : ClueCosts{1.1, 1.3};
    case CellKind::Text: break;
    }
    if (repeats) { // A category.
        return {1, 1.4};
    }
    return {cell.stem == word.stem && cell.words <= word.words ? 0.8 : 0, 1.6};
}

/// Whether passing over the cell leaves out something that could have been the word or its clue.
bool saysMuch(const Traits& cell, Role role) {
    return cell.isText() && cell.copies == 1 && role != Role::Other;
}

double costOfWordColumn(const Described& row, int word, const Header& header) {
    const Role role = header.roleOf(word);
    double cost = role == Role::Clues ? 3 : role == Role::Other ? 2 : 0;
    if (role != Role::Words && header.has(Role::Words)) { // "Example phrase" says less than "Word".
        cost += header.namesWordsExactly ? 3 : 1.5;
    }
    for (int column = 1; column < word; ++column) {
        const Role passed = header.roleOf(column);
        const bool rivals = role == Role::Words ? passed == Role::Words : passed != Role::Clues;
        cost += rivals && saysMuch(row.at(column), passed) ? 1.2 : 0;
    }
    return cost;
}

/// What the header wants of the clue: a column of clues, or else the words or another language.
double costByNames(const Described& row, Columns columns, const Header& header) {
    const auto rank = [&](int column) {
        const bool isOpen = column != columns.word && row.at(column).kind != CellKind::Empty;
        switch (isOpen ? header.roleOf(column) : Role::Unnamed) {
        case Role::Clues: return 2;
        case Role::Words:
        case Role::Language: return 1;
        default: return 0;
        }
    };
    int best = 0;
    for (int column = 1; column <= std::ssize(header.roles); ++column) {
        best = std::max(best, rank(column));
    }
    const bool repeatsWords =
        !header.row.at(columns.clue).empty() && header.row.at(columns.clue) == header.row.at(columns.word);
    return (best > rank(columns.clue) ? 2 : 0) + (repeatsWords ? 5 : 0);
}

double costOfClue(const Described& row, Columns columns, const Header& header) {
    const Traits& word = row.at(columns.word);
    const Traits& clue = row.at(columns.clue);
    const Role role = header.roleOf(columns.clue);
    double cost = 0;
    if (clue.kind == CellKind::Empty) {
        for (int column = 1; column <= row.row.width() && row.below.empty(); ++column) {
            const double missed = costsAsClue(row.at(column), word, column < columns.word).missed;
            cost = std::max(cost, column == columns.word ? 0 : missed);
        }
        return cost;
    }
    if (role == Role::Clues || role == Role::Words || role == Role::Language) {
        cost = std::min(0.5, costsAsClue(clue, word, false).taken);
    } else {
        cost = std::max(costsAsClue(clue, word, columns.clue < columns.word).taken,
                        role == Role::Other ? 0.9 : 0) +
               (columns.clue < columns.word ? 0.3 : 0);
    }
    int passed = 0;
    for (int column = 1; column < columns.clue; ++column) {
        const bool rivals = role == Role::Unnamed || role == Role::Other || header.roleOf(column) == role;
        passed += column != columns.word && rivals && saysMuch(row.at(column), header.roleOf(column)) &&
                          row.at(column).stem != word.stem
                      ? 1
                      : 0;
    }
    return cost + 0.9 * std::min(passed, 2);
}

/// Whether another cell goes on with the word's numbering, as in a list that is set in columns.
bool hasAnotherNumberedCell(const Described& row, int wordColumn) {
    const Traits& word = row.at(wordColumn);
    for (int column = 1; column <= row.row.width(); ++column) {
        const Traits& cell = row.at(column);
        const bool hasOwnNumber =
            cell.marker == Traits::Marker::Number && word.marker == cell.marker && cell.number != word.number;
        const bool followsNumber = column > 2 && cell.isText() &&
                                   row.at(column - 1).kind == CellKind::Number &&
                                   row.at(column - 1).step > 0 && row.at(1).step == row.at(column - 1).step;
        if (column != wordColumn && (hasOwnNumber || followsNumber)) {
            return true;
        }
    }
    return false;
}

/// How many other cells could be words too. The word's own forms, as in "go, goes, going", do not count.
int likelyWordsBeside(const Described& row, int wordColumn) {
    const Traits& word = row.at(wordColumn);
    int count = 0;
    for (int column = 1; column <= row.row.width(); ++column) {
        const Traits& cell = row.at(column);
        const bool isForm = cell.stem == word.stem && row.row.width() < mostColumns;
        if (column != wordColumn && cell.isShort() && cell.copies == 1 && cell.script == word.script &&
            !isForm) {
            ++count;
        }
    }
    return count;
}

/// A clue that lists many things may be a run of words.
double costOfSeriesAsClue(const Traits& clue, Separator separator) {
    if (clue.series > 5) {
        return 1.2;
    }
    const bool isArray = clue.series > 1 && clue.hasParagraphs && separator == Separator::None;
    return clue.series > 2 || isArray ? 0.6 : 0;
}

/// The signs that what was taken for a clue, or left unread, is really more words.
double costOfOtherWords(const Described& row, Columns columns) {
    const Traits& word = row.at(columns.word);
    const Traits& clue = row.at(row.at(columns.word + 1).isText() ? columns.word + 1 : columns.word - 1);
    const Separator separator = row.row.separator;
    const int others = likelyWordsBeside(row, columns.word);
    const bool runsOn = isTypedWithSpaces(row.row) && (others > 2 || row.row.at(row.row.width()).empty());
    const bool isUnlikelyPair = areInOneLanguage(word, clue) && !isSign(separator);
    constexpr std::array costOfOthers{0.0, 0.0, 1.5, 2.0, 2.0, 2.2, 2.2, 3.0};
    const double tieBreak = others / 50.0;
    return (runsOn ? 0.8 : 0) + tieBreak +
           costOfOthers.at(std::min<std::size_t>(others, costOfOthers.size() - 1)) +
           (hasAnotherNumberedCell(row, columns.word) ? 3 : 0) + (isUnlikelyPair ? 2.1 : 0) +
           (clue.holdsSure(separator) ? 1 : 0) + costOfSeriesAsClue(clue, separator);
}

/// A sign that could be part of a word must be common. A stronger one in a cell suggests the wrong separator.
double costOfSigns(const Described& row, const Sample& sample) {
    const Separator separator = row.row.separator;
    const auto [others, all] = sample.rowsNotParted();
    const auto has = [&row](auto test) { return std::ranges::any_of(row.cells, test); };
    const bool hasTab = has([](const Traits& cell) { return cell.holdsSure(Separator::Tab); });
    const bool isWhole = separator == Separator::None || joinsLines(separator);
    const bool passesSign = (isTypedWithSpaces(row.row) || separator == Separator::Spaces) &&
                            row.at(1).holds == 0 && has(&Traits::holds);
    return (row.row.isDoubtful ? 6 * surprise(others, all) : 0) +
           (hasTab && separator != Separator::Tab ? 3 : 0) +
           (separator == Separator::Comma && has(&Traits::hasTightSemicolon) ? 2 : 0) +
           (isWhole && row.at(1).holds != 0 && !row.at(1).hasParagraphs ? 2.5 : 0) + (passesSign ? 1.5 : 0);
}

double costOfLabel(const Described& row) {
    const Traits& label = row.at(1);
    const Traits& series = row.at(2);
    const bool isArray = series.hasParagraphs && row.row.separator == Separator::None;
    if (isArray || hasDigit(withoutListMarker(row.row.at(1), false)) || mentionsWords(row.row.at(1))) {
        return 0.3;
    }
    return (label.hasCapital && !series.hasCapital && series.series > 2) || series.series > 4 ? 0.4 : 1.5;
}

/// A header that names clues or languages says that not every cell is a word. "Week 1, Week 2" says that each
/// is.
double costOfEveryCellByNames(const Header& header) {
    const bool namesClues = header.has(Role::Clues) || header.has(Role::Language);
    const bool headsLists = !header.row.cells.empty() && std::ranges::all_of(header.row.cells, hasDigit);
    return (namesClues ? 3 : header.has(Role::Other) ? 1 : 0) - (headsLists ? 0.7 : 0);
}

/// As in "Animals: cat, dog, hen".
bool isLabelledSeries(const Described& row) {
    return row.row.width() == 2 && row.at(2).series > 1 && row.at(1).series == 0 &&
           row.at(1).kind != CellKind::Number;
}

/// It has a clue or a number of its own, or is that number.
bool isEntryByItself(const Traits& cell) {
    return cell.holds != 0 || cell.marker == Traits::Marker::Number ||
           (cell.kind == CellKind::Number && cell.step > 0);
}

} // namespace

double costAsWord(const Traits& cell) {
    constexpr std::array costOfTail{0.0, 0.4, 1.2, 3.0, 3.2};
    if (!cell.isText()) {
        return cell.kind == CellKind::Sound ? 3 : cell.kind == CellKind::Code ? 4 : 5;
    }
    return costOfLength(cell.words) + costOfTail.at(static_cast<int>(cell.tail)) + (cell.isPlayable ? 0 : 4) +
           (cell.hasSign ? 2.5 : 0) + (cell.hasHyphen ? 0.5 : 0) + (cell.hasWideGap ? 1.4 : 0) +
           (cell.isSpliced ? 1 : 0) + (cell.endsSentence ? 1 : 0) + (cell.mixesScripts ? 3 : 0) +
           (cell.script == text::eastAsianScripts ? 1.8 : 0) +
           (cell.hasParagraphs && cell.series > 1 ? 1.5 : 0);
}

double costOfParting(const Described& row, const Sample& sample, int entries) {
    const Separator separator = row.row.separator;
    double cost = costOfSigns(row, sample) + (row.row.wasHeading ? 1 : 0);
    for (std::size_t index = 0; index < row.below.size(); ++index) {
        constexpr std::size_t longestClue = 6; // More lines than that are a list of their own.
        cost += index < longestClue
                    ? costOfJoining(row.below[index], row.at(1),
                                    row.below.size() == 1 || separator == Separator::BlankLine, separator)
                    : costAsWord(row.below[index]) + 4;
    }
    cost += 10 * static_cast<double>(row.row.below.size() - row.below.size());
    switch (separator) {
    case Separator::Hyphen: return cost + (row.at(2).hasHyphen ? 3 : 0.55);
    case Separator::Space:
        return cost + costOfSpace(row, entries) - (areInTwoLanguages(row.at(1), row.at(2)) ? 1 : 0);
    case Separator::Line: return cost + (row.below.empty() ? 1 : costOfFewEntries(entries * 3));
    case Separator::BlankLine: return cost + costOfRecord(row) + costOfFewEntries(entries * 2) - 0.3;
    case Separator::Comma: return cost + (isTypedWithSpaces(row.row) ? 0.5 : 0);
    default: return cost + (row.row.isDoubtful ? 0.3 : 0);
    }
}

double costOfColumns(const Described& row, Columns columns, const Header& header) {
    const Traits& word = row.at(columns.word);
    return costOfCopies(word) + costOfWordColumn(row, columns.word, header) +
           costOfClue(row, columns, header) +
           (header.namesAnything() ? costByNames(row, columns, header) : costOfOtherWords(row, columns));
}

double costOfEveryCell(const Described& row, const Sample& sample, const Header& header, int entries) {
    const auto count = [&row](auto test) { return std::ranges::count_if(row.cells, test); };
    const auto texts = count(&Traits::isText);
    const double cost = costOfEveryCellByNames(header) + costOfSigns(row, sample);
    if (row.row.separator == Separator::Space) {
        return cost + costOfSpace(row, entries);
    }
    if (isLabelledSeries(row)) {
        return cost + costOfLabel(row);
    }
    if (count(&Traits::hasParagraphs) > 0) {
        return cost + 0.8;
    }
    if (isSign(row.row.separator)) {
        return cost + 6;
    }
    if (texts <= 1 || count(isEntryByItself) >= texts) {
        return cost + (texts > 1 ? 0.3 : row.row.filled() > 1 ? 2 : 1);
    }
    const bool isTypedRun = std::max<std::ptrdiff_t>(texts, sample.usualWidth()) > 2 &&
                            (isTypedWithSpaces(row.row) || row.row.separator == Separator::Spaces);
    return cost + (isTypedRun ? 1.4 : 1.8) + (row.row.isDoubtful && !isTypedRun ? 0.6 : 0);
}

} // namespace guesswork::words
