#include "ui/paper/sheets.h"

#include "core/proof/prover.h"
#include "core/sheets/making.h"
#include "ui/paper/fill_in_pages.h"
#include "ui/paper/memo_card.h"
#include "ui/paper/search_grid.h"
#include "ui/paper/sheet_language.h"
#include "ui/paper/sheet_text.h"
#include "ui/paper/word_bank.h"
#include "ui/paper/word_board.h"
#include "ui/pegs/sentence.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/strings.h"

#include <set>

namespace guesswork::ui::paper {
namespace {

using sheets::Sheet;

/// It does not give the level, since a pupil should not read that theirs is the easy one.
Section pupilsSection(const Document& document, const Sheet& sheet) {
    Section section{SheetText::title(sheet.choices), toQString(sheet.subject)};
    section.instructions = wrapped(SheetText::instructions(sheet.choices), document.columnWidth(), 40);
    if (const auto* rules = std::get_if<memo::Rules>(&sheet.choices.rules)) {
        section.instructions =
            stacked({section.instructions, memoLegend(*rules, document.columnWidth())}, 14);
    }
    return section;
}

Section keySection(const QString& title, const Sheet& sheet) {
    return {title,
            SheetText::dotted({SheetText::title(sheet.choices), toQString(sheet.subject),
                               SheetText::level(sheet.choices.level), toQString(sheet.label)}),
            false};
}

void addAnswers(Document& document, const Sheet& sheet, const QStringList& answers, int columns) {
    constexpr qreal gap = 24;
    std::vector<Part> parts;
    for (const QString& answer : answers) {
        parts.push_back(numbered(static_cast<int>(parts.size()) + 1,
                                 wrapped(answer, document.columnWidth(columns) - numberWidth)));
    }
    document.add(keySection(SheetText::answerKey(), sheet),
                 [&](const QRectF& room) { return paginate(parts, {columns, gap}, room); });
}

void addSteps(std::vector<Part>& lines, std::span<const proof::Step> steps, const memo::Rules& rules,
              const proof::Wording& wording, qreal width, qreal indent) {
    const auto add = [&](const std::string& sentence) {
        const Part text = wrapped(withLetters(toQString(sentence), rules), width - indent, smallText);
        lines.push_back({text.height, [=](Canvas& canvas, const QRectF& area) {
                             text.paint(canvas, area.adjusted(indent, 0, 0, 0));
                         }});
    };
    for (const proof::Step& step : steps) {
        if (step.supposed) {
            add(wording.supposition(*step.supposed));
            addSteps(lines, step.steps, rules, wording, width, indent + numberWidth / 2);
            add(wording.conclusion(step));
        } else {
            add(wording.text(step));
        }
    }
}

void addProofs(Document& document, const Sheet& sheet, const std::stop_token& stop) {
    constexpr qreal tallestPart = 1800; // A longer proof runs on to the next page.
    constexpr qreal betweenSteps = smallText / 5;
    const auto& rules = std::get<memo::Rules>(sheet.choices.rules);
    const proof::Wording wording(sheet.language, rules);
    const qreal width = document.columnWidth();
    std::vector<Part> parts;
    int number = 0;
    for (const solver::Puzzle& puzzle : sheet.puzzles) {
        std::vector<Part> lines{
            numbered(++number, wrapped(lettersOf(puzzle.solution, rules), width, bodyText, QFont::Bold))};
        addSteps(lines, proof::proveSolution(rules, puzzle.rows, stop), rules, wording, width, numberWidth);
        std::vector<Part> together;
        for (const Part& line : lines) {
            together.push_back(line);
            if (&line == &lines.back() || stacked(together, betweenSteps).height > tallestPart) {
                parts.push_back(stacked(std::exchange(together, {}), betweenSteps));
            }
        }
    }
    document.add(keySection(SheetText::proofs(), sheet),
                 [&parts](const QRectF& room) { return paginate(parts, {}, room); });
}

void addPuzzles(Document& document, const Sheet& sheet, const std::stop_token& stop) {
    const auto& rules = std::get<memo::Rules>(sheet.choices.rules);
    std::vector<Part> cards;
    QStringList answers;
    for (const solver::Puzzle& puzzle : sheet.puzzles) {
        answers << lettersOf(puzzle.solution, rules);
        cards.push_back(puzzleCard(static_cast<int>(answers.size()), puzzle.rows, rules));
    }
    document.add(pupilsSection(document, sheet),
                 [&](const QRectF& room) { return paginateToFit(cards, memoCardWidth(rules), room); });
    addAnswers(document, sheet, answers, 3);
    addProofs(document, sheet, stop);
}

void addBoards(Document& document, const Sheet& sheet) {
    const auto* rules = std::get_if<memo::Rules>(&sheet.choices.rules);
    const std::vector boards(sheet.choices.count,
                             rules != nullptr ? blankMemoCard(*rules) : blankWordBoard(sheet));
    document.add(pupilsSection(document, sheet), [&](const QRectF& room) {
        return rules != nullptr ? paginateToFit(boards, memoCardWidth(*rules), room)
                                : paginate(boards, {2, gutter, 1.35}, room);
    });
}

void addFillIns(Document& document, const Sheet& sheet) {
    const bool hasBank = sheet.choices.task == WordTask::WordBank;
    const bool forInfants = sheet.choices.isForInfants();
    QStringList answers;
    // A bank stands on every page of its section, so a long list is cut into several.
    for (const std::size_t end :
         hasBank ? sheets::bankEnds(sheet.words.size()) : std::vector{sheet.words.size()}) {
        const std::vector words(sheet.words.begin() + answers.size(),
                                sheet.words.begin() + static_cast<std::ptrdiff_t>(end));
        std::vector<FillInCard> cards;
        for (const words::FillIn& word : words) {
            answers << toQString(word.word);
            cards.emplace_back(static_cast<int>(answers.size()), word, sheet.writing);
        }
        Section section = pupilsSection(document, sheet);
        if (hasBank) {
            const Part bank = wordBank(words, sheet.writing, BankLook::Plain,
                                       sheet.choices.lowerCase ? 52 : bodyText, {document.columnWidth(), 0});
            section.instructions = stacked({section.instructions, bank}, 16);
        }
        document.add(section,
                     [&](const QRectF& room) { return fillInPages(std::move(cards), forInfants, room); });
    }
    addAnswers(document, sheet, answers, 2);
}

Page searchPage(const Sheet& sheet, const words::WordSearch& search, bool isKey, const QRectF& room) {
    std::vector<words::FillIn> sought;
    sought.reserve(search.words.size());
    for (const words::WordSearch::Hidden& hidden : search.words) {
        sought.push_back(*std::ranges::find(sheet.words, hidden.word, &words::FillIn::word));
    }
    const bool hasPictures = !isKey && std::ranges::any_of(sought, [](const words::FillIn& word) {
        return word.image || !word.clue.empty();
    });
    const Part bank =
        wordBank(sought, sheet.writing, hasPictures ? BankLook::WithPictures : BankLook::ToTick,
                 sheet.choices.lowerCase ? 56 : 50, room.size() - QSizeF(0, room.width() + gutter));
    const Part grid = searchGrid(search, sheet.writing, isKey, room.size() - QSizeF(0, bank.height + gutter));
    return {{room, stacked({grid, bank}, gutter)}};
}

void addWordSearches(Document& document, const Sheet& sheet) {
    for (const Section& section :
         {pupilsSection(document, sheet), keySection(SheetText::answerKey(), sheet)}) {
        document.add(section, [&](const QRectF& room) {
            std::vector<Page> pages;
            pages.reserve(sheet.searches.size());
            for (const words::WordSearch& search : sheet.searches) {
                pages.push_back(searchPage(sheet, search, !section.isForPupils, room));
            }
            return pages;
        });
    }
}

} // namespace

Document documentOf(const Sheet& sheet, const std::stop_token& stop) {
    const InLanguage own(sheet.language);
    const QString footnote =
        SheetText::dotted({QStringLiteral("Guesswork"),
                           sheet.label.empty() ? QString() : SheetText::label(toQString(sheet.label))});
    // With the seed, one command would print every answer.
    Document document(sheet.choices.paper,
                      {footnote, SheetText::dotted({footnote, SheetText::seed(sheet.seed)})}, sheet.language);
    if (sheet.choices.kind == SheetKind::Puzzles) {
        addPuzzles(document, sheet, stop);
    } else if (sheet.choices.kind == SheetKind::Boards) {
        addBoards(document, sheet);
    } else if (sheet.choices.task == WordTask::WordSearch) {
        addWordSearches(document, sheet);
    } else {
        addFillIns(document, sheet);
    }
    return document;
}

QList<char32_t> unprintableIn(const Sheet& sheet) {
    std::string all = sheet.subject;
    for (const words::FillIn& word : sheet.words) {
        all += word.word + word.clue;
    }
    std::u32string keys = std::holds_alternative<hangman::Rules>(sheet.choices.rules) ? sheet.keys : U"";
    for (const words::WordSearch& search : sheet.searches) {
        for (const std::u32string& row : search.rows) {
            keys += row;
        }
    }
    for (const text::Key key : std::set(keys.begin(), keys.end())) {
        all += sheet.writing.shown(key);
    }
    return unprintableIn(toQString(all));
}

} // namespace guesswork::ui::paper
