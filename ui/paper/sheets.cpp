#include "ui/paper/sheets.h"

#include "core/proof/prover.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/paper/memo_card.h"
#include "ui/paper/sheet_text.h"
#include "ui/paper/word_cards.h"
#include "ui/pegs/sentence.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui::paper {
namespace {

QString dotted(QStringList words) {
    words.removeAll(QString());
    return words.join(QStringLiteral(" · "));
}

/// A section with the header of a pupil's page, and no parts yet.
Section sectionFor(const Document& document, const SheetChoices& choices, const QString& subtitle) {
    Section section{SheetText::title(choices), subtitle};
    section.instructions = wrapped(SheetText::instructions(choices), document.columnWidth());
    if (const auto* rules = std::get_if<memo::Rules>(&choices.rules)) {
        section.instructions =
            stacked({section.instructions, memoLegend(*rules, document.columnWidth())}, 18);
        section.partWidth = memoCardWidth(*rules);
    }
    return section;
}

void addKey(Document& document, const Section& questions, const QStringList& answers, int columns) {
    Section key{SheetText::answerKey(), dotted({questions.title, questions.subtitle}), false};
    key.columns = columns;
    for (const QString& answer : answers) {
        key.parts.push_back(numbered(static_cast<int>(key.parts.size()) + 1,
                                     wrapped(answer, document.columnWidth(columns) - numberWidth)));
    }
    document.add(key);
}

void addSteps(std::vector<Part>& lines, std::span<const proof::Step> steps, const memo::Rules& rules,
              qreal width, qreal indent) {
    const proof::Wording wording = wordingFor(rules);
    const auto add = [&](const std::string& sentence) {
        const Part text = wrapped(withLetters(toQString(sentence), rules), width - indent, smallText);
        lines.push_back({text.height, [=](Canvas& canvas, const QRectF& area) {
                             text.paint(canvas, area.adjusted(indent, 0, 0, 0));
                         }});
    };
    for (const proof::Step& step : steps) {
        if (step.technique() == proof::Technique::WhatIf) {
            add(wording.supposition(*step.supposed));
            addSteps(lines, step.steps, rules, width, indent + numberWidth / 2);
            add(wording.conclusion(step));
        } else {
            add(wording.text(step));
        }
    }
}

void addProofs(Document& document, const Section& questions, const std::vector<solver::Puzzle>& puzzles,
               const memo::Rules& rules, const std::stop_token& stop) {
    constexpr qreal tallestPart = 1800; // A longer proof runs on to the next page.
    constexpr qreal betweenSteps = smallText / 5;
    Section proofs{SheetText::proofs(), dotted({questions.title, questions.subtitle}), false};
    const qreal width = document.columnWidth();
    int number = 0;
    for (const solver::Puzzle& puzzle : puzzles) {
        std::vector<Part> lines{
            numbered(++number, wrapped(lettersOf(puzzle.solution, rules), width, bodyText, QFont::Bold))};
        addSteps(lines, proof::proveSolution(rules, puzzle.rows, stop), rules, width, numberWidth);
        std::vector<Part> together;
        for (const Part& line : lines) {
            together.push_back(line);
            if (&line == &lines.back() || stacked(together, betweenSteps).height > tallestPart) {
                proofs.parts.push_back(stacked(std::exchange(together, {}), betweenSteps));
            }
        }
    }
    document.add(proofs);
}

} // namespace

void addPuzzles(Document& document, const SheetChoices& choices, const std::vector<solver::Puzzle>& puzzles,
                const std::stop_token& stop) {
    const auto& rules = std::get<memo::Rules>(choices.rules);
    Section section = sectionFor(document, choices, SheetText::level(choices.level));
    QStringList answers;
    for (const solver::Puzzle& puzzle : puzzles) {
        answers << lettersOf(puzzle.solution, rules);
        section.parts.push_back(puzzleCard(static_cast<int>(answers.size()), puzzle.rows, rules));
    }
    document.add(section);
    if (choices.pages != Pages::Sheet) { // The proofs take time.
        addKey(document, section, answers, 4);
        addProofs(document, section, puzzles, rules, stop);
    }
}

void addBoards(Document& document, const SheetChoices& choices, const text::Alphabet& alphabet) {
    const auto* rules = std::get_if<memo::Rules>(&choices.rules);
    Section section =
        sectionFor(document, choices, rules != nullptr ? MemoText::rulesName(*rules) : QString());
    section.parts.assign(choices.count, rules != nullptr
                                            ? blankMemoCard(*rules)
                                            : blankWordCard(std::get<hangman::Rules>(choices.rules), alphabet,
                                                            choices.picture));
    document.add(section);
}

void addFillIns(Document& document, const SheetChoices& choices, const std::vector<words::FillIn>& fillIns,
                const text::Writing& writing, const QString& subject, Random& random) {
    const Section head = sectionFor(document, choices, dotted({subject, SheetText::level(choices.level)}));
    // A bank stands on every page of its section, so a long list is cut into several.
    constexpr std::size_t mostInBank = 12;
    const std::size_t banks =
        choices.task == WordTask::WordBank ? (fillIns.size() + mostInBank - 1) / mostInBank : 1;
    QStringList answers;
    for (std::size_t part = 1; part <= banks; ++part) {
        Section section = head;
        QStringList bank;
        for (std::size_t index = answers.size(); index < fillIns.size() * part / banks; ++index) {
            answers << toQString(fillIns[index].word);
            bank << answers.back();
            section.parts.push_back(fillInCard(static_cast<int>(answers.size()), fillIns[index], writing,
                                               document.columnWidth()));
        }
        if (choices.task == WordTask::WordBank) {
            random.shuffle(bank);
            section.instructions =
                stacked({section.instructions, wordBank(bank, document.columnWidth())}, 18);
        }
        document.add(section);
    }
    addKey(document, head, answers, 2);
}

void addWordSearches(Document& document, const SheetChoices& choices,
                     const std::vector<words::WordSearch>& searches, const text::Writing& writing,
                     const QString& subject) {
    Section section = sectionFor(document, choices, dotted({subject, SheetText::level(choices.level)}));
    Section key{SheetText::answerKey(), dotted({section.title, section.subtitle}), false};
    for (const words::WordSearch& search : searches) {
        QStringList sought;
        for (const words::WordSearch::Hidden& hidden : search.words) {
            sought << toQString(hidden.word);
        }
        for (Section* each : {&section, &key}) {
            each->parts.push_back(stacked(
                {wordSearchGrid(search, writing, each == &key), wordBank(sought, document.columnWidth())},
                gutter));
        }
    }
    document.add(section);
    document.add(key);
}

} // namespace guesswork::ui::paper
