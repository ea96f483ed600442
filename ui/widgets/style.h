#pragma once

#include <QProxyStyle>

namespace guesswork::ui {

/// Gives menus, dialogs and text fields the look of the boards, and lets them grow with the window's text.
class Style : public QProxyStyle {
public:
    /// Sets the style and the typeface of the whole application, and how screen readers see it.
    static void install();

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option,
                         const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;

private:
    Style();

    static bool hasFrame(const QStyleOption* option);
    /// What drops down from a combo box, or a part of that.
    static bool isChoiceList(const QWidget* widget);
    /// A table or a page, which gets its focus ring from its frame.
    static bool scrolls(const QWidget* widget);
};

} // namespace guesswork::ui
