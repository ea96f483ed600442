#include "ui/trail/land_view.h"

#include "ui/scenery/sky_art.h"
#include "ui/trail/lands/land.h"
#include "ui/trail/trail_buttons.h"
#include "ui/trail/trail_text.h"
#include "ui/trail/walker.h"
#include "ui/widgets/button.h"
#include "ui/widgets/focus_order.h"

#include <QMouseEvent>

#include <algorithm>

namespace guesswork::ui {

int pipsPuzzle(const Progress& progress) {
    return progress.nextPuzzle().value_or(proof::courseLength - 1);
}

void roundCorners(QPainter& painter, const QRectF& rect, qreal radius, const QColor& page) {
    const QList corners{rect.topRight(), rect.bottomRight(), rect.bottomLeft(), rect.topLeft()};
    for (int corner = 0; corner < corners.size(); ++corner) {
        QPainterPath wedge({0, 0});
        wedge.arcTo(QRectF(-2, 0, 2, 2), 0, 90);
        const Sketch whole(painter, corners[corner], radius);
        Sketch(whole, {}, 1, 90 * corner).fill(wedge, page);
    }
}

LandView::LandView(QWidget* parent)
    : Panel(parent), painter_(new LandPainter(this)), signpost_(new Signpost(this)) {
    setObjectName("land");
    setAttribute(Qt::WA_OpaquePaintEvent);
    keepOwnFocusOrder(*this); // That of the road.
    connect(signpost_, &Pressable::clicked, this, &LandView::signpostChosen);
    for (int step = 0; step < proof::puzzlesPerChapter; ++step) {
        stops_ << new TrailStop(step, this);
        connect(stops_.back(), &Pressable::clicked, this,
                [this, step] { Q_EMIT stopChosen(chapter_ * proof::puzzlesPerChapter + step); });
    }
    certificate_ = new Button("certificate", Button::Look::Primary, this);
    connect(certificate_, &Button::clicked, this, &LandView::certificateWanted);
    walker_ = new Walker(this);
    connect(painter_, &LandPainter::drawn, this, [this](int chapter) {
        if (chapter == chapter_) {
            update();
        }
    });
}

void LandView::showLand(int chapter, const Progress& progress, bool chestIsOpened, bool isBare) {
    const bool isFinished = !progress.nextPuzzle();
    if (std::exchange(chapter_, chapter) != chapter) {
        expected_ = chapter;
        update();
    }
    if (std::exchange(pipAt_, pipsPuzzle(progress)) != pipsPuzzle(progress)) {
        cameFrom_ = pipAt_ - 1;
    }
    setAccessibleName(TrailText::land(chapter));
    signpost_->showChapter(chapter);
    signpost_->setVisible(!isBare);
    for (TrailStop* stop : std::as_const(stops_)) {
        stop->showStop(chapter, progress, chestIsOpened);
        stop->setVisible(!isBare);
    }
    certificate_->setCaption(tr("My certificate…"));
    certificate_->setVisible(!isBare && isFinished);
    walker_->say(TrailText::remark(progress), isFinished ? Guide::Mood::Glad : Guide::Mood::Asking);
    walker_->setVisible(!isBare && pipAt_ / proof::puzzlesPerChapter == chapter);
    rearrange();
}

void LandView::walkFrom(int number) {
    cameFrom_ = number;
    arrange();
    walker_->walk();
}

void LandView::expect(int chapter) {
    expected_ = chapter;
    orderPictures();
}

QRectF LandView::fittedInto(const QRectF& room) {
    using scenery::stage;
    using scenery::world;
    const qreal scale = std::min(room.width() / stage.width(), room.height() / stage.height());
    return centred(room, (world.size() - QSizeF(10, 10)) * scale);
}

QTransform LandView::fromStage() const {
    using scenery::stage;
    const qreal scale = std::min(width() / stage.width(), height() / stage.height());
    return {scale, 0, 0, scale, (width() - stage.width() * scale) / 2, height() - stage.height() * scale};
}

LandOrder LandView::orderFor(int chapter) const {
    return {chapter, fromStage().inverted().mapRect(QRectF(rect())), size() * devicePixelRatio(),
            isDark(palette())};
}

void LandView::orderPictures() {
    std::vector<LandOrder> orders;
    for (const int chapter : {chapter_, expected_, chapter_ + 1, chapter_ - 1}) {
        if (chapter >= 0 && chapter < std::ssize(proof::chapters)) {
            orders.push_back(orderFor(chapter));
        }
    }
    painter_->want(std::move(orders));
}

QPolygonF LandView::pipsWay() const {
    constexpr QPointF onTopOfStone(0, -24);
    constexpr qreal beforeChest = 112;
    const scenery::Land& land = scenery::landOf(chapter_);
    const int first = chapter_ * proof::puzzlesPerChapter;
    const int step = pipAt_ - first;
    const int from =
        cameFrom_ >= first && cameFrom_ < pipAt_ ? land.stops.at(cameFrom_ - first) : land.stops.front() - 1;
    QPolygonF way =
        curveThrough(land.road.mid(from, land.stops.at(step) - from + 1)).toSubpathPolygons().front();
    way.translate(onTopOfStone);
    if (pipAt_ == chestPuzzleOf(chapter_)) {
        const QPointF chest = land.stop(step);
        const qreal side = land.stop(step - 1).x() < chest.x() ? -1 : 1;
        while (way.size() > 1 && (way.last().x() - chest.x()) * side < beforeChest + 10) {
            way.removeLast();
        }
        way << chest + QPointF(side * beforeChest, 26);
    }
    return way;
}

void LandView::arrange() {
    const scenery::Land& land = scenery::landOf(chapter_);
    const QTransform toView = fromStage();
    // Rounded by size, so that the stops of every land share their cached pictures.
    const auto put = [&toView](QWidget* widget, const QRectF& onStage) {
        const QRectF inView = toView.mapRect(onStage);
        widget->setGeometry(qFloor(inView.x()), qFloor(inView.y()), qFloor(inView.width()),
                            qFloor(inView.height()));
    };
    put(signpost_, Signpost::extent.translated(land.signpost));
    place(certificate_, {QPointF(0.6, 0.6) * em(this), certificate_->sizeHint()});
    QList<QRectF> controls{signpost_->geometry(), certificate_->geometry()};
    for (int step = 0; step < stops_.size(); ++step) {
        put(stops_[step], stops_[step]->extent().translated(land.stop(step)));
        controls << stops_[step]->geometry();
    }
    walker_->setGeometry(rect());
    if (!walker_->isHidden()) {
        constexpr qreal pipsSize = 124;
        walker_->arrange(toView.map(pipsWay()), pipsSize * toView.m11(), controls);
    }
}

void LandView::paintEvent(QPaintEvent* /*event*/) {
    orderPictures();
    if (const QImage picture = painter_->picture(orderFor(chapter_)); !picture.isNull()) {
        shown_ = picture;
    }
    Canvas canvas(this);
    canvas.setRenderHint(QPainter::Antialiasing, false);
    if (shown_.isNull()) {
        canvas.fillRect(rect(),
                        Sketch(canvas, {}, 1, isDark(palette())).lit(scenery::landOf(chapter_).ground));
    } else {
        canvas.drawImage(rect(), shown_);
    }
    canvas.setRenderHint(QPainter::Antialiasing);
    roundCorners(canvas, rect(), canvas.em * 0.8, canvas.theme.page);
}

void LandView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && walker_->isVisible() &&
        walker_->body().contains(event->position())) {
        Q_EMIT stopChosen(pipAt_);
    }
}

} // namespace guesswork::ui
