#pragma once

#include "app/desktop/words/list_player.h"

namespace guesswork::desktop {

/// The lists that the user keeps: the dialog of them, and editing, deleting and exporting one.
class MyLists : public QObject {
    Q_OBJECT
public:
    MyLists(QWidget& window, const PlayController& play, ListPlayer& player)
        : window_(window), play_(play), player_(player) {}

    void show();
    void startNewList();
    /// Opens the editor with a copy of these words.
    void startListFrom(const words::ListPointer& list);

Q_SIGNALS:
    void fileWanted();

private:
    void refresh();
    void edit(const QString& id, words::RawList list);
    void takeKept(const ListStore::Kept& kept, bool thenPlay);
    void remove(const QString& id, const QString& stamp);
    void exportList(const words::RawList& list);
    void withKeptList(const QString& id, const std::function<void(words::RawList)>& use);

    QWidget& window_;
    const PlayController& play_;
    ListPlayer& player_;
    ListStore store_;
    QPointer<ui::MyListsDialog> dialog_;
    QStringList deleted_; ///< Restorable while the dialog is open.
    BackgroundJob loading_;
};

} // namespace guesswork::desktop
