#pragma once

#include "core/records/mark_book.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/label.h"

class QListWidget;
class QPlainTextEdit;

namespace guesswork::ui {

/// Where a class's pupils are added, renamed and deleted.
class PupilsDialog : public Dialog {
    Q_OBJECT
public:
    PupilsDialog(const QString& className, QWidget* parent);

    void showPupils(const markbook::Book& book);
    void showMessage(const Message& message);
    /// Adds the names that are still in the box.
    void accept() override;
    /// Asks before it drops them.
    void reject() override;

Q_SIGNALS:
    void namesGiven(const std::vector<std::string>& names);
    void renamed(markbook::PupilId pupil, const std::string& name);
    /// The teacher has confirmed it.
    void deletionWanted(markbook::PupilId pupil);

private:
    void add();
    void askForName();
    void askToDelete();
    void showChoices();

    markbook::PupilId deleted_ = markbook::nobody; ///< Until the book is without them.
    QString deletedName_;
    QListWidget* pupils_;
    QPlainTextEdit* typed_;
    QLabel* note_;
    QPushButton* add_;
    QPushButton* rename_;
    QPushButton* delete_;
};

} // namespace guesswork::ui
