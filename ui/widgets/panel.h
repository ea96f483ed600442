#pragma once

#include <QWidget>

namespace guesswork::ui {

/// A widget that lays out its own children, and does so again when its size or font size changes.
class Panel : public QWidget {
public:
    using QWidget::QWidget;

protected:
    virtual void arrange() = 0;

    /// Call after the contents change. A hidden panel defers the layout until it is shown.
    void rearrange();
    bool event(QEvent* event) override;
};

} // namespace guesswork::ui
