#pragma once

#include "core/hangman/view.h"

#include <QWidget>

namespace guesswork::ui {

/// The secret word, a tile to a letter, as large as it will go.
class WordTiles : public QWidget {
    Q_OBJECT
public:
    explicit WordTiles(QWidget* parent);

    void showView(const hangman::View& view);
    /// Where each tile stands. A phrase breaks between its words where it can.
    [[nodiscard]] std::vector<QRectF> tileRects() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    hangman::View view_;
};

} // namespace guesswork::ui
