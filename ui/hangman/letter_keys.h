#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/panel.h"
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
    void setWriting(const text::Writing& writing);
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
    QString caption_;
    State state_ = State::Open;
    bool suggested_ = false;
    bool isSmall_ = false;
};

/// The alphabet on screen, in as many rows as makes its keys largest.
class LetterKeys : public Panel {
    Q_OBJECT
public:
    explicit LetterKeys(QWidget* parent);

    /// `begun` are the keys that the letters typed so far could mean.
    void showForGuessing(const HangmanBoardView& board, const std::optional<solver::WordReasoning>& working,
                         const std::u32string& begun);
    /// With the further keys that it takes to write a word.
    void showForWriting(const text::Alphabet& alphabet);

    /// The height that suits a width, up to `most`.
    [[nodiscard]] qreal bestHeight(qreal width, qreal most) const;
    /// Follows an arrow key from the focused key, or starts at the first.
    void moveFocus(int arrowKey);

Q_SIGNALS:
    void pressed(char32_t character);

protected:
    void arrange() override;

private:
    void setKeys(const std::u32string& layout, const text::Writing& writing);
    [[nodiscard]] int bestRows(const QSizeF& room) const;
    [[nodiscard]] int columnsFor(int rows) const;

    std::u32string layout_; ///< The keys in order, with a null where a place stays empty.
    text::Writing writing_;
    QList<LetterKey*> keys_;
};

} // namespace guesswork::ui
