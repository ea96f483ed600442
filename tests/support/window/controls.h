#pragma once

#include "tests/support/window/player.h"

/// Tables, boxes, files and other programs, for the tests that need more than clicks.
namespace guesswork::test {

/// Each with a bar between its cells.
QStringList rowsOf(const Player& player, const QString& table);
/// The item of a combo box that holds `part`.
void pick(const Player& player, const QString& name, const QString& part);
void dropOn(const QWidget& window, const QPoint& place, const QString& path);
void drop(const Player& player, const QString& path);
/// Answers the file dialog that is open.
void nameFile(const Player& player, const QString& path);

struct Finished {
    int status;
    QByteArray out;
    QString err;
};

/// Each of `variables` is NAME=value.
Finished run(const QString& program, const QStringList& arguments, const QStringList& variables = {});

} // namespace guesswork::test
