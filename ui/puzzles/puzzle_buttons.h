#pragma once

#include "core/play/board_id.h"
#include "ui/widgets/pressable.h"

namespace guesswork::ui {

class Canvas;

/// One game of the day: an invitation to play it, or the stars that it earned.
class DailyCard : public Pressable {
    Q_OBJECT
public:
    DailyCard(BoardId board, QWidget* parent);

    [[nodiscard]] BoardId board() const { return board_; }
    void showStars(std::optional<int> stars);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintPicture(Canvas& canvas, const QRectF& area) const;

    BoardId board_;
    std::optional<int> stars_;
};

/// One puzzle of the course, on the path through its chapter.
class CourseStop : public Pressable {
    Q_OBJECT
public:
    CourseStop(int number, QWidget* parent);

    void showStars(int stars, bool isNext, const QString& chapter);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int number_;
    int stars_ = 0;
    bool isNext_ = false;
};

} // namespace guesswork::ui
