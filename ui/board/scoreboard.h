#pragma once

#include "ui/widgets/dialog.h"
#include "ui/widgets/pressable.h"

#include <QString>

#include <array>

class QLineEdit;

namespace guesswork::ui {

/// As typed. An empty name stands for "Player 1" or "Player 2" in whatever language is shown.
using Names = std::array<QString, 2>;

/// Two names and their points. Pressing it changes the names.
class Scoreboard : public Pressable {
    Q_OBJECT
public:
    explicit Scoreboard(QWidget* parent);

    void showScore(const Names& names, const std::array<int, 2>& points, bool canRename);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Names names_;
    std::array<int, 2> points_{};
};

/// For the name of player 0 or 1.
QLineEdit* nameField(const QString& name, int player, QWidget* parent);

/// Asks for the names on the scoreboard.
class NamesDialog : public Dialog {
    Q_OBJECT
public:
    NamesDialog(const Names& names, QWidget* parent);

    [[nodiscard]] Names names() const;

private:
    std::array<QLineEdit*, 2> fields_{};
};

} // namespace guesswork::ui
