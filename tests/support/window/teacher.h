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

} // namespace guesswork::test
