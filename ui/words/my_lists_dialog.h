#pragma once

#include "ui/widgets/dialog.h"
#include "ui/widgets/label.h"

namespace guesswork::ui {

class TextTable;

/// A saved list.
struct KeptListInfo {
    QString id;
    QString name;
    QString language; ///< The name in the language itself.
    QString stamp;    ///< Changes whenever the list is saved.
};

/// The "My lists" dialog, for managing saved lists.
class MyListsDialog : public Dialog {
    Q_OBJECT
public:
    explicit MyListsDialog(QWidget* parent);

    void showLists(const QList<KeptListInfo>& lists, bool canUndo);
    void showMessage(const Message& message);

Q_SIGNALS:
    void playWanted(const QString& id);
    void editWanted(const QString& id);
    void exportWanted(const QString& id);
    void deleteWanted(const QString& id, const QString& stamp);
    void undoWanted();
    void newListWanted();
    void fileWanted();

private:
    QList<KeptListInfo> lists_;
    TextTable* table_;
    QLabel* note_;
    QList<QPushButton*> forOneList_;
    QPushButton* undo_ = nullptr;
};

} // namespace guesswork::ui
