#pragma once

#include "core/memo/marks.h"

#include <QWidget>

namespace guesswork::ui {

/// For "How to play": a secret, a guess, and why each of its symbols gets the mark that it does.
class MarksExample : public QWidget {
    Q_OBJECT
public:
    MarksExample(memo::Board board, memo::Marking marking);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    memo::Rules rules_;
    memo::Code secret_;
    memo::Code guess_;
};

} // namespace guesswork::ui
