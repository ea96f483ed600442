#pragma once

#include "core/formats/game_code/game_code.h"
#include "ui/widgets/dialog.h"

class QLabel;
class QLineEdit;

namespace guesswork::ui {

/// A game's code, large enough for a room to copy. With none, it says why the word has no code.
class ShowCodeDialog : public Dialog {
    Q_OBJECT
public:
    ShowCodeDialog(const std::optional<std::string>& code, QWidget* parent);
};

/// Takes a game code, and stays open until it is a good one.
class EnterCodeDialog : public Dialog {
    Q_OBJECT
public:
    explicit EnterCodeDialog(QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void entered(const Challenge& challenge);

private:
    QLineEdit* field_;
    QLabel* note_;
};

} // namespace guesswork::ui
