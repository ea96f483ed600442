#pragma once

#include "app/desktop/words/list_follower.h"
#include "ui/words/import_dialog.h"

#include <QPointer>

namespace guesswork::desktop {

struct ReadList {
    ui::PreviewResult preview;
    std::optional<words::OwnList> list; ///< None if it has no word that can be played.
};

/// Checks the words of a list that has been read. It can be slow.
ui::PreviewResult previewOf(words::ReadResult read, const std::string& chosenLanguage,
                            const std::string& usualLanguage, const std::stop_token& stop);
ReadList readyToPlay(ui::PreviewResult preview, const QString& keptId);

/// Puts a user's list on the board, wherever it comes from.
class ListPlayer : public QObject {
    Q_OBJECT
public:
    /// What to do on the Classroom page, once the class has its list.
    enum class Then { Play, Stay };

    ListPlayer(QWidget& window, PlayController& play, GameStore& games);

    void start(const words::OwnList& list, bool fromStart = false, Then then = Then::Play);
    void playKept(const QString& id, Then then = Then::Play);
    /// One that was played from a file, and not kept.
    void playCopy(const words::ListId& id, Then then);
    /// `read` runs on another thread. If `keptId` is an error, the list is played and the error is shown.
    void readAndPlay(const std::function<words::ReadResult()>& read,
                     const tl::expected<QString, QString>& keptId, Then then = Then::Play);
    /// Adds the list in play to "My lists". It shows none of its words.
    void keepListInPlay();
    /// The boards whose lists the menu of words is about. Null for a class that has none yet.
    [[nodiscard]] const ThreeBoards* boards() const;
    /// The list in play may have been edited.
    void followEdits() { follower_.check(); }

    /// The window, or the dialog that stands over it until a list is played.
    [[nodiscard]] QWidget* topWindow() const;
    void setTopDialog(QDialog* dialog) { topDialog_ = dialog; }
    void closeTopDialog();
    void complain(const QString& problem) const;
    void tellNotKept(const QString& reason) const;

private:
    QWidget& window_;
    PlayController& play_;
    GameStore& games_;
    ListFollower follower_;
    QPointer<QDialog> topDialog_;
    BackgroundJob loading_;
};

} // namespace guesswork::desktop
