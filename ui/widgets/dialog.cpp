#include "ui/widgets/dialog.h"

#include "core/text/unicode.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/focus_order.h"
#include "ui/widgets/label.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QStandardPaths>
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

void Dialog::makeRoomForChart(const QSizeF& sizeInEm) {
    if (isPresented(this)) {
        const int margin = qRound(em(this) * 0.6);
        layout()->setContentsMargins(margin, margin, margin, margin);
        layout()->setSpacing(margin / 2);
    }
    resize((sizeInEm * em(this)).toSize().boundedTo(parentWidget()->window()->size() * 0.96));
}

void Dialog::fillMostOfWindow() {
    const QWidget* mainWindow = this;
    while (mainWindow->parentWidget() != nullptr) {
        mainWindow = mainWindow->parentWidget();
    }
    resize((QSizeF(54, 38) * em(this)).toSize().boundedTo(mainWindow->size() * 0.94));
}

QDialog* tell(QWidget* parent, const QString& title, const QString& message) {
    auto* notice = new Dialog(title, QDialogButtonBox::Ok, parent);
    QLabel* text = paragraph(message, notice);
    text->setObjectName("note");
    notice->contents()->addWidget(text);
    notice->open();
    return notice;
}

void askFirst(QWidget* parent, const Question& question, const std::function<void()>& action) {
    auto* dialog = new Dialog(question.title, QDialogButtonBox::NoButton, parent);
    dialog->contents()->addWidget(paragraph(question.text, dialog));
    QPushButton* yes = dialog->buttons()->addButton(question.yes, QDialogButtonBox::AcceptRole);
    QPushButton* no = dialog->buttons()->addButton(question.no, QDialogButtonBox::RejectRole);
    QPushButton* advised = question.advisesYes ? yes : no;
    advised->setDefault(true);
    advised->setFocus();
    QObject::connect(dialog, &QDialog::accepted, parent, action);
    dialog->open();
}

void showInPrivate(QWidget* parent, const QString& whatItShows, const std::function<void()>& show) {
    if (isPresented(parent)) {
        askFirst(parent,
                 {Dialog::tr("The class can see this screen"), whatItShows, Dialog::tr("Show anyway"),
                  Dialog::tr("Not now")},
                 show);
    } else {
        show();
    }
}

void askName(QWidget* parent, const NameQuestion& question, const std::function<void(const QString&)>& take) {
    auto* dialog = new Dialog(question.title, QDialogButtonBox::Cancel, parent);
    auto* field = new QLineEdit(dialog);
    field->setObjectName("name");
    field->setAccessibleName(question.text);
    field->setMaxLength(question.longest);
    QLabel* note = paragraph(question.text, dialog);
    note->setObjectName("note");
    dialog->contents()->addWidget(note);
    dialog->contents()->addWidget(field);
    QPushButton* yes = dialog->buttons()->addButton(question.yes, QDialogButtonBox::AcceptRole);
    yes->setDefault(true);
    yes->setEnabled(false);
    QObject::connect(field, &QLineEdit::textChanged, yes, [yes, note, question](const QString& typed) {
        const bool isTaken = question.taken.contains(typed.simplified(), Qt::CaseInsensitive);
        showNote(*note,
                 isTaken ? Message{Dialog::tr("That name is taken."), Tone::Bad} : Message{question.text});
        yes->setEnabled(!isTaken && !text::tidy(typed.toStdString()).empty());
    });
    QObject::connect(dialog, &QDialog::accepted, parent, [field, take] { take(field->text().simplified()); });
    field->setText(question.first);
    field->selectAll();
    field->setFocus();
    dialog->open();
}

QFileDialog* fileDialog(const QString& title, QWidget* parent) {
    // Qt would take the name of a folder that does not exist for that of a file.
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    auto* dialog = new QFileDialog(parent, title, documents.exists() ? documents.path() : QDir::homePath());
    dialog->resize(parent->size().expandedTo(parent->screen()->availableSize() / 2) *
                   0.85); // For Qt's own dialog, where the platform has none.
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

QFileDialog* saveDialog(const QString& title, QString name, const QString& suffix, QWidget* parent) {
    static const QRegularExpression notInFileNames(QStringLiteral(R"([/\\:*?"<>|])"));
    QFileDialog* dialog = fileDialog(title, parent);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(QStringLiteral("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->setDefaultSuffix(suffix);
    // Windows takes these for devices, whatever their ending.
    static const QRegularExpression device(QStringLiteral(R"(^(con|prn|aux|nul|com\d|lpt\d)(?= *(\.|$)))"),
                                           QRegularExpression::CaseInsensitiveOption);
    name.replace(notInFileNames, QStringLiteral("_")).replace(device, QStringLiteral("\\1_"));
    dialog->selectFile(name + u'.' + suffix);
    return dialog;
}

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
