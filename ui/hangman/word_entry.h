#pragma once

#include "core/hangman/secret.h"
#include "ui/widgets/panel.h"

class QLineEdit;

namespace guesswork::ui {

class Button;
class Label;

/// The setter's side of the board: a masked field for the word, and one for a clue.
class WordEntry : public Panel {
    Q_OBJECT
public:
    /// The way on that the buttons offer.
    enum class Offer { HandOver, Classic, Insisting };

    explicit WordEntry(QWidget* parent);

    void showPrompt(const QString& prompt, const QString& handOver, Offer offer);
    void setAlphabet(const text::Alphabet& alphabet) { alphabet_ = alphabet; }
    /// From a key on screen, into the field that was used last.
    void write(char32_t character);
    /// Leaves no trace of the word: not in a field, its undo history or the system's selection.
    void forget();
    /// Changes the fields only if they hold something else, and then masks the word.
    void showTyped(const hangman::Secret& secret);
    void focusWord();

    [[nodiscard]] hangman::Secret typed() const;

Q_SIGNALS:
    void edited();
    void handedOver();
    void classicWanted();
    void insisted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void refreshEcho();

    text::Alphabet alphabet_;
    Label* prompt_;
    QLineEdit* word_;
    Label* echo_;
    QLineEdit* clue_;
    Button* hide_;
    Button* classic_;
    Button* insist_;
    Button* retype_;
    Button* handOver_;
};

} // namespace guesswork::ui
