#include "ui/homework/homework_text.h"

#include "core/records/hard_words.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {
namespace {

/// Words are hard by the rule of the line under the book, and a code is hard if someone did not find it.
std::vector<homework::ItemSummary> hardItemsOf(const homework::Marking& marking) {
    std::vector<homework::ItemSummary> items = marking.hardestFirst();
    const auto* set = std::get_if<homework::Words>(&marking.homework().items);
    if (set == nullptr) {
        std::erase_if(items, [](const homework::ItemSummary& each) { return each.solved == each.finished; });
        return items;
    }
    markbook::Results results{marking.homework()};
    for (const homework::Pupil& pupil : marking.pupils()) {
        results.handedIn.push_back({{}, pupil});
    }
    const std::optional<homework::Words> hard = markbook::hardestWords({&results, 1});
    std::erase_if(items, [&](const homework::ItemSummary& each) {
        return !hard || std::ranges::count(hard->list->entries, set->list->entries.at(each.item).word,
                                           &words::Entry::word) == 0;
    });
    return items;
}

QString answerTo(const homework::Marking& marking, int item) {
    const homework::Homework& set = marking.homework();
    const std::string answer = marking.answer(item);
    return answer.empty() || set.isOfWords()
               ? toQString(answer)
               : lettersOf(memo::parseCode(answer, set.memoRules()).value(), set.memoRules());
}

} // namespace

QString HomeworkText::title(const std::string& given) {
    return given.empty() ? tr("Homework") : toQString(given).left(qsizetype{2} * homework::longestTitle);
}

QString HomeworkText::introduction(const homework::Homework& homework) {
    const int size = homework.size();
    const QString task = std::array{tr("There are %n word(s) to find.", nullptr, size),
                                    tr("There are %n secret(s) to find.", nullptr, size),
                                    tr("There are %n puzzle(s) to solve.", nullptr, size)}
                             .at(homework.items.index());
    return task + u' ' + tr("Only your first try counts. You can stop, and go on later with the same name.");
}

QString HomeworkText::startsAreCounted() {
    return tr("Your receipt will say how often this homework was started on this device, under any name.");
}

QString HomeworkText::started() {
    return tr("The receipt says how often this homework was started on this device: %1.");
}

QString HomeworkText::welcome(const homework::Homework& homework) {
    return QStringList{introduction(homework) + u' ' + startsAreCounted(), tr("What is your name?")}.join(
        u"\n\n");
}

QString HomeworkText::caption(const HomeworkView& view) {
    return QStringList{title(view.title), toQString(view.pupil),
                       tr("%1 of %2").arg(view.item).arg(view.items)}
        .join(QStringLiteral(" · "));
}

QString HomeworkText::fault(homework::FileFault fault) {
    return std::array{tr("This file is not Guesswork homework."),
                      tr("This homework file is damaged. Ask for it to be sent again."),
                      tr("This homework needs a newer version of Guesswork.")}
        .at(static_cast<int>(fault));
}

QString HomeworkText::itemName(const homework::Marking& marking, int item) {
    return (QStringLiteral("%1. ").arg(item + 1) + answerTo(marking, item)).trimmed();
}

QString HomeworkText::mark(const homework::Pupil& pupil, int item) {
    const auto [outcome, cost] = pupil.marks.at(item);
    const QString hint = pupil.work.tries.at(item).hinted ? QStringLiteral(" *") : QString();
    if (outcome == Outcome::Playing) {
        return QStringLiteral("–");
    }
    return (outcome == Outcome::Won ? QStringLiteral("✓ %1").arg(cost) : QStringLiteral("✗")) + hint;
}

QString HomeworkText::legend(const homework::Homework& homework) {
    return (homework.isOfWords() ? tr("✓ 2: found with two misses.") : tr("✓ 2: found at the second try.")) +
           QStringLiteral("   ") + tr("✗: not found.") + QStringLiteral("   ") + tr("*: with a hint.");
}

QString HomeworkText::hardest(const homework::Marking& marking) {
    constexpr std::size_t mostNamed = 5;
    std::vector<homework::ItemSummary> items = hardItemsOf(marking);
    items.resize(std::min(items.size(), mostNamed));
    QStringList named;
    for (const homework::ItemSummary& each : items) {
        //: %1 is a word or a code. %2 of %3 pupils found it.
        named << tr("%1 (found by %2 of %3)")
                     .arg(answerTo(marking, each.item), QString::number(each.solved),
                          QString::number(each.finished));
    }
    return named.isEmpty() ? QString() : tr("Hardest: %1").arg(named.join(QStringLiteral(", ")));
}

QString HomeworkText::problem(const homework::Problem& problem) {
    const QString source = toQString(problem.source);
    const QString reason = std::array{tr("The receipt is damaged. Ask for it again."),
                                      tr("The receipt needs a newer version of Guesswork."),
                                      tr("The receipt is for other homework."),
                                      tr("This is a second receipt from that name. Only the first counts."),
                                      tr("This is a copy of a receipt that is marked already."),
                                      tr("There is no receipt in it.")}
                               .at(static_cast<int>(problem.kind));
    //: %1 is the name of a file
    const QString place =
        problem.line == 0 ? source : tr("%1, line %2").arg(source, QString::number(problem.line));
    return (problem.name.empty() ? place : QStringLiteral("%1 (%2)").arg(toQString(problem.name), place)) +
           QStringLiteral(": ") + reason;
}

} // namespace guesswork::ui
