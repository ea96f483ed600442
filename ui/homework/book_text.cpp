#include "ui/homework/book_text.h"

#include "ui/homework/homework_text.h"
#include "ui/widgets/strings.h"

namespace guesswork::ui {
namespace {

std::vector<Table::Cell> headerOf(const QStringList& names) {
    std::vector<Table::Cell> cells;
    cells.reserve(names.size());
    for (const QString& name : names) {
        cells.emplace_back(name.toStdString());
    }
    return cells;
}

/// A receipt of the first release does not say.
Table::Cell startsCell(int starts) {
    return starts > 0 ? Table::Cell(starts) : Table::Cell();
}

} // namespace

QString BookText::title(const markbook::Column& column) {
    return HomeworkText::title(column.title);
}

QString BookText::mark(const std::optional<markbook::Score>& score, int items) {
    if (!score) {
        return tr("Not handed in.");
    }
    QStringList parts{tr("Found %1 of %2.").arg(score->solved).arg(items)};
    if (score->hinted > 0) {
        parts << tr("With a hint: %1.").arg(score->hinted);
    }
    return (parts << starts(score->starts)).join(u' ').trimmed();
}

QString BookText::trend(const markbook::Trend& trend) {
    if (trend.items == 0) {
        return tr("Nothing has been handed in.");
    }
    //: %1 is a percentage
    return std::array{tr("%1 so far, and steady."), tr("%1 so far, and rising."),
                      tr("%1 so far, and falling.")}
        .at(static_cast<int>(trend.way()))
        .arg(percent(trend.solved, trend.items));
}

QString BookText::starts(int starts) {
    return starts > 1 ? tr("It had been started %n time(s) on that device.", nullptr, starts) : QString();
}

QString BookText::question(const markbook::Book& book, const markbook::Doubt& doubt) {
    using enum markbook::Doubt::Kind;
    const QString name = toQString(doubt.name);
    const markbook::Column& column = book.columns.at(doubt.column);
    //: %1 is the title of homework, and the rest is the mark on a receipt for it
    const QString homework =
        tr("%1, %2 of %3 found")
            .arg(title(column), QString::number(doubt.solved), QString::number(column.items));
    if (!doubt.row) {
        //: %1 is the title of homework
        return tr("%1: a receipt is from “%2”, who is not in the class.").arg(homework, name);
    }
    if (doubt.kind == SharedName) {
        return tr("%1: more than one pupil is called “%2”. Whose receipt is this?").arg(homework, name);
    }
    if (doubt.kind == LikeSeveral) {
        return tr("%1: “%2” is like more than one pupil’s name. Whose receipt is this?").arg(homework, name);
    }
    const QString pupil = toQString(book.rows.at(*doubt.row).name);
    if (doubt.kind == Second) {
        return tr("%1: a second receipt is from “%2”. Is that %3 again?").arg(homework, name, pupil);
    }
    return tr("%1: a receipt is from “%2”. Is that %3?").arg(homework, name, pupil);
}

QString BookText::answer(const markbook::Doubt& doubt) {
    return doubt.row ? tr("Yes") : tr("Add the pupil");
}

QString BookText::choice(const QString& pupil, bool hasHandedIn) {
    //: %1 is the name of a pupil
    return hasHandedIn ? tr("%1 · has handed in").arg(pupil) : pupil;
}

std::vector<Table> BookText::tablesOf(const markbook::Book& book) {
    Table marks{tr("Marks").toStdString(), {headerOf({tr("Pupil")}), headerOf({tr("Out of")})}};
    Table notes{tr("Details").toStdString(),
                {headerOf({tr("Pupil"), tr("Homework"), tr("Found"), tr("Out of"), tr("With a hint"),
                           tr("Started")})}};
    for (const markbook::Column& column : book.columns) {
        marks.rows[0].emplace_back(title(column).toStdString());
        marks.rows[1].emplace_back(column.items);
    }
    for (const markbook::Row& row : book.rows) {
        marks.rows.push_back({row.name});
        for (std::size_t column = 0; column < row.marks.size(); ++column) {
            const std::optional<markbook::Score>& score = row.marks[column];
            marks.rows.back().push_back(score ? Table::Cell(score->solved) : Table::Cell());
            if (score) {
                notes.rows.push_back({row.name, marks.rows[0][column + 1], score->solved,
                                      book.columns[column].items, score->hinted, startsCell(score->starts)});
            }
        }
    }
    return {std::move(marks), std::move(notes)};
}

Table BookText::tableOf(const homework::Marking& marking) {
    const homework::Homework& set = marking.homework();
    QStringList header{tr("Pupil"), tr("Found"), tr("Out of"), tr("With a hint"), tr("Started")};
    for (int item = 0; item < set.size(); ++item) {
        const QString name = HomeworkText::itemName(marking, item);
        //: The heads of columns. %1 is a word or a code.
        header << tr("%1: found").arg(name)
               << (set.isOfWords() ? tr("%1: misses") : tr("%1: guesses")).arg(name);
    }
    Table table{tr("Marks").toStdString(), {headerOf(header)}};
    for (const homework::Pupil& pupil : marking.pupils()) {
        table.rows.push_back(
            {pupil.work.name, pupil.solved(), set.size(), pupil.hinted(), startsCell(pupil.work.starts)});
        for (const auto& [outcome, cost] : pupil.marks) {
            const bool isOver = outcome != Outcome::Playing;
            table.rows.back().push_back(isOver ? Table::Cell(outcome == Outcome::Won ? 1 : 0)
                                               : Table::Cell());
            table.rows.back().push_back(isOver ? Table::Cell(cost) : Table::Cell());
        }
    }
    return table;
}

homework::Marking markingOf(const markbook::Book& book, const markbook::Results& results) {
    std::vector<homework::Pupil> pupils;
    for (const markbook::Row& row : book.rows) {
        for (const markbook::HandedIn& each : results.handedIn) {
            if (each.counts && each.receipt.pupil == row.id) {
                pupils.push_back(each.marked);
                pupils.back().work.name = row.name;
            }
        }
    }
    return homework::Marking(results.homework, std::move(pupils));
}

} // namespace guesswork::ui
