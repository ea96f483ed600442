#include "ui/paper/sheet_dialog.h"

#include "ui/paper/document.h"
#include "ui/paper/page_preview.h"
#include "ui/widgets/screen_reader.h"

#include <QPushButton>

namespace guesswork::ui {

SheetDialog::SheetDialog(const QString& title, QWidget* parent)
    : Dialog(title, QDialogButtonBox::NoButton, parent), note_(new Label("note", 1, QFont::Normal, this)),
      preview_(new PagePreview(this)), print_(addButton(tr("Print…"), QDialogButtonBox::ActionRole)),
      //: A button that prints the answer key
      printKey_(addButton(tr("Print the key…"), QDialogButtonBox::ActionRole)),
      save_(addButton(tr("Save as PDF…"), QDialogButtonBox::ActionRole)) {
    addButton(tr("Close"), QDialogButtonBox::RejectRole);
    note_->setAlignment(Qt::AlignLeft | Qt::AlignTop);
    note_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    allowDelivery(false);
    connect(print_, &QPushButton::clicked, this,
            [this] { Q_EMIT printWanted(keepsKeyApart_ ? Pages::Sheet : Pages::SheetAndKey); });
    connect(printKey_, &QPushButton::clicked, this, [this] { Q_EMIT printWanted(Pages::Key); });
    connect(save_, &QPushButton::clicked, this, &SheetDialog::pdfWanted);
}

QPushButton* SheetDialog::addButton(const QString& caption, QDialogButtonBox::ButtonRole role) {
    QPushButton* button = buttons()->addButton(caption, role);
    button->setAutoDefault(false); // Enter after typing a number must neither print nor close.
    return button;
}

void SheetDialog::arrangeWith(QLayout* controls, int stretch) {
    auto* side = new QWidget(this);
    auto* column = new QVBoxLayout(side);
    column->addLayout(controls, stretch);
    column->addWidget(note_, 1);
    auto* halves = new QHBoxLayout;
    halves->setSpacing(qRound(em(this) * 1.2));
    halves->addWidget(side, 4);
    halves->addWidget(preview_, 3);
    connect(preview_, &PagePreview::enlarged, side, &QWidget::setHidden);
    contents()->addLayout(halves);
    fillMostOfWindow();
}

void SheetDialog::keepKeyApart(bool apart) {
    keepsKeyApart_ = apart;
    printKey_->setVisible(hasKey_ && apart);
}

void SheetDialog::allowDelivery(bool allowed) {
    for (QPushButton* button : {print_, printKey_, save_}) {
        button->setEnabled(allowed);
    }
}

void SheetDialog::showMaking() {
    allowDelivery(false);
    showMessage({tr("Making the sheet…"), Tone::Soft});
}

void SheetDialog::showDocument(std::shared_ptr<const paper::Document> document, const Message& note) {
    allowDelivery(document != nullptr);
    hasKey_ = !document || document->hasKey();
    keepKeyApart(keepsKeyApart_);
    preview_->showDocument(std::move(document));
    showMessage(note);
}

void SheetDialog::showMessage(const Message& message) {
    note_->say(message);
    announce(*this, message.text);
}

} // namespace guesswork::ui
