#pragma once

#include "core/hangman/view.h"
#include "ui/widgets/clue_picture.h"

#include <QWidget>

namespace guesswork::ui {

/// The picture of a clue. It is hidden while the clue has none, or is not on show.
class PictureView : public QWidget {
    Q_OBJECT
public:
    explicit PictureView(QWidget* parent);

    /// Returns the part of the clue that is left to read.
    QString showClue(const hangman::View& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void loadPicture();

    std::string clue_;
    Image image_;
    CluePicture picture_;
};

} // namespace guesswork::ui
