#include "ui/paper/certificate_dialog.h"

#include "ui/guide/guide.h"
#include "ui/paper/document.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace guesswork::ui {

CertificateDialog::CertificateDialog(QWidget* parent)
    : SheetDialog(tr("My certificate"), parent), name_(new QLineEdit(this)), paper_(new QComboBox(this)) {
    constexpr int longestName = 40;
    name_->setObjectName("name");
    name_->setMaxLength(longestName);
    paper_->setObjectName("paper");
    paper_->addItems({QStringLiteral("A4"), tr("US Letter")});
    paper_->setCurrentIndex(static_cast<int>(paper::usualPaper()));
    auto* pip = new Guide(this);
    pip->setMood(Guide::Mood::Glad);
    auto* form = new QGridLayout;
    addField(*form, 0, 0, tr("Your name"), name_);
    addField(*form, 1, 0, tr("Paper"), paper_);
    form->addWidget(pip, 2, 0, 1, 2);
    form->setRowStretch(2, 1);
    arrangeWith(form, 4);
    keepKeyApart(false);
    name_->setFocus();
    connect(name_, &QLineEdit::textChanged, this, &CertificateDialog::changed);
    connect(paper_, &QComboBox::currentIndexChanged, this, &CertificateDialog::changed);
}

QString CertificateDialog::name() const {
    return name_->text();
}

Paper CertificateDialog::paperSize() const {
    return static_cast<Paper>(paper_->currentIndex());
}

} // namespace guesswork::ui
