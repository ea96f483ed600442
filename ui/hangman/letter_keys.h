#pragma once

#include "core/play/board_view.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class LetterKey;

/// The alphabet on screen, in as many rows as makes its keys largest.
class LetterKeys : public Panel {
    Q_OBJECT
public:
    explicit LetterKeys(QWidget* parent);

    void showForGuessing(const HangmanBoardView& board, const std::optional<solver::WordReasoning>& working);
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
    void setKeys(const std::u32string& layout);
    [[nodiscard]] int bestRows(const QSizeF& room) const;
    [[nodiscard]] int columnsFor(int rows) const;

    std::u32string layout_; ///< The keys in order, with a null where a place stays empty.
    QList<LetterKey*> keys_;
};

} // namespace guesswork::ui
