#include "ui/homework/receipt_dialog.h"

#include "ui/homework/homework_text.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/screen_reader.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QPushButton>

namespace guesswork::ui {

ReceiptDialog::ReceiptDialog(const QString& receipt, int solved, int items, int starts, QWidget* parent)
    : Dialog(tr("Finished! You found %1 of %2.").arg(solved).arg(items), QDialogButtonBox::NoButton, parent),
      note_(
          paragraph(tr("Press “Copy”, and paste it into a message. Or save it, and send the file."), this)) {
    auto* text = new QPlainTextEdit(receipt, this);
    text->setObjectName("receipt");
    text->setAccessibleName(tr("Receipt"));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setWordWrapMode(QTextOption::WrapAnywhere);
    text->setFixedHeight(qRound(em(this) * 8));
    note_->setObjectName("note");
    contents()->addStrut(qRound(em(this) * 38));
    contents()->addWidget(paragraph(tr("This is your receipt. Send it to your teacher."), this));
    contents()->addWidget(text);
    if (starts > 0) {
        contents()->addWidget(paragraph(HomeworkText::started().arg(starts), this));
    }
    contents()->addWidget(note_);
    QPushButton* copy = buttons()->addButton(tr("Copy"), QDialogButtonBox::ActionRole);
    connect(copy, &QPushButton::clicked, this, [this, receipt] {
        QGuiApplication::clipboard()->setText(receipt);
        showMessage({tr("Copied. Now paste it into a message to your teacher."), Tone::Good});
        Q_EMIT copied();
    });
    connect(buttons()->addButton(tr("Save…"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            &ReceiptDialog::saveWanted);
    buttons()->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    copy->setDefault(true);
    copy->setFocus();
}

void ReceiptDialog::showMessage(const Message& message) {
    showNote(*note_, message);
    announce(*this, message.text);
}

} // namespace guesswork::ui
