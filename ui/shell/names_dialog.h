#pragma once

#include "ui/shell/player_names.h"
#include "ui/widgets/dialog.h"

class QLineEdit;

namespace guesswork::ui {

class NamesDialog : public Dialog {
    Q_OBJECT
public:
    NamesDialog(const Names& names, QWidget* parent);

    [[nodiscard]] Names names() const;

private:
    std::array<QLineEdit*, 2> fields_{};
};

} // namespace guesswork::ui
