#pragma once

#include "tests/support/window/player.h"

/// What a teacher does with her classes, starting from any page.
namespace guesswork::test {

void makeClass(const Player& teacher, const QString& name);
/// Leaves her on the Classroom page.
void chooseClass(const Player& teacher, const QString& name);
void openLesson(const Player& teacher, const QString& className);
/// For the chosen class, against the Foxes. Leaves her in its lesson.
void startTeams(const Player& teacher, const QString& firstTeam);
void givePoint(const Player& teacher, const QString& team);
/// Drops a list into the lesson, and takes it as the preview offers it.
void playList(const Player& teacher, const QString& path);
/// As the Classroom page lists them, without "No class". It must be in view.
QStringList classesOf(const Player& teacher);

/// Until the mark book has read and written all that it was asked to.
void waitForMarks(const Player& teacher);
/// On the Classroom page, where it leaves her.
void pasteReceipts(const Player& teacher, const QString& text);
/// The chosen class's pupils, such as "Ana|9|not in|90%". None if the book has no homework.
QStringList marksOf(const Player& teacher);
/// Opens that cell of the book. Row 0 is the whole class, and the last column the trend.
void clickMark(const Player& teacher, int row, int column);

} // namespace guesswork::test
