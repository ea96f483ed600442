#include "ui/puzzles/opening_stage.h"

#include "ui/memo/parts/memo_text.h"
#include "ui/painting/canvas.h"
#include "ui/puzzles/opening_art.h"
#include "ui/widgets/screen_reader.h"

#include <QMouseEvent>
#include <QVariantAnimation>

namespace guesswork::ui {

OpeningStage::OpeningStage(QWidget* parent) : QWidget(parent), animation_(new QVariantAnimation(this)) {
    constexpr int milliseconds = 900;
    setObjectName("stage");
    setRole(*this, QAccessible::Graphic);
    setMouseTracking(true);
    animation_->setKeyValues({{0, 0.0}, {1, 1.0}});
    animation_->setDuration(milliseconds);
    connect(animation_, &QVariantAnimation::valueChanged, this, [this] { update(); });
}

void OpeningStage::showQuestion(const proof::opening::Question& question, std::optional<int> picked) {
    const bool isNew = question.key != question_.key || picked != picked_;
    question_ = question;
    picked_ = picked;
    setAccessibleName(inWords());
    if (isNew) {
        hover({});
        animation_->stop();
        if (displayOptionsOf(this).animated) {
            animation_->start();
        }
        update();
    }
}

QString OpeningStage::inWords() const {
    const proof::opening::Board& board = question_.board;
    QStringList lines;
    if (board.top) {
        const QString pegs = MemoText::symbolNames(*board.top, board.rules);
        lines << (board.isTrial ? tr("Let’s try: %1.") : tr("My secret: %1.")).arg(pegs);
    }
    const bool asksForMarks = question_.marks == proof::opening::MarksShown::None ||
                              question_.marks == proof::opening::MarksShown::Earned;
    for (int row = 0; row < std::ssize(board.rows); ++row) {
        lines
            << tr("Row %1: %2.").arg(row + 1).arg(MemoText::symbolNames(board.rows[row].guess, board.rules));
        if (!asksForMarks) {
            lines << MemoText::marksInWords(board.rows[row].marks, board.rules);
        }
    }
    return lines.join(u' ');
}

QRectF OpeningStage::room() const {
    return inset(rect(), em(this) * 0.7);
}

std::optional<OpeningTarget> OpeningStage::targetAt(const QPointF& point) const {
    if (picked_ != question_.rightChoice()) {
        for (const OpeningTarget& target : targetsOf(question_, room())) {
            if (target.rect.contains(point)) {
                return target;
            }
        }
    }
    return std::nullopt;
}

void OpeningStage::hover(const QRectF& target) {
    if (target != hovered_) {
        hovered_ = target;
        setCursor(target.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
        update();
    }
}

void OpeningStage::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    canvas.card(rect());
    if (!hovered_.isEmpty() && !canvas.display.presenting) {
        canvas.disc(inset(hovered_, -hovered_.width() * 0.11), canvas.theme.accentTint);
    }
    const bool isMoving = animation_->state() == QAbstractAnimation::Running;
    paintQuestion(canvas, room(), question_, picked_, isMoving ? animation_->currentValue().toReal() : 1);
}

void OpeningStage::mouseMoveEvent(QMouseEvent* event) {
    hover(targetAt(event->position()).value_or(OpeningTarget()).rect);
}

void OpeningStage::mousePressEvent(QMouseEvent* event) {
    if (const auto target = targetAt(event->position()); target && event->button() == Qt::LeftButton) {
        Q_EMIT chosen(target->choice);
    }
}

void OpeningStage::leaveEvent(QEvent* /*event*/) {
    hover({});
}

void OpeningStage::hideEvent(QHideEvent* /*event*/) {
    animation_->stop();
}

} // namespace guesswork::ui
