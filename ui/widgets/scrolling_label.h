#pragma once

#include "ui/widgets/label.h"

#include <QScrollArea>

namespace guesswork::ui {

/// A Label for a user's text of any length. Where it has too little room it scrolls instead of shrinking.
class ScrollingLabel : public QScrollArea {
public:
    ScrollingLabel(const char* name, qreal size, QWidget* parent);

    void say(const Message& message);
    /// The height that shows all of the text.
    [[nodiscard]] qreal heightFor(qreal width) const;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fit();

    Label* label_;
};

} // namespace guesswork::ui
