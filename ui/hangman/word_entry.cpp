#include "ui/hangman/word_entry.h"

#include "core/text/spelling.h"
#include "ui/hangman/letter_keys.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/strings.h"

#include <QAccessible>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace guesswork::ui {
namespace {

constexpr int longestEntry = 200;

} // namespace

WordEntry::WordEntry(QWidget* parent)
    : Panel(parent), prompt_(new Label("prompt", 1.4, QFont::DemiBold, this)), word_(new QLineEdit(this)),
      echo_(new Label("echo", 1.15, QFont::Medium, this)), clue_(new QLineEdit(this)),
      hide_(new Button("hide", Button::Look::TickBox, this)),
      classic_(new Button("useClassic", Button::Look::Primary, this)),
      insist_(new Button("insist", Button::Look::Plain, this)),
      retype_(new Button("retype", Button::Look::Primary, this)),
      handOver_(new Button("handOver", Button::Look::Primary, this)) {
    word_->setObjectName("secretWord");
    // The field is masked for good, since only then can nothing be copied or dragged out of it.
    word_->setEchoMode(QLineEdit::Password);
    clue_->setObjectName("secretClue");
    for (QLineEdit* field : {word_, clue_}) {
        field->setAlignment(Qt::AlignCenter);
        field->setMaxLength(longestEntry);
        field->installEventFilter(this);
        field->setAcceptDrops(false); // A dropped file is for the window.
    }
    hide_->setChecked(true);
    classic_->ignoreDoubleClicks();

    connect(word_, &QLineEdit::textEdited, this, &WordEntry::edited);
    connect(clue_, &QLineEdit::textEdited, this, &WordEntry::edited);
    connect(word_, &QLineEdit::textChanged, this, &WordEntry::refreshEcho);
    connect(hide_, &Button::clicked, this, [this] {
        hide_->setChecked(!hide_->isChecked());
        refreshEcho();
    });
    connect(handOver_, &Button::clicked, this, &WordEntry::handedOver);
    retype_->ignoreDoubleClicks();
    connect(insist_, &Button::clicked, this, &WordEntry::insisted);
    connect(retype_, &Button::clicked, this, [this] {
        word_->setText({});
        focusWord();
        Q_EMIT edited();
    });
    connect(classic_, &Button::clicked, this, &WordEntry::classicWanted);
}

void WordEntry::showPrompt(const QString& prompt, const QString& handOver, Offer offer) {
    // Before a room nothing can be unmasked.
    const bool presented = isPresented(this);
    hide_->setChecked(hide_->isChecked() || presented);
    hide_->setVisible(!presented);
    prompt_->say({prompt});
    word_->setAccessibleName(tr("Secret word"));
    word_->setPlaceholderText(tr("Secret word"));
    clue_->setAccessibleName(tr("A clue, if you like"));
    clue_->setPlaceholderText(tr("A clue, if you like"));
    hide_->setCaption(tr("Hide as I type"));
    classic_->setCaption(tr("Play it by Classic rules"));
    classic_->setVisible(offer == Offer::Classic);
    insist_->setCaption(tr("Use it anyway"));
    retype_->setCaption(tr("Type it again"));
    for (Button* button : {insist_, retype_}) {
        button->setVisible(offer == Offer::Insisting);
    }
    handOver_->setCaption(handOver);
    handOver_->setVisible(offer == Offer::HandOver);
    refreshEcho();
    rearrange();
}

void WordEntry::refreshEcho() {
    // The clue may hold the word, so a room must not see it, and a screen reader must not echo its keys.
    const bool masksClue = isPresented(this) || (QAccessible::isActive() && hide_->isChecked());
    clue_->setEchoMode(masksClue ? QLineEdit::Password : QLineEdit::Normal);
    const std::string word = word_->text().toStdString();
    const auto characters = text::characters(word);
    const auto spelling = text::spell(word, alphabet_);
    const auto letters =
        spelling ? text::letterCount(*spelling) : std::ranges::count_if(characters, [](const auto& each) {
            return !text::isPunctuation(each.front());
        });
    if (characters.empty() || !hide_->isChecked()) {
        echo_->say({alphabet_.writing.lowerCase ? word_->text().toLower() : word_->text().toUpper()});
    } else {
        echo_->say({tr("%n letter(s)", nullptr, static_cast<int>(letters)), Tone::Soft});
    }
}

void WordEntry::write(char32_t character) {
    QLineEdit* field = focusWidget() == clue_ ? clue_ : word_;
    if (character == LetterKey::backspace) {
        field->backspace();
    } else {
        field->insert(field == clue_ ? toQString(character).toLower() : toQString(character));
    }
}

void WordEntry::forget() {
    // Unlike clear(), setText() also empties the undo history.
    word_->setText({});
    clue_->setText({});
    hide_->setChecked(true);
    if (QClipboard* clipboard = QGuiApplication::clipboard(); clipboard->ownsSelection()) {
        clipboard->clear(QClipboard::Selection);
    }
}

void WordEntry::showTyped(const hangman::Secret& secret) {
    if (secret != typed()) {
        forget();
        word_->setText(toQString(secret.word));
        clue_->setText(toQString(secret.clue));
    }
}

void WordEntry::focusWord() {
    word_->setFocus();
}

hangman::Secret WordEntry::typed() const {
    return {word_->text().toStdString(), clue_->text().toStdString()};
}

bool WordEntry::eventFilter(QObject* watched, QEvent* event) {
    // A field claims Ctrl+Z even when it has nothing to undo. Then the key is for the window's shortcut.
    const auto* field = qobject_cast<const QLineEdit*>(watched);
    return event->type() == QEvent::ShortcutOverride &&
           static_cast<QKeyEvent*>(event)->matches(QKeySequence::Undo) && !field->isUndoAvailable();
}

void WordEntry::arrange() {
    const qreal unit = em(this);
    word_->setFont(sizedFont(font(), unit * 1.5, QFont::Normal));
    clue_->setFont(sizedFont(font(), unit * 1.1, QFont::Normal));
    QRectF area = centred(inset(rect(), unit), QSizeF(32, 17.5) * unit);
    const qreal part = area.height() / 17.5;
    place(prompt_, takeTop(area, part * 2.6, part * 0.8));
    place(word_, takeTop(area, part * 3.6));
    place(echo_, takeTop(area, part * 2.6, part * 0.4));
    place(clue_, takeTop(area, part * 2.9));
    placeInRow({hide_, nullptr, classic_, insist_, retype_, handOver_},
               takeBottom(area, std::max(unit * 2.3, part * 2.8)), unit * 0.5);
}

void WordEntry::paintEvent(QPaintEvent* /*event*/) {
    Canvas(this).card(rect());
}

} // namespace guesswork::ui
