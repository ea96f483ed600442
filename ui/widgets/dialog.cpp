#include "ui/widgets/dialog.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/focus_order.h"
#include "ui/widgets/label.h"

#include <QGridLayout>
#include <QPushButton>
#include <QVBoxLayout>

namespace guesswork::ui {

Dialog::Dialog(const QString& title, QDialogButtonBox::StandardButtons standard, QWidget* parent)
    : QDialog(parent), contents_(new QVBoxLayout), buttons_(new QDialogButtonBox(standard, this)),
      foot_(new QHBoxLayout) {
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
    column->addLayout(foot_);
    foot_->addWidget(buttons_, 1);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void Dialog::showEvent(QShowEvent* event) {
    // Qt limits a dialog to two thirds of the screen, and its minimum height ignores wrapped text.
    resize(width(), std::max(height(), layout()->totalMinimumHeightForWidth(width())));
    QDialog::showEvent(event);
}

void Dialog::paintEvent(QPaintEvent* /*event*/) {
    // Draw a border: some window managers add none, and the dialog has the same colour as the window.
    Canvas canvas(this);
    canvas.box(rect(), 0, Qt::transparent, canvas.theme.line, 2);
}

bool Dialog::focusNextPrevChild(bool next) {
    return focusInReadingOrder(*this, next);
}

void Dialog::addField(QGridLayout& form, int row, int half, const QString& label, QWidget* field) {
    auto* caption = new QLabel(label, this);
    caption->setBuddy(field);
    field->setAccessibleName(label);
    form.addWidget(caption, row, 2 * half);
    form.addWidget(field, row, 2 * half + 1);
    form.setColumnStretch(2 * half + 1, 1);
}

QPushButton* Dialog::addTool(QBoxLayout& layout, const QString& caption,
                             const std::function<void()>& action) {
    auto* button = new QPushButton(caption, this);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, action);
    layout.addWidget(button);
    return button;
}

void Dialog::addBesideButtons(QWidget* widget) {
    foot_->insertWidget(0, widget);
}

void Dialog::fillMostOfWindow() {
    const QWidget* mainWindow = this;
    while (mainWindow->parentWidget() != nullptr) {
        mainWindow = mainWindow->parentWidget();
    }
    resize((QSizeF(54, 38) * em(this)).toSize().boundedTo(mainWindow->size() * 0.94));
}

void askFirst(QWidget* parent, const Question& question, const std::function<void()>& action) {
    auto* dialog = new Dialog(question.title, QDialogButtonBox::NoButton, parent);
    dialog->contents()->addWidget(paragraph(question.text, dialog));
    dialog->buttons()->addButton(question.yes, QDialogButtonBox::AcceptRole);
    QPushButton* no = dialog->buttons()->addButton(question.no, QDialogButtonBox::RejectRole);
    no->setDefault(true);
    no->setFocus();
    QObject::connect(dialog, &QDialog::accepted, parent, action);
    dialog->open();
}

} // namespace guesswork::ui
