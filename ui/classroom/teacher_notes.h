#pragma once

#include <QString>

namespace guesswork::ui {

/// What only the teacher is told of the game in view.
struct TeacherNotes {
    QString secret = {}; ///< Empty if there is none to tell, and then `detail` says why.
    QString detail = {}; ///< The clue, or the colours by name.
    QString nextWord = {};
    QString hint = {};
    bool canTakeBack = false;
    bool canReveal = false;
};

} // namespace guesswork::ui
