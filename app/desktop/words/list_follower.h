#pragma once

#include "app/desktop/play/play_controller.h"
#include "app/storage/list_store.h"

namespace guesswork::desktop {

/// Keeps the list in play up to date with its file under "My lists", whichever window has edited that.
class ListFollower : public QObject {
public:
    ListFollower(QWidget& window, PlayController& play);

    /// Reads the file in the background, if it has changed since the last call.
    void check();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    PlayController& play_;
    ClassId player_;      ///< The class whose lists are followed, or empty for the player's own.
    QStringList checked_; ///< The lists in play at the last check, and the stamps of their files.
    BackgroundJob reading_;
};

} // namespace guesswork::desktop
