#pragma once

#include "app/desktop/background_job.h"
#include "app/storage/list_store.h"
#include "ui/words/import_dialog.h"

#include <QPointer>

class QMenu;

namespace guesswork::desktop {

/// The user's own lists: opening files, editing, keeping, and handing one over to be played.
class ListsController : public QObject {
    Q_OBJECT
public:
    explicit ListsController(QWidget& window);

    /// For a list that does not name its own.
    void setUsualLanguage(std::string language) { usualLanguage_ = std::move(language); }
    void fillMenu(QMenu& menu);

    void chooseFile();
    /// `known` is how the file reads with no choices made, if that has been found already.
    void preview(const QString& path, const std::string& language = {},
                 const ui::PreviewResult* known = nullptr);
    /// Plays the file at once, and shows the preview only if there is something to report.
    void launchWith(const QString& path, const std::string& language);

Q_SIGNALS:
    void listChosen(const std::shared_ptr<const words::WordList>& list);

private:
    void showMyLists();
    void refreshMyLists();
    void edit(const QString& id, words::RawList list);
    void takeKept(const ListStore::Kept& kept, bool thenPlay);
    void remove(const QString& id, const QString& stamp);
    void startNewList();
    void play(const QString& id);
    void takePreviewed(const ui::ImportDialog& dialog, const std::shared_ptr<const words::WordList>& list);
    void start(const std::shared_ptr<const words::WordList>& list);
    void exportList(const words::RawList& list);
    void withKeptList(const QString& id, const std::function<void(words::RawList)>& use);
    void complain(const QString& problem);
    QDialog* tell(const QString& title, const QString& news);
    [[nodiscard]] QWidget* topWindow() const;

    QWidget& window_;
    ListStore store_;
    std::string usualLanguage_;
    QString lastFile_;
    QPointer<ui::MyListsDialog> myLists_;
    QStringList deleted_; ///< Restorable while the shelf is open.
    BackgroundJob loading_;
};

} // namespace guesswork::desktop
