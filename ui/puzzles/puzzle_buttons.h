#pragma once

#include "core/play/board_id.h"
#include "ui/widgets/pressable.h"

namespace guesswork::ui {

class Canvas;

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
