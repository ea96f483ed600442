#pragma once

#include "core/play/keepsakes.h"

#include <QColor>
#include <QPalette>

class QWidget;

namespace guesswork::ui {

/// Every colour of the window but those of the pegs, named by what it is for. Each ink has a contrast of 7:1
/// on its tint and on page, card and key.
struct Theme {
    QColor page;
    QColor card;
    QColor key;    ///< Something to press.
    QColor hollow; ///< Something still empty.
    QColor line;
    QColor ink;
    QColor softInk;
    QColor accent;
    QColor onAccent;
    QColor accentTint;
    QColor good;
    QColor goodTint;
    QColor bad;
    QColor badTint;
    QColor caution;
    QColor gold; ///< Stars, and the rings of a hint. It is no ink.
    QColor goldTint;
    QColor cover; ///< What hides a secret.
    QColor onCover;
    QColor markTray; ///< Behind the marks, so that black and white both show.
    QColor wood;
    QColor rope;
    QColor grass;
    QColor sky;
};

const Theme& lightTheme();
const Theme& darkTheme();

/// Setting this on a window is all it takes to change its theme.
QPalette paletteOf(const Theme& theme);
bool isDark(const QPalette& palette);
const Theme& themeOf(const QWidget* widget);

/// The colour `share` of the way from `from` to `to`.
QColor blend(const QColor& from, const QColor& to, qreal share);

/// What the misses of a word game do.
enum class Picture { Gallows, Flower };

/// How the boards are shown, apart from light and dark.
struct DisplayOptions {
    bool presenting = false; ///< To a room, from a projector or a whiteboard.
    Picture picture = Picture::Gallows;
    bool pegShapes = false; ///< Each colour has a shape of its own.
    bool animated = true;
    PegLook pegLook = PegLook::Plain;
    WordScene scene = WordScene::Meadow;

    [[nodiscard]] bool wears(const Keepsake& keepsake) const {
        return keepsake == Keepsake(pegLook) || keepsake == Keepsake(scene);
    }
    bool operator==(const DisplayOptions&) const = default;
};

/// Holds for all that is inside `window`, its menus and dialogs too.
void setDisplayOptions(QWidget& window, const DisplayOptions& display);
DisplayOptions displayOptionsOf(const QWidget* widget);

inline bool isPresented(const QWidget* widget) {
    return displayOptionsOf(widget).presenting;
}

} // namespace guesswork::ui
