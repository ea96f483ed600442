#pragma once

#include <QWidget>

class QVariantAnimation;

namespace guesswork::ui {

class Canvas;

/// Pip the hedgehog, who leads the way through the course and is the computer's player. Pip looks to the
/// right, and fills the largest square that fits.
class Guide : public QWidget {
    Q_OBJECT
public:
    enum class Mood { Calm, Asking, Thinking, Glad, Puzzled };

    explicit Guide(QWidget* parent);

    /// A new mood comes with one short movement, unless animation is off.
    void setMood(Mood mood);
    [[nodiscard]] Mood mood() const { return mood_; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    Mood mood_ = Mood::Calm;
    QVariantAnimation* movement_;
};

struct GuidePose {
    Guide::Mood mood = Guide::Mood::Calm;
    qreal movement = 0; ///< How far the mood's movement has come. At both 0 and 1, Pip is at rest.
    qreal steps = 0;    ///< While walking, the steps taken. At a whole number, Pip stands.
    bool facesLeft = false;
};

/// Pip, in the largest square that fits `area`.
void paintGuide(Canvas& canvas, const QRectF& area, const GuidePose& pose = {});

} // namespace guesswork::ui
