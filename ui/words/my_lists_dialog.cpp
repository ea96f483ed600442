#include "ui/words/my_lists_dialog.h"

#include "ui/painting/canvas.h"
#include "ui/words/text_table.h"

#include <QBoxLayout>
#include <QPushButton>

namespace guesswork::ui {

MyListsDialog::MyListsDialog(QWidget* parent)
    : Dialog(tr("My lists"), QDialogButtonBox::Close, parent),
      table_(new TextTable("lists", {tr("Name"), tr("Language")}, this)), note_(paragraph({}, this)) {
    table_->setAccessibleName(windowTitle());
    table_->setColumnWidth(0, qRound(em(this) * 22));
    note_->setObjectName("note");
    const auto onCurrent = [this](void (MyListsDialog::*wish)(const QString&)) {
        return [this, wish] { Q_EMIT(this->*wish)(QString(lists_.at(table_->currentIndex().row()).id)); };
    };
    const auto deleteCurrent = [this] {
        const KeptListInfo item = lists_.at(table_->currentIndex().row());
        Q_EMIT deleteWanted(item.id, item.stamp);
    };

    auto* tools = new QVBoxLayout;
    forOneList_ = {addTool(*tools, tr("Play"), onCurrent(&MyListsDialog::playWanted)),
                   addTool(*tools, tr("Edit…"), onCurrent(&MyListsDialog::editWanted)),
                   addTool(*tools, tr("Export…"), onCurrent(&MyListsDialog::exportWanted)),
                   addTool(*tools, tr("Delete"), deleteCurrent)};
    undo_ = addTool(*tools, tr("Undo delete"), [this] { Q_EMIT undoWanted(); });
    tools->addStretch();
    addTool(*tools, tr("New list…"), [this] { Q_EMIT newListWanted(); });
    addTool(*tools, tr("Open a file…"), [this] { Q_EMIT fileWanted(); });
    forOneList_.front()->setDefault(true);
    connect(table_, &TextTable::doubleClicked, forOneList_.front(), &QPushButton::click);

    auto* across = new QHBoxLayout;
    across->addWidget(table_, 1);
    across->addLayout(tools);
    contents()->addLayout(across, 1);
    contents()->addWidget(note_);
    fillMostOfWindow();
    table_->setFocus();
}

void MyListsDialog::showLists(const QList<KeptListInfo>& lists, bool canUndo) {
    const int row = table_->currentIndex().row();
    lists_ = lists;
    table_->showRows(lists.size(), [lists](int index, int column) {
        return column == 0 ? lists[index].name : lists[index].language;
    });
    table_->selectRow(std::max(0, std::min(row, static_cast<int>(lists.size()) - 1)));
    for (QPushButton* button : std::as_const(forOneList_)) {
        button->setEnabled(!lists.isEmpty());
    }
    undo_->setVisible(canUndo);
    showMessage(
        {lists.isEmpty() ? tr("There are no lists yet. Make a new one, or open a file.") : QString()});
}

void MyListsDialog::showMessage(const Message& message) {
    showNote(*note_, message);
}

} // namespace guesswork::ui
