#pragma once

#include "app/desktop/options/options.h"
#include "app/desktop/words/list_follower.h"
#include "ui/words/import_dialog.h"

#include <QPointer>

class QMenu;

namespace guesswork::desktop {

/// The user's own lists: opening files, editing, keeping, and handing one over to be played.
class ListsController : public QObject {
    Q_OBJECT
public:
    ListsController(QWidget& window, PlayController& play, GameStore& games);

    /// For a list that does not name its own.
    void setUsualLanguage(std::string language) { usualLanguage_ = std::move(language); }
    void fillMenu(QMenu& menu);

    void chooseFile();
    /// Shows the file's preview. While presenting, that would give the words away, so it is played at once.
    void openFile(const QString& path);
    /// Plays the file named on the command line, if any.
    void launch(const Options& options);
    /// Opens the editor with a copy of these words.
    void startListFrom(const words::ListPointer& list);

Q_SIGNALS:
    /// A file has turned out to be homework, or else a word list.
    void homeworkFound(const QString& path);
    void listFound();

private:
    /// Says which kind the file is, and is true for homework.
    bool passOnHomework(const QString& path);
    /// `known` is how the file reads with no choices made, if that has been found already.
    void preview(const QString& path, const std::string& language = {},
                 const ui::PreviewResult* known = nullptr);
    /// A problem opens the preview or, while presenting, a notice that shows no words.
    void playFile(const QString& path, const std::string& language, bool fromStart);
    void showMyLists();
    void refreshMyLists();
    void edit(const QString& id, words::RawList list);
    void takeKept(const ListStore::Kept& kept, bool thenPlay);
    void remove(const QString& id, const QString& stamp);
    void startNewList();
    void play(const QString& id);
    void takePreviewed(const ui::ImportDialog& dialog);
    /// `read` runs on another thread. If `keptId` is an error, the list is played and the error is shown.
    void readAndPlay(const std::function<words::ReadResult()>& read,
                     const tl::expected<QString, QString>& keptId);
    void tellNotKept(const QString& reason);
    void playCopy(const words::ListId& id);
    void start(const words::OwnList& list, bool fromStart = false);
    void exportList(const words::RawList& list);
    void withKeptList(const QString& id, const std::function<void(words::RawList)>& use);
    void complain(const QString& problem);
    [[nodiscard]] QWidget* topWindow() const;

    QWidget& window_;
    PlayController& play_;
    GameStore& games_;
    ListStore store_;
    ListFollower follower_;
    std::string usualLanguage_;
    QString lastFile_;
    QPointer<ui::MyListsDialog> myLists_;
    QStringList deleted_; ///< Restorable while "My lists" is open.
    BackgroundJob loading_;
};

} // namespace guesswork::desktop
