#pragma once

#include "ui/painting/canvas.h"
#include "ui/widgets/pressable.h"

#include <functional>
#include <optional>

class QMenu;

namespace guesswork::ui {

/// A button with a caption. Give it an object name: that is how tests and scripts find it.
class Button : public Pressable {
    Q_OBJECT
public:
    enum class Look {
        Plain,
        Primary, ///< The one thing to do next.
        Tab,     ///< Underlined when checked.
        Segment, ///< Filled when checked.
        Switch,  ///< Dark when checked. It shows which board this is, and must not look like the thing to
                 ///< press next.
        Part,    ///< Like Switch, but one of several that share a frame.
        TickBox, ///< Ticked when checked.
    };

    Button(const char* name, Look look, QWidget* parent);

    /// Plain text, which is also the accessible name.
    void setCaption(const QString& caption);
    /// For a caption that updates by itself. The accessible name is frozen while the button has the focus, or
    /// a screen reader would speak every change.
    void setTickingCaption(const QString& caption);
    void setLook(Look look);
    /// Shown in place of the caption.
    void setSign(Icon sign) {
        sign_ = sign;
        update();
    }
    /// A small picture before the caption.
    void setBadge(std::function<void(Canvas&, const QRectF&)> draw) { badge_ = std::move(draw); }
    /// Adds a drop-down menu, which `fill` rebuilds each time it opens.
    void setMenu(std::function<void(QMenu&)> fill);
    /// For a button that appears under the pointer: the second half of a double click must not press it.
    void ignoreDoubleClicks() { ignoresDoubleClicks_ = true; }

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    /// The checked state is set by the game, not toggled by a click.
    void nextCheckState() override {}

private:
    [[nodiscard]] TextStyle captionStyle() const;
    [[nodiscard]] bool isFilled() const;
    void paintBody(Canvas& canvas) const;
    void paintTickBox(Canvas& canvas, const QRectF& rect) const;

    Look look_;
    QString caption_;
    std::optional<Icon> sign_;
    std::function<void(Canvas&, const QRectF&)> badge_;
    bool hasMenu_ = false;
    bool ignoresDoubleClicks_ = false;
};

/// Adds one of several alternatives to a menu. Picking the current one again does nothing.
QAction* addChoice(QMenu& menu, const QString& text, bool current, const std::function<void()>& choose);

/// Adds an option that is on or off. `set` is given its new state.
void addSwitch(QMenu& menu, const QString& text, bool on, const std::function<void(bool)>& set);

} // namespace guesswork::ui
