#include "core/words/reading/tables/measure.h"

namespace guesswork::words {
namespace {

constexpr double asideAtTop = 2.2;
constexpr double asideInList = 3.5;

/// Such as "Name: ______", "Words:" or "[Animals]".
bool onlyAnnounces(const Described& row) {
    bool announces = false;
    for (int column = 1; column <= std::min(row.row.width(), mostColumns); ++column) {
        const std::string_view cell = row.row.at(column);
        const bool isBlank = row.at(column).kind == Traits::Kind::Empty || cell.starts_with("___");
        const bool isToFillIn = row.row.at(column + 1).starts_with("___") || cell.ends_with("___");
        const bool isLabel = cell.ends_with(':') ||
                             (cell.starts_with('[') && cell.ends_with(']') && row.row.filled() == 1) ||
                             (isToFillIn && isFormLabel(cell.substr(0, cell.find_first_of(":_"))));
        if (!isBlank && !isLabel) {
            return false;
        }
        announces = announces || isLabel;
    }
    return announces && row.below.empty();
}

/// It is cheap to leave out only if it leads in to deeper lines.
double costOfOuterLine(const Described& row) {
    return row.row.nextDepth > row.row.depth && row.row.filled() == 1 ? 0.5 : 2 + costAsWord(row.at(1));
}

int lastOpeningLineOf(std::span<const Described* const> body) {
    constexpr std::ptrdiff_t mostTitles = 4;
    const auto hasGapAfter = [](const Described* each) { return each->row.gapAfter; };
    const auto titles = std::ranges::find_if(body, hasGapAfter) - body.begin() + 1;
    const bool standsApart = titles <= mostTitles && titles * 2 <= std::ssize(body) &&
                             std::ranges::count_if(body, hasGapAfter) * 2 < std::ssize(body);
    return standsApart ? body[titles - 1]->row.line : 0;
}

/// As in "Fruit", "apple", "pear", and after a gap "Drinks", "milk", "tea".
bool onlyGroupsStartWithCapitals(std::span<const Described* const> rows, int column) {
    const auto startsGroup = [&rows](const Described* each) {
        return each == rows.front() || each->row.gapBefore;
    };
    const auto groups = std::ranges::count_if(rows, startsGroup);
    return groups > 1 && groups * 3 <= std::ssize(rows) &&
           std::ranges::all_of(rows, [&](const Described* each) {
               return each->at(column).hasCapital == startsGroup(each) && each->row.filled() == 1;
           });
}

} // namespace

Measure::Measure(const Table& table, const Sample& sample, const Header& header, Columns columns,
                 bool isAlone)
    : columns_(columns), hasOnlyEntries_(table.hasOnlyEntries), isAlone_(isAlone), norms_(columns.word) {
    std::vector<const Described*> body;
    std::vector<const Described*> entries;
    for (const Described& each : sample.rows()) {
        if (each.row.line > header.row.line || header.row.line == 0) {
            body.push_back(&each);
        }
    }
    std::ranges::copy_if(body, std::back_inserter(entries),
                         [](const Described* each) { return each->row.kind == Row::Kind::Plain; });
    groupsHaveTitles_ = onlyGroupsStartWithCapitals(entries, columns.word);
    lastOpeningLine_ = header.row.cells.empty() ? lastOpeningLineOf(entries) : 0;
    std::erase_if(entries, [this](const Described* each) { return each->row.line <= lastOpeningLine_; });
    learnFrom(entries);

    // The titles that stand out even so no longer blur what an entry is like.
    entries.clear();
    Verdict above = Verdict::Heading;
    for (const Described* each : body) {
        above = judge(*each, above).verdict;
        if (above == Verdict::Entry && each->row.line > lastOpeningLine_) {
            entries.push_back(each);
        }
    }
    if (entries.size() > 1) {
        learnFrom(entries);
    }

    addUp(body, sample, header);
}

void Measure::addUp(std::span<const Described* const> body, const Sample& sample, const Header& header) {
    Verdict above = Verdict::Heading;
    for (const Described* each : body) {
        const auto [verdict, cost] = judge(*each, above);
        const bool isEntry = verdict == Verdict::Entry;
        const bool hasManyCells = each->row.filled() > 1 && sample.width() > 2 && !header.namesAnything();
        cost_ +=
            each->share *
            (cost + (each->row.kind == Row::Kind::Plain ? costOfParting(*each, sample, norms_.count()) : 0) +
             (isEntry ? costOfColumns(*each, columns_, header) : 0) +
             (isEntry && hasManyCells ? 0.5 * norms_.surpriseByWidth(*each) : 0));
        entries_ += isEntry ? 1 : 0;
        above = verdict;
    }
    // A heading stands over several entries.
    const auto headings =
        std::ranges::count(body, Row::Kind::Heading, [](const Described* each) { return each->row.kind; });
    cost_ +=
        headings > 2 && (std::ssize(body) - headings) * 4 < headings * 5 && entries_ > 0 ? 1.7 * entries_ : 0;
    if (entries_ == 1 && header.row.cells.empty()) { // A list has several.
        cost_ += 1;
    }
    cost_ += entries_ == 0 && isAlone_ ? 6 : 0;
}

void Measure::learnFrom(std::span<const Described* const> entries) {
    constexpr double oddestAmongTables = 1.5;
    norms_ = Norms(columns_.word);
    std::ranges::for_each(entries, [this](const Described* each) { norms_.add(*each); });
    std::vector<double> costs(entries.size());
    std::ranges::transform(entries, costs.begin(),
                           [this](const Described* each) { return costAsEntry(*each); });
    if (!costs.empty()) {
        const auto middle = costs.begin() + (std::ssize(costs) - 1) / 2;
        std::ranges::nth_element(costs, middle);
        usual_ = isAlone_ ? *middle : std::min(*middle, oddestAmongTables);
    }
}

bool Measure::followsGap(const Row& row) const {
    return row.gapBefore && norms_.shareAfterGaps() < 0.6;
}

/// Whether the lines under it are deeper, as many entries are.
bool Measure::introduces(const Described& row) const {
    return row.row.nextDepth > row.row.depth && !norms_.hasClue(row.row) &&
           norms_.shareDeeperThan(row.row.depth) >= 0.4;
}

double Measure::costAsEntry(const Described& row) const {
    return costAsWord(row.at(columns_.word)) + norms_.costOf(row) + (introduces(row) ? 1.5 : 0);
}

double Measure::costAsAside(const Described& row, Verdict above) const {
    if (row.row.isPiece) {
        return 2 * asideInList;
    }
    const bool isOpening = row.row.line <= lastOpeningLine_;
    const bool mayBeTitle = above == Verdict::Heading || isOpening || followsGap(row.row) || introduces(row);
    const bool standsApart = mayBeTitle && (isOpening || (row.row.gapAfter && norms_.shareAfterGaps() < 0.6));
    const bool isBackwards = row.at(columns_.word).words > std::max(8, row.at(columns_.clue).words);
    const double forClue = !norms_.hasClue(row.row) || isBackwards ? 0 : standsApart ? 0.5 : 2.5;
    const double cost =
        (mayBeTitle ? asideAtTop : asideInList) - (standsApart || introduces(row) ? 1 : 0) + forClue;
    const std::string_view word = row.row.at(columns_.word);
    // Looking for the words of titles is slow, and seldom decides.
    if (costAsEntry(row) - usual_ < cost - asideAtTop || !mentionsWords(word)) {
        return cost;
    }
    const bool namesList = row.row.filled() == 1 && above == Verdict::Heading &&
                           nameIn(word).role == Role::Words && row.row.depth == 0;
    return cost - (namesList ? asideAtTop + 0.1 : mayBeTitle ? 1.5 : 2.1);
}

/// Quizlet writes a definition of several lines as it is.
bool Measure::mayGoOnWithClue(const Described& row, Verdict above) const {
    const Traits& text = row.at(1);
    const bool isBareLine = row.row.mayContinue && row.row.width() == 1 && row.row.below.empty() &&
                            !row.row.gapBefore && !row.row.hasBullet && text.marker == Traits::Marker::None;
    const bool mayStart = above == Verdict::Entry && (text.words > 1 || !text.isPlayable);
    return isBareLine && norms_.shareWithClues() > 0.45 && (!text.hasCapital || text.words > 3) &&
           (mayStart || above == Verdict::RestOfClue);
}

Measure::Judged Measure::judge(const Described& row, Verdict above) const {
    if (row.row.kind != Row::Kind::Plain) {
        return {Verdict::Heading, row.row.kind == Row::Kind::Outer ? costOfOuterLine(row) : 0};
    }
    const double asEntry = costAsEntry(row);
    if (row.at(columns_.word).kind == Traits::Kind::Empty) {
        return {row.row.filled() == 1 ? Verdict::Heading : Verdict::Unlike, 6};
    }
    if (hasOnlyEntries_) {
        return {Verdict::Entry, asEntry};
    }
    if (onlyAnnounces(row) || (groupsHaveTitles_ && row.at(columns_.word).hasCapital &&
                               (row.row.gapBefore || above == Verdict::Heading))) {
        return {Verdict::Heading, 0.5};
    }
    const double aside = costAsAside(row, above);
    if (const double rest = above == Verdict::RestOfClue ? 0.3 : 1;
        rest < asEntry && mayGoOnWithClue(row, above)) {
        return {Verdict::RestOfClue, rest};
    }
    if (asEntry <= usual_ + aside) {
        return {Verdict::Entry, asEntry};
    }
    const bool hasClue = norms_.hasClue(row.row);
    const Traits& word = row.at(columns_.word);
    // A word that cannot be played is reported later, with the very cause.
    if (!word.isPlayable && word.words <= 3 && !followsGap(row.row) &&
        hasClue == (norms_.shareWithClues() > 0.5) &&
        (above != Verdict::Heading || (hasClue && !row.row.gapAfter))) {
        return {Verdict::Entry, usual_ + std::min(aside, asideAtTop)};
    }
    const bool isTitle = (above == Verdict::Heading || row.row.gapBefore || !hasClue) && !word.endsSentence;
    return {isTitle ? Verdict::Heading : Verdict::Unlike, usual_ + std::max(0.0, aside)};
}

Verdict Measure::verdictOn(const Described& row, Verdict above) const {
    return judge(row, above).verdict;
}

bool Measure::isPlainEntry(const Row& row, Verdict above) const {
    const std::string_view word = row.at(columns_.word);
    return row.kind == Row::Kind::Plain && !word.empty() &&
           (hasOnlyEntries_ || (above == Verdict::Entry && !followsGap(row) && row.nextDepth <= row.depth &&
                                wordCount(word) <= 2 && word.find_first_of(":[_") == std::string_view::npos &&
                                norms_.hasClue(row) == (norms_.shareWithClues() > 0.5)));
}

} // namespace guesswork::words
