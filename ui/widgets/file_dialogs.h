#pragma once

#include <QFileDialog>

namespace guesswork::ui {

/// Starts among the user's documents. Show it with open(); it deletes itself when it closes.
QFileDialog* fileDialog(const QString& title, QWidget* parent);
/// A fileDialog() that offers to save as `name`.`suffix`. `name` may hold anything.
QFileDialog* saveDialog(const QString& title, QString name, const QString& suffix, QWidget* parent);

} // namespace guesswork::ui
