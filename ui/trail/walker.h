#pragma once

#include "ui/guide/guide.h"

#include <QPainterPath>

namespace guesswork::ui {

class Label;

/// Pip on the trail, with a speech bubble. It lies over the whole land, and lets clicks through.
class Walker : public QWidget {
    Q_OBJECT
public:
    explicit Walker(QWidget* parent);

    /// Pip's feet come to rest at the end of `way`. `side` is Pip's size, and the bubble keeps off
    /// `controls`.
    void arrange(const QPolygonF& way, qreal side, const QList<QRectF>& controls);
    void say(const QString& remark, Guide::Mood mood);
    /// Along the whole way, unless animation is off.
    void walk();
    [[nodiscard]] QRectF body() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    [[nodiscard]] bool isWalking() const;
    /// How much of the way lies behind.
    [[nodiscard]] qreal walked() const;
    [[nodiscard]] QRectF bodyAt(qreal share) const;
    void placeBubble(const QList<QRectF>& controls);

    QPainterPath way_;
    qreal side_ = 0;
    Guide::Mood mood_ = Guide::Mood::Calm;
    QRectF bubble_;
    QRectF painted_;
    Label* remark_;
    QVariantAnimation* walk_;
};

} // namespace guesswork::ui
