#include "ui/widgets/dialog.h"

#include "ui/canvas.h"
#include "ui/widgets/label.h"

#include <QVBoxLayout>

namespace guesswork::ui {

Dialog::Dialog(const QString& title, QDialogButtonBox::StandardButtons standard, QWidget* parent)
    : QDialog(parent), contents_(new QVBoxLayout), buttons_(new QDialogButtonBox(standard, this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    ensurePolished();

    auto* heading = new Label("heading", 1.35, QFont::DemiBold, this);
    heading->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    heading->say({title});
    heading->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);

    auto* column = new QVBoxLayout(this);
    column->addStrut(qRound(em(this) * 24));
    column->addWidget(heading);
    column->addLayout(contents_, 1);
    column->addSpacing(qRound(em(this) * 0.4));
    column->addWidget(buttons_);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void Dialog::paintEvent(QPaintEvent* /*event*/) {
    // Not every window manager frames a dialog, and this one has the colour of what lies behind it.
    Canvas canvas(this);
    canvas.box(rect(), 0, Qt::transparent, canvas.theme.line, 2);
}

} // namespace guesswork::ui
