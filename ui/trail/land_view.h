#pragma once

#include "core/play/progress.h"
#include "ui/trail/lands/land_painter.h"
#include "ui/widgets/panel.h"

#include <QTransform>

namespace guesswork::ui {

class Button;
class Signpost;
class TrailStop;
class Walker;

/// One land of the trail, with its signpost, its stops and Pip.
class LandView : public Panel {
    Q_OBJECT
public:
    explicit LandView(QWidget* parent);

    /// A land that is `isBare` is only a background.
    void showLand(int chapter, const Progress& progress, bool chestIsOpened, bool isBare);
    /// Pip comes to the next stop from that puzzle, or from the land before.
    void walkFrom(int number);
    /// Gets a land ready that may be asked for soon. Those on either side always are.
    void expect(int chapter);
    /// The most of `room` that the drawing can fill.
    static QRectF fittedInto(const QRectF& room);

Q_SIGNALS:
    void stopChosen(int number);
    void signpostChosen();
    void certificateWanted();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QTransform fromStage() const;
    [[nodiscard]] LandOrder orderFor(int chapter) const;
    void orderPictures();
    /// On the stage. It ends where Pip stands.
    [[nodiscard]] QPolygonF pipsWay() const;

    int chapter_ = 0;
    int expected_ = 0;
    int pipAt_ = 0;    ///< The number of a puzzle.
    int cameFrom_ = 0; ///< Likewise.
    QImage shown_;     ///< It stays until the next picture is drawn.
    LandPainter* painter_;
    Signpost* signpost_;
    QList<TrailStop*> stops_;
    Button* certificate_ = nullptr;
    Walker* walker_ = nullptr;
};

/// The puzzle at which Pip stands: the next, or at the end the last.
int pipsPuzzle(const Progress& progress);

/// Rounds the corners of a picture that fills `rect`, with the colour of the page. A clip would be slow.
void roundCorners(QPainter& painter, const QRectF& rect, qreal radius, const QColor& page);

} // namespace guesswork::ui
