#include "core/words/reading/text/rows.h"

#include "core/words/reading/text/cells.h"

#include <utility>

namespace guesswork::words {
namespace {

/// A line across the page, such as "-----".
bool isRule(std::string_view line) {
    constexpr std::string_view ruleSigns = "-=*_~#";
    line = trimmed(line);
    return line.size() > 2 && ruleSigns.find(line.front()) != std::string_view::npos &&
           line.find_first_not_of(line.front()) == std::string_view::npos;
}

/// Whether `rest` starts with a rule under a heading, and not with one of those between all entries.
bool startsWithUnderline(std::string_view rest) {
    return isRule(takeLine(rest)) && !isRule(takeLine(rest)) && !trimmed(rest).empty() &&
           !isRule(takeLine(rest));
}

/// The text of a heading such as "## Animals" or "=== Animals ===". "#,Word,Clue" is none.
std::optional<std::string_view> headingIn(std::string_view line) {
    if (const std::string_view frame = line.substr(0, 3); isRule(frame) && trimmed(line).ends_with(frame)) {
        line = trimmed(line);
        line.remove_prefix(line.find_first_not_of(frame));
        return trimmed(line.substr(0, line.find_last_not_of(frame) + 1));
    }
    const std::size_t hashes = line.find_first_not_of('#');
    const std::string_view rest = line.substr(std::min(hashes, line.size()));
    const bool isHeading = hashes > 0 && rest.starts_with(' ') && trimmed(rest).find_first_of(",;|") != 0 &&
                           rest.find('\t') == std::string_view::npos;
    return isHeading ? std::optional(trimmed(rest)) : std::nullopt;
}

struct Line {
    std::string_view text; ///< Without its bullet, or the signs of a heading.
    int number = 0;
    int depth = 0;
    bool isHeading = false;
    bool hasBullet = false;
    bool followsBlank = false;
};

/// Headings stand outside all other lines. At one indentation, numbers stand within plain lines, and bullets
/// within those.
void describe(Line& line) {
    constexpr int headingLevels = 7;
    if (const auto heading = headingIn(line.text)) {
        const auto hashes =
            static_cast<int>(std::min<std::size_t>(line.text.find_first_not_of('#'), headingLevels - 1));
        line = {*heading, line.number, hashes - headingLevels, true, false, line.followsBlank};
        return;
    }
    const std::string_view start = trimmed(line.text);
    const std::string_view indent = line.text.substr(0, start.data() - line.text.data());
    const std::string_view rest = withoutListMarker(start, false);
    const std::string_view marker = start.substr(0, start.size() - rest.size());
    const bool isNumbered = marker.find_first_of("0123456789)") != std::string_view::npos;
    line.hasBullet =
        !marker.empty() && !isNumbered && !rest.empty() && marker.find('\t') == std::string_view::npos;
    line.text = line.hasBullet ? line.text.substr(rest.data() - line.text.data()) : line.text;
    const auto width =
        std::min<std::ptrdiff_t>(std::ssize(indent) + 3 * std::ranges::count(indent, '\t'), 100);
    line.depth = static_cast<int>(width / 2 * 3) + (line.hasBullet ? 2 : isNumbered ? 1 : 0);
}

/// Goes through the lines that are not blank.
class Lines {
public:
    Lines(std::string_view text, const Dialect& dialect) : rest(text), dialect_(&dialect) {}

    std::optional<Line> next() {
        const char delimiter = delimiterOf(dialect_->separator);
        for (bool followsBlank = false; !rest.empty(); followsBlank = true) {
            Line line{.text = takeLine(rest), .number = ++number, .followsBlank = followsBlank};
            const bool isBlank = std::ranges::all_of(line.text, [delimiter](char each) {
                return each == ' ' || each == '\t' || each == delimiter;
            });
            if (!isBlank && !isRule(line.text) && !(dialect_->hashComments && line.text.starts_with('#'))) {
                if (dialect_->isTyped) {
                    describe(line);
                }
                return line;
            }
        }
        return std::nullopt;
    }
    [[nodiscard]] std::optional<Line> peek() const { return Lines(*this).next(); }

    /// How many lines follow before the next blank one or heading.
    [[nodiscard]] int leftInRun() const {
        int count = 0;
        Lines ahead = *this;
        for (auto line = ahead.next(); line && !line->followsBlank && !line->isHeading; line = ahead.next()) {
            ++count;
        }
        return count;
    }

    std::string_view rest;
    int number = 0;

private:
    const Dialect* dialect_;
};

/// Makes rows of lines, and of those that belong together.
class RowReader {
public:
    RowReader(std::string_view text, const Dialect& dialect) : lines_(text, dialect), dialect_(dialect) {}

    /// False at the end of the text.
    bool read(Row& row) {
        const auto line = lines_.next();
        if (!line) {
            return false;
        }
        row.line = line->number;
        row.depth = line->depth;
        row.hasBullet = line->hasBullet;
        row.gapBefore = line->followsBlank || row.kind == Row::Kind::Heading;
        row.wasHeading = line->isHeading && line->depth == dialect_.depth;
        row.kind = line->isHeading && !row.wasHeading ? Row::Kind::Heading : Row::Kind::Plain;
        row.mayContinue = dialect_.separator == Separator::Tab && dialect_.quoted;
        row.below.clear();
        if (row.kind == Row::Kind::Heading) {
            row.cells.assign(1, std::string(line->text));
            row.separator = Separator::None;
            row.isDoubtful = false;
        } else {
            lines_.number += readCells(line->text, lines_.rest, dialect_, row);
            joinLines(row);
        }
        const auto next = lines_.peek();
        row.gapAfter = next && next->followsBlank;
        row.nextDepth = next ? next->depth : row.depth;
        const bool standsApart = (std::exchange(isFirst_, false) || row.gapBefore) && row.gapAfter;
        if (standsApart && dialect_.isTyped && row.filled() == 1 && row.below.empty() &&
            startsWithUnderline(lines_.rest)) {
            row.kind = Row::Kind::Heading;
        }
        return true;
    }

private:
    void joinLines(Row& row) {
        if (dialect_.depth) {
            joinDeeperLines(row);
        } else if (dialect_.separator == Separator::Line) {
            // If a run of lines does not come out even, its first is a title.
            const bool startsRun = row.gapBefore || isFirst_;
            if (!startsRun || lines_.leftInRun() % 2 == 1) {
                row.below.emplace_back(trimmed(lines_.next().value_or(Line()).text));
                row.separator = Separator::Line;
            }
        } else if (dialect_.separator == Separator::BlankLine) {
            for (int left = lines_.leftInRun(); left > 0 && row.cells.size() <= mostEntries; --left) {
                const Line line = lines_.next().value_or(Line());
                (line.depth > row.depth ? row.below : row.cells).emplace_back(trimmed(line.text));
                row.separator = Separator::BlankLine;
            }
        }
    }

    void joinDeeperLines(Row& row) {
        if (row.depth != dialect_.depth) {
            row.kind = Row::Kind::Outer;
            return;
        }
        for (Lines ahead = lines_; const auto line = ahead.next(); lines_ = ahead) {
            const auto after = ahead.peek();
            const bool leadsNextGroup = line->followsBlank && after && !after->followsBlank &&
                                        after->depth == row.depth && !after->isHeading;
            if (line->depth <= row.depth || leadsNextGroup) {
                return;
            }
            row.below.emplace_back(trimmed(line->text));
        }
    }

    Lines lines_;
    const Dialect& dialect_;
    bool isFirst_ = true;
};

} // namespace

char delimiterOf(Separator separator) {
    switch (separator) {
    case Separator::Tab: return '\t';
    case Separator::Semicolon: return ';';
    case Separator::Comma: return ',';
    case Separator::Bar: return '|';
    default: return '\0';
    }
}

void scanRows(std::string_view text, const Dialect& dialect, const RowVisitor& visit) {
    RowReader reader(text, dialect);
    Row row;
    while (reader.read(row) && ((row.filled() == 0 && row.below.empty()) || visit(row))) {
    }
}

} // namespace guesswork::words
