#pragma once

#include "core/play/progress.h"
#include "ui/widgets/pressable.h"

namespace guesswork::ui {

class Sketch;

/// A puzzle on the trail: a stone with its number or, at the end of a land, the chest.
class TrailStop : public Pressable {
    Q_OBJECT
public:
    /// `step` is its place in the land, from 0.
    TrailStop(int step, QWidget* parent);

    /// A chest that is won stays shut, and shines, until `isOpened`.
    void showStop(int chapter, const Progress& progress, bool isOpened);
    /// What it takes up on the stage, about its point of the road.
    [[nodiscard]] QRectF extent() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool isChest() const;
    void paintStone(const Sketch& on) const;
    void paintChest(const Sketch& on) const;

    int step_;
    int stars_ = 0;
    bool isNext_ = false;
    bool isOpened_ = false;
};

/// Has the name of the chapter, and leads to its opening questions.
class Signpost : public Pressable {
    Q_OBJECT
public:
    explicit Signpost(QWidget* parent);

    void showChapter(int chapter);
    /// What it takes up on the stage, about its foot.
    static constexpr QRectF extent{-124, -130, 248, 134};

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString name_;
};

} // namespace guesswork::ui
