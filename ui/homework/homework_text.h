#pragma once

#include "core/formats/homework/homework_file.h"
#include "core/records/marking.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// Homework and its marks, put into words.
class HomeworkText {
    Q_DECLARE_TR_FUNCTIONS(HomeworkText)
public:
    static QString title(const homework::Homework& homework);
    /// What a pupil reads before giving their name.
    static QString welcome(const homework::Homework& homework);
    /// For the window's bar. `item` is from 0.
    static QString caption(const homework::Homework& homework, const std::string& pupil, int item);
    static QString fault(homework::FileFault fault);

    /// Its number and, once that may be known, its answer.
    static QString itemName(const homework::Marking& marking, int item);
    /// For a cell of the table of marks.
    static QString mark(const homework::Pupil& pupil, int item);
    static QString legend(const homework::Homework& homework);
    static QString hardest(const homework::Marking& marking);
    static QString problem(const homework::Problem& problem);
};

} // namespace guesswork::ui
