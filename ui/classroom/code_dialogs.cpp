#include "ui/classroom/code_dialogs.h"

#include "ui/painting/canvas.h"
#include "ui/widgets/label.h"
#include "ui/widgets/strings.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>
#include <QPushButton>

namespace guesswork::ui {
namespace {

QString refusal(const GameCodeFault& fault) {
    switch (fault.reason) {
        using enum GameCodeFault::Reason;
    case Empty: return EnterCodeDialog::tr("Type the code first.");
    case BadCharacter:
        return EnterCodeDialog::tr("No code has “%1” in it. Look at the code again.")
            .arg(toQString(fault.character).toUpper()); // As the field shows it.
    case Newer: return EnterCodeDialog::tr("This code needs a newer version of Guesswork.");
    case Mistyped: break;
    }
    return EnterCodeDialog::tr("That is not quite right. Check each character, and their order.");
}

} // namespace

ShowCodeDialog::ShowCodeDialog(const std::optional<std::string>& code, QWidget* parent)
    : Dialog(tr("Game code"), QDialogButtonBox::Close, parent) {
    if (!code) {
        contents()->addWidget(paragraph(
            tr("This word has no code, since it has letters from outside its language’s alphabet."), this));
        return;
    }
    auto* label = new Label("code", 4.6, QFont::Bold, this);
    label->say({toQString(*code)});
    label->setFixedSize((QSizeF(44, 12) * em(this)).toSize());
    contents()->addWidget(label);
    contents()->addWidget(paragraph(
        tr("To play the same game on another computer, open the menu there and choose “Enter a game code”."),
        this));
    auto* copy = buttons()->addButton(tr("Copy"), QDialogButtonBox::ActionRole);
    connect(copy, &QPushButton::clicked, this,
            [label] { QGuiApplication::clipboard()->setText(label->text()); });
    copy->setAutoDefault(false);
    buttons()->button(QDialogButtonBox::Close)->setDefault(true);
    buttons()->button(QDialogButtonBox::Close)->setFocus();
}

EnterCodeDialog::EnterCodeDialog(QWidget* parent)
    : Dialog(tr("Enter a game code"), QDialogButtonBox::Cancel, parent), field_(new QLineEdit(this)),
      note_(paragraph({}, this)) {
    constexpr int longestEntry = 1000;
    field_->setObjectName("code");
    field_->setAccessibleName(tr("Game code"));
    field_->setMaxLength(longestEntry);
    field_->setAlignment(Qt::AlignCenter);
    QFont large = sizedFont(font(), em(this) * 2, QFont::DemiBold);
    large.setCapitalization(QFont::AllUppercase);
    field_->setFont(large);
    note_->setObjectName("note");
    note_->setMinimumHeight(qRound(em(this) * 2.6));
    contents()->addStrut(qRound(em(this) * 28));
    contents()->addWidget(field_);
    contents()->addWidget(note_);
    buttons()->addButton(tr("Play"), QDialogButtonBox::AcceptRole)->setDefault(true);
    const auto explain = [this] {
        showNote(*note_, {tr("Everyone with the same code gets the same secret."), Tone::Soft});
    };
    connect(field_, &QLineEdit::textEdited, this, explain);
    explain();
    field_->setFocus();
}

void EnterCodeDialog::accept() {
    const auto challenge = readGameCode(field_->text().toStdString());
    if (!challenge) {
        showNote(*note_, {refusal(challenge.error()), Tone::Bad});
        field_->setFocus();
        return;
    }
    Dialog::accept();
    Q_EMIT entered(*challenge);
}

} // namespace guesswork::ui
