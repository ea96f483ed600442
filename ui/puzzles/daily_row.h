#pragma once

#include "core/play/page_view.h"
#include "ui/widgets/pressable.h"

namespace guesswork::ui {

class Canvas;

/// One game of a day: an invitation to play it or go on with it, or the stars that it earned.
class DailyRow : public Pressable {
    Q_OBJECT
public:
    DailyRow(BoardId board, QWidget* parent);

    void showDay(Day day, const OverviewView& view);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPicture(Canvas& canvas, const QRectF& square) const;

    BoardId board_;
    std::optional<int> stars_;
    QString tries_;
    QString action_;
    bool isNext_ = false;
};

} // namespace guesswork::ui
