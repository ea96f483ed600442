#pragma once

#include "ui/widgets/pressable.h"

namespace guesswork::ui {

class Canvas;

/// One key of the Hangman board. Once played it stays where it is, as a record.
class LetterKey : public Pressable {
    Q_OBJECT
public:
    enum class State { Open, Hit, Miss, Idle /* never played, and the game is over */ };

    static constexpr char32_t backspace = U'\b';

    LetterKey(char32_t character, QWidget* parent);

    [[nodiscard]] char32_t character() const { return character_; }
    /// `note` goes under the letter, and a suggested key stands out.
    void setState(State state, const QString& note = {}, bool suggested = false);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString name() const;
    /// Returns the colour for what is written on it.
    QColor paintBody(Canvas& canvas, const QRectF& face, qreal depth) const;
    void paintCaption(Canvas& canvas, const QRectF& face, const QColor& ink) const;
    void paintLetter(Canvas& canvas, const QRectF& face, const QColor& ink) const;

    char32_t character_;
    State state_ = State::Open;
    bool suggested_ = false;
    bool smallLetter_ = false; ///< To leave room for a note.
};

} // namespace guesswork::ui
