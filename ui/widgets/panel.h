#pragma once

#include <QWidget>

namespace guesswork::ui {

/// A widget that places its own children, again whenever its size or the size of text changes.
class Panel : public QWidget {
public:
    using QWidget::QWidget;

protected:
    virtual void arrange() = 0;

    /// After a change of contents. A panel that is out of sight waits until it is shown.
    void rearrange();
    bool event(QEvent* event) override;
};

} // namespace guesswork::ui
