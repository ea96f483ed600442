#pragma once

#include "core/play/board_view.h"
#include "ui/board/scoreboard.h"
#include "ui/theme/theme.h"
#include "ui/widgets/label.h"

#include <QCoreApplication>

namespace guesswork::ui {

/// What an activity says on any of its boards.
class FrameText {
    Q_DECLARE_TR_FUNCTIONS(FrameText)
public:
    /// As on its tab.
    static QString boardName(BoardId id, Picture picture);
    /// As a lesson offers it.
    /// As a game of the day.
    static QString dailyName(BoardId id);
    static QString modeName(Mode mode);
    /// For the row of choices. Empty for most.
    static QString title(const Frame& frame);
    /// `caption` with what it costs, if anything.
    static QString priced(const QString& caption, const Policy& policy);
    /// The line for a game that is over: who scored, and how to go on.
    static Message afterGame(const Frame& frame, const Names& names);
    /// Which team found the secret. Empty if none did.
    static QString teamsFinish(const Frame& frame);
    static QString nextGameCaption(const Frame& frame);
};

} // namespace guesswork::ui
