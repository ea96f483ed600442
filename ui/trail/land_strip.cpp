#include "ui/trail/land_strip.h"

#include "core/play/stars.h"
#include "ui/guide/guide.h"
#include "ui/painting/canvas.h"
#include "ui/painting/stamp.h"
#include "ui/trail/land_view.h"
#include "ui/trail/lands/land.h"
#include "ui/trail/trail_text.h"
#include "ui/widgets/arrow_group.h"
#include "ui/widgets/pressable.h"
#include "ui/widgets/screen_reader.h"

#include <QEvent>

namespace guesswork::ui {

class LandStrip::Thumbnail : public Pressable {
public:
    Thumbnail(int chapter, LandStrip* strip) : Pressable(strip), chapter_(chapter), strip_(*strip) {
        setObjectName(QStringLiteral("land%1").arg(chapter + 1));
        setCheckable(true);
        setRole(*this, QAccessible::RadioButton);
    }

    void showLand(bool inView, const Progress& progress) {
        const std::pair now(pipsPuzzle(progress) / proof::puzzlesPerChapter == chapter_,
                            hasWonChest(progress, chapter_));
        if (std::pair(hasPip_, isWon_) != now) {
            std::tie(hasPip_, isWon_) = now;
            update();
        }
        setChecked(inView);
        setAccessibleName(TrailText::land(chapter_));
        setAccessibleDescription(
            TrailText::stars(starsOfChapter(progress, chapter_), proof::puzzlesPerChapter * mostStars));
        setToolTip(accessibleName());
    }

    [[nodiscard]] LandOrder order() const {
        constexpr qreal tall = 215;
        QRectF view(0, 0, tall * frame().width() / frame().height(), tall);
        view.moveCenter(scenery::landOf(chapter_).landmark);
        return {chapter_, view, frame().size() * devicePixelRatio(), isDark(palette())};
    }

protected:
    void nextCheckState() override {}

    bool event(QEvent* event) override {
        if (event->type() == QEvent::Enter || event->type() == QEvent::FocusIn) {
            Q_EMIT strip_.considered(chapter_);
        }
        return Pressable::event(event);
    }

    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this);
        const Theme& theme = canvas.theme;
        const QImage picture = strip_.painter_->picture(order());
        picture.isNull() ? canvas.fillRect(frame(), theme.hollow) : canvas.drawImage(frame(), picture);
        roundCorners(canvas, frame(), canvas.em * 0.45, theme.page);
        if (hasPip_) {
            const qreal side = frame().height() * 0.8;
            stamp(canvas, {frame().right() - side, frame().bottom() - side, side, side},
                  QStringLiteral("small pip"),
                  [](Canvas& blank, const QRectF& square) { paintGuide(blank, square); });
        }
        const QRectF badge =
            squareAt(frame().bottomLeft() + QPointF(0.75, -0.7) * canvas.em, canvas.em * 1.3);
        canvas.disc(badge, isWon_ ? QColor(0xFFD43B) : QColor(Qt::white));
        canvas.glyph(badge, QString::number(chapter_ + 1), {canvas.em * 0.9, lightTheme().ink, QFont::Bold});
        if (isChecked() || hasFocus() || looksHovered()) {
            const QColor ring = hasFocus() ? theme.ink : (isChecked() ? theme.accent : theme.gold);
            canvas.box(rect(), canvas.em * 0.7, Qt::transparent, ring, canvas.em * (hasFocus() ? 0.34 : 0.2));
        }
    }

private:
    [[nodiscard]] QRect frame() const { return inset(rect(), qRound(em(this) * 0.28)).toRect(); }

    int chapter_;
    LandStrip& strip_;
    bool hasPip_ = false;
    bool isWon_ = false;
};

class LandStrip::StarCount : public QWidget {
public:
    explicit StarCount(QWidget* parent) : QWidget(parent) {
        setObjectName("starCount");
        setRole(*this, QAccessible::Graphic);
    }

    void showStars(int won) {
        if (std::exchange(won_, won) != won) {
            update();
        }
        setAccessibleName(TrailText::stars(won, proof::courseLength * mostStars));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this);
        QRectF area = rect();
        const QRectF number = takeBottom(area, canvas.em * 1.5);
        Sketch(canvas, area.center(), area.height() / 2)
            .solid(starAt({0, 0.12}, 0.95), 0xFFD43B, 0xB87800, 0.1);
        canvas.glyph(number, QString::number(won_), {canvas.em * 1.2, canvas.theme.ink, QFont::Bold});
    }

private:
    int won_ = 0;
};

LandStrip::LandStrip(QWidget* parent)
    : Panel(parent), painter_(new LandPainter(this)), stars_(new StarCount(this)) {
    setObjectName("lands");
    for (int chapter = 0; chapter < std::ssize(proof::chapters); ++chapter) {
        lands_ << new Thumbnail(chapter, this);
        connect(lands_.back(), &Pressable::clicked, this, [this, chapter] { Q_EMIT chosen(chapter); });
    }
    (new ArrowGroup(this))->setMembers({lands_.begin(), lands_.end()});
    connect(painter_, &LandPainter::drawn, this, [this](int chapter) { lands_[chapter]->update(); });
}

void LandStrip::showLands(int inView, const Progress& progress) {
    setAccessibleName(tr("The lands of the trail"));
    stars_->showStars(starsOfCourse(progress));
    for (int chapter = 0; chapter < lands_.size(); ++chapter) {
        lands_[chapter]->showLand(chapter == inView, progress);
    }
}

void LandStrip::arrange() {
    const qreal unit = em(this);
    QRectF area = centred(rect(), {unit * 54, qreal(height())});
    place(stars_, takeLeft(area, unit * 2.8, unit * 0.2));
    const qreal share = area.width() / static_cast<qreal>(lands_.size());
    for (Thumbnail* land : std::as_const(lands_)) {
        place(land, takeLeft(area, share));
    }
}

void LandStrip::paintEvent(QPaintEvent* /*event*/) {
    std::vector<LandOrder> orders(lands_.size());
    std::ranges::transform(lands_, orders.begin(), &Thumbnail::order);
    painter_->want(std::move(orders));
}

} // namespace guesswork::ui
