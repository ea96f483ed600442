#include "ui/shell/names_dialog.h"

#include <QFormLayout>
#include <QLineEdit>

namespace guesswork::ui {

NamesDialog::NamesDialog(const Names& names, QWidget* parent)
    : Dialog(tr("Who is playing?"), QDialogButtonBox::Ok | QDialogButtonBox::Cancel, parent) {
    constexpr int longestName = 16;
    auto* form = new QFormLayout;
    contents()->addLayout(form);
    for (int player = 0; player < 2; ++player) {
        auto* field = new QLineEdit(names.at(player), this);
        field->setMaxLength(longestName);
        form->addRow(tr("Player %1").arg(player + 1), field);
        field->setAccessibleName(tr("Player %1").arg(player + 1));
        fields_.at(player) = field;
    }

    fields_[0]->setFocus();
    fields_[0]->selectAll();
}

Names NamesDialog::names() const {
    return {fields_[0]->text().simplified(), fields_[1]->text().simplified()};
}

} // namespace guesswork::ui
