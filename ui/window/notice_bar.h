#pragma once

#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;
class Label;

/// Tells of something that went wrong, above the board and without stopping play.
class NoticeBar : public Panel {
    Q_OBJECT
public:
    static constexpr qreal usualHeight = 3.4; ///< In em.

    explicit NoticeBar(QWidget* parent);

    /// It is shown once those before it have been put away.
    void add(const QString& notice, const QString& details);
    void withdraw(const QString& notice);

Q_SIGNALS:
    void shownOrHidden();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showFirst();

    QList<std::pair<QString, QString>> notices_;
    Label* text_;
    Button* dismiss_;
};

} // namespace guesswork::ui
