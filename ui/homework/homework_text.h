#pragma once

#include "core/formats/homework/homework_file.h"
#include "core/play/board_view.h"
#include "core/records/marking.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// Homework and its marks, put into words.
class HomeworkText {
    Q_DECLARE_TR_FUNCTIONS(HomeworkText)
public:
    static QString title(const std::string& given);
    static QString introduction(const homework::Homework& homework);
    static QString startsAreCounted();
    /// The caller fills in its %1.
    static QString started();
    /// What a pupil reads before giving their name.
    static QString welcome(const homework::Homework& homework);
    /// For the window's bar.
    static QString caption(const HomeworkView& view);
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
