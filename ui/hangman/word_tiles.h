#pragma once

#include "core/hangman/view.h"

#include <QWidget>

namespace guesswork::ui {

/// Shows the secret word, one tile per letter, as large as fits.
class WordTiles : public QWidget {
    Q_OBJECT
public:
    explicit WordTiles(QWidget* parent);

    void showView(const hangman::View& view);
    [[nodiscard]] std::size_t tileCount() const { return view_.tiles.size(); }
    /// Phrases wrap between words where possible.
    [[nodiscard]] std::vector<QRectF> tileRects() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    hangman::View view_;
};

} // namespace guesswork::ui
