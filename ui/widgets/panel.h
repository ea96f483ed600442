#pragma once

#include <QWidget>

namespace guesswork::ui {

/// A widget that places its own children, again whenever its size or the size of text changes.
class Panel : public QWidget {
public:
    using QWidget::QWidget;

protected:
    virtual void arrange() = 0;

    bool event(QEvent* event) override;
};

} // namespace guesswork::ui
