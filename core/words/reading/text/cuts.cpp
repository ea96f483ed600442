#include "core/words/reading/text/cuts.h"

#include "core/text/language.h"
#include "core/text/unicode.h"
#include "core/words/reading/tables/signs.h"
#include "core/words/reading/text/cells.h"

#include <set>

namespace guesswork::words {
namespace {

/// So many lines as fill openingRows, or their start if they are very long.
std::string_view openingOf(std::string_view text) {
    constexpr std::size_t mostOpeningBytes = 1U << 16U;
    std::string_view rest = text;
    for (std::size_t lines = 0, bytes = 0; !rest.empty() && lines < openingRows;) {
        const std::string_view line = takeLine(rest);
        lines += trimmed(line).empty() ? 0 : 1;
        bytes += line.size();
        if (bytes > mostOpeningBytes) {
            return text.substr(0, line.data() - text.data() + std::min(line.size(), mostOpeningBytes));
        }
    }
    return text.substr(0, text.size() - rest.size());
}

/// Whether the bar at `place` keeps two letters from being a digraph, as in "köz|ség".
bool isLetterBreak(std::string_view line, std::size_t place) {
    if (place == 0 || place + 1 == line.size()) {
        return false;
    }
    const std::u32string pair{text::capital(static_cast<unsigned char>(line[place - 1])),
                              text::capital(static_cast<unsigned char>(line[place + 1]))};
    return std::ranges::any_of(text::languages(), [&pair](const text::Language& language) {
        const text::Alphabet& alphabet = language.alphabet;
        return alphabet.keys.find(text::keyOf(pair)) != std::u32string::npos ||
               (alphabet.shortensDoubles && pair[0] == pair[1] &&
                !alphabet.digraphsAfter(pair.substr(1)).empty());
    });
}

/// Which separators the opening lines of a text have, so that no time goes on the others.
class Survey {
public:
    Survey(std::string_view opening, const Dialect& usual) {
        Dialect whole = usual;
        whole.separator = Separator::None;
        whole.quoted = false;
        scanRows(opening, whole, [this](const Row& row) {
            add(row);
            return true;
        });
    }

    [[nodiscard]] bool hasSure(Separator separator) const { return sure_.contains(separator); }
    [[nodiscard]] bool hasAnySure() const { return !sure_.empty(); }
    [[nodiscard]] bool isCommon(Separator separator) const {
        const auto found = lines_.find(separator);
        return found != lines_.end() &&
               found->second * 3 >= rows_ * (separator == Separator::Space ? 2 : 1) &&
               (separator != Separator::Line || rows_ >= 6) &&
               (separator != Separator::BlankLine || gaps_ > 0);
    }
    [[nodiscard]] const std::set<int>& depths() const { return depths_; }
    [[nodiscard]] bool hasDeeperLinesAt(int depth) const { return parents_.contains(depth); }

private:
    void add(const Row& row) {
        using enum Separator;
        depths_.insert(row.depth);
        if (row.nextDepth > row.depth) {
            parents_.insert(row.depth);
        }
        if (row.kind != Row::Kind::Plain) {
            return;
        }
        ++rows_;
        gaps_ += row.gapAfter ? 1 : 0;
        const std::string_view line = row.cells.front();
        std::set<Separator> found{Line, BlankLine};
        for (const Sign& sign : signsIn(line)) {
            (sign.isSure ? sure_ : found).insert(sign.separator);
            found.insert(sign.separator);
        }
        for (const Separator each : {Tab, Semicolon, Comma, Bar}) {
            const std::size_t place = line.find(delimiterOf(each));
            if (place != std::string_view::npos && (each != Bar || !isLetterBreak(line, place))) {
                sure_.insert(each);
            }
        }
        const bool hasSpace = withoutListMarker(row.at(1), false).find(' ') != std::string_view::npos;
        for (const auto& [each, isThere] :
             {std::pair(Space, hasSpace), std::pair(Note, endOfWordIn(row.at(1)).has_value()),
              std::pair(Number, row.depth % 3 == 1 && nextNumberIn(row.at(1)))}) {
            lines_[each] += isThere ? 1 : 0;
        }
        std::ranges::for_each(found, [this](Separator each) { ++lines_[each]; });
    }

    int rows_ = 0;
    int gaps_ = 0;
    std::set<Separator> sure_;
    std::map<Separator, int> lines_;
    std::set<int> depths_;
    std::set<int> parents_;
};

bool isOffered(Separator separator, std::string_view text, const Survey& survey, const Dialect& usual) {
    using enum Separator;
    if (separator == Cards) {
        return trimmed(text).find('\n') == std::string_view::npos && survey.hasSure(Semicolon) &&
               (survey.hasSure(Tab) || survey.hasSure(Comma));
    }
    if (!usual.isTyped) {
        return separator == None || (survey.hasSure(separator) && delimiterOf(separator) != '\0');
    }
    return separator == None || survey.hasSure(separator) || survey.isCommon(separator);
}

/// Quizlet can put all its cards on one line: "cat,a pet;dog,a friend".
Cut cutOfCards(std::string_view text) {
    return {Separator::Cards, anyDepth, [text](Extent extent, const RowVisitor& visit) {
                std::string cards(extent == Extent::Whole ? text : openingOf(text));
                std::ranges::replace(cards, ';', '\n');
                const bool hasTabs = text.find('\t') != std::string_view::npos;
                scanRows(cards, {.separator = hasTabs ? Separator::Tab : Separator::Comma, .isTyped = false},
                         [&visit](Row row) {
                             row.line = 1;
                             row.mayContinue = false;
                             return visit(row);
                         });
            }};
}

} // namespace

Cut cutOf(std::string_view text, const Dialect& dialect) {
    return {dialect.separator, anyDepth, [text, dialect](Extent extent, const RowVisitor& visit) {
                scanRows(extent == Extent::Whole ? text : openingOf(text), dialect, visit);
            }};
}

Table tableOf(std::string_view text, std::optional<Separator> chosen, const Dialect& usual) {
    using enum Separator;
    constexpr int mostDepths = 5;
    Table table{.cuts = {}, .mostRows = static_cast<std::size_t>(std::ranges::count(text, '\n')) + 1};
    const Survey survey(openingOf(text), usual);
    std::vector<std::pair<Separator, Dialect>> dialects;
    for (std::size_t index = 0; index < separatorNames.size(); ++index) {
        const auto each = static_cast<Separator>(index);
        if (isOffered(each, text, survey, usual) || each == chosen) {
            Dialect dialect = usual;
            // Where the opening has no sign at all, a later line may still have one.
            dialect.separator = each == None && !survey.hasAnySure() ? Tab : each;
            dialect.takesDoubtful = survey.isCommon(each) || !survey.hasSure(each);
            dialects.emplace_back(each, dialect);
            table.cuts.push_back(each == Cards ? cutOfCards(text) : cutOf(text, dialect));
            table.cuts.back().separator = each;
        }
    }
    int number = 0;
    for (const int depth : survey.depths()) {
        ++number;
        for (auto [separator, dialect] : dialects) {
            if (survey.hasDeeperLinesAt(depth) && number <= mostDepths && separator < Space) {
                dialect.depth = depth;
                table.cuts.push_back({separator, number, cutOf(text, dialect).scan});
            }
        }
    }
    return table;
}

} // namespace guesswork::words
