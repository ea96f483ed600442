#include "ui/classroom/pupils_dialog.h"

#include "core/play/homework.h"
#include "core/records/pupil_list.h"
#include "ui/widgets/strings.h"

#include <QGridLayout>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace guesswork::ui {

PupilsDialog::PupilsDialog(const QString& className, QWidget* parent)
    //: %1 is the name of a class
    : Dialog(tr("Pupils: %1").arg(className), QDialogButtonBox::NoButton, parent),
      pupils_(new QListWidget(this)), typed_(new QPlainTextEdit(this)), note_(paragraph({}, this)) {
    auto* listTools = new QHBoxLayout;
    rename_ = addTool(*listTools, tr("Rename…"), [this] { askForName(); });
    delete_ = addTool(*listTools, tr("Delete…"), [this] { askToDelete(); });
    listTools->addStretch();
    auto* boxTools = new QHBoxLayout;
    add_ = addTool(*boxTools, tr("Add them"), [this] { add(); });
    boxTools->addStretch();
    buttons()->addButton(tr("Done"), QDialogButtonBox::AcceptRole)->setAutoDefault(false);

    const QString invitation = tr("Type or paste names, one on each line");
    typed_->setObjectName("newPupils");
    typed_->setAccessibleName(invitation);
    typed_->setTabChangesFocus(true);
    pupils_->setObjectName("pupils");
    pupils_->setAccessibleName(tr("In the class"));
    note_->setObjectName("note");
    auto* halves = new QGridLayout;
    halves->addWidget(paragraph(invitation, this), 0, 0);
    halves->addWidget(paragraph(pupils_->accessibleName(), this), 0, 1);
    halves->addWidget(typed_, 1, 0);
    halves->addWidget(pupils_, 1, 1);
    halves->addLayout(boxTools, 2, 0);
    halves->addLayout(listTools, 2, 1);
    halves->setColumnStretch(0, 1);
    halves->setColumnStretch(1, 1);
    contents()->addLayout(halves, 1);
    contents()->addWidget(note_);
    connect(typed_, &QPlainTextEdit::textChanged, this, &PupilsDialog::showChoices);
    connect(pupils_, &QListWidget::currentRowChanged, this, &PupilsDialog::showChoices);
    showChoices();
    fillMostOfWindow();
    typed_->setFocus();
}

void PupilsDialog::showPupils(const markbook::Book& book) {
    const QListWidgetItem* chosen = pupils_->currentItem();
    const auto current =
        chosen == nullptr
            ? book.rows.begin()
            : std::ranges::find(book.rows, chosen->data(Qt::UserRole).toLongLong(), &markbook::Row::id);
    pupils_->clear();
    for (const markbook::Row& row : book.rows) {
        (new QListWidgetItem(toQString(row.name), pupils_))->setData(Qt::UserRole, qint64{row.id});
    }
    const QString count = tr("%n pupil(s)", nullptr, pupils_->count());
    if (deleted_ != markbook::nobody && std::ranges::count(book.rows, deleted_, &markbook::Row::id) == 0) {
        deleted_ = markbook::nobody;
        pupils_->setCurrentIndex({}); // One more press must not reach the next pupil.
        showMessage({tr("“%1” is deleted.").arg(deletedName_) + u' ' + count});
    } else {
        pupils_->setCurrentRow(current == book.rows.end() ? -1
                                                          : static_cast<int>(current - book.rows.begin()));
        showMessage({count, Tone::Soft});
    }
    showChoices();
}

void PupilsDialog::showMessage(const Message& message) {
    showNote(*note_, message);
}

void PupilsDialog::showChoices() {
    add_->setEnabled(!typed_->document()->isEmpty());
    rename_->setEnabled(pupils_->currentItem() != nullptr);
    delete_->setEnabled(pupils_->currentItem() != nullptr);
}

void PupilsDialog::add() {
    const std::vector<std::string> names = markbook::pupilsListedIn(typed_->toPlainText().toStdString());
    if (std::ssize(names) > markbook::mostListedPupils) {
        showMessage({tr("That is more than %1 names, so none was added.").arg(markbook::mostListedPupils),
                     Tone::Bad});
        return;
    }
    typed_->clear();
    typed_->setFocus();
    if (!names.empty()) {
        Q_EMIT namesGiven(names);
    }
}

void PupilsDialog::accept() {
    add();
    if (typed_->document()->isEmpty()) {
        Dialog::accept();
    }
}

void PupilsDialog::reject() {
    if (typed_->toPlainText().trimmed().isEmpty()) {
        Dialog::reject();
        return;
    }
    askFirst(this,
             {tr("Give up the names that you typed?"), tr("They have not been added."), tr("Give them up"),
              tr("Go on typing")},
             [this] { Dialog::reject(); });
}

void PupilsDialog::askForName() {
    const QListWidgetItem& item = *pupils_->currentItem();
    askName(this,
            {tr("The pupil’s name"), tr("Receipts under the old name will still find them."), tr("OK"),
             homework::longestName, item.text()},
            [this, pupil = item.data(Qt::UserRole).toLongLong()](const QString& name) {
                Q_EMIT renamed(pupil, homework::pupilName(name.toStdString()));
            });
}

void PupilsDialog::askToDelete() {
    const QListWidgetItem& item = *pupils_->currentItem();
    askFirst(
        this,
        {tr("Delete %1?").arg(item.text()),
         tr("Their name, marks and games are deleted for good, from Guesswork’s daily copies too. Backups "
            "that you have made still hold them."),
         tr("Delete"), tr("Keep them")},
        [this, pupil = item.data(Qt::UserRole).toLongLong(), name = item.text()] {
            deleted_ = pupil;
            deletedName_ = name;
            showMessage({tr("Deleting…"), Tone::Soft});
            Q_EMIT deletionWanted(pupil);
        });
}

} // namespace guesswork::ui
