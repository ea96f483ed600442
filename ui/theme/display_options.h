#pragma once

class QWidget;

namespace guesswork::ui {

/// What the misses of a word game do.
enum class Picture { Gallows, Flower };

/// How the boards are shown, apart from light and dark.
struct DisplayOptions {
    bool presenting = false; ///< To a room, from a projector or a whiteboard.
    Picture picture = Picture::Gallows;
    bool pegShapes = false; ///< Each colour has a shape of its own.
    bool animated = true;

    bool operator==(const DisplayOptions&) const = default;
};

/// Holds for all that is inside `window`, its menus and dialogs too.
void setDisplayOptions(QWidget& window, const DisplayOptions& display);
DisplayOptions displayOptionsOf(const QWidget* widget);

inline bool isPresented(const QWidget* widget) {
    return displayOptionsOf(widget).presenting;
}

} // namespace guesswork::ui
