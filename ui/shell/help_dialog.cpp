#include "ui/shell/help_dialog.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/label.h"

#include <QGridLayout>
#include <QPushButton>

namespace guesswork::ui {

HelpDialog::HelpDialog(const QStringList& steps, QWidget* example, const QString& keys, QWidget* parent)
    : Dialog(tr("How to play"), QDialogButtonBox::NoButton, parent) {
    auto* list = new QGridLayout;
    contents()->addStrut(qRound(em(this) * 38));
    contents()->addLayout(list);
    list->setColumnStretch(1, 1);
    for (int step = 0; step < steps.size(); ++step) {
        auto* number = new QLabel(QString::number(step + 1), this);
        number->setFont(sizedFont(font(), em(this), QFont::Bold));
        number->setForegroundRole(QPalette::Highlight);
        list->addWidget(number, step, 0, Qt::AlignTop);
        list->addWidget(paragraph(steps[step], this), step, 1);
    }
    if (example != nullptr) {
        contents()->addWidget(example);
    }
    QLabel* keysLine = paragraph(keys, this);
    keysLine->setForegroundRole(QPalette::PlaceholderText);
    contents()->addWidget(keysLine);
    buttons()->addButton(tr("Got it"), QDialogButtonBox::AcceptRole)->setDefault(true);
}

} // namespace guesswork::ui
