#pragma once

#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;

/// Tells of something that has happened, above the board and without stopping play.
class NoticeBar : public Panel {
    Q_OBJECT
public:
    static constexpr qreal usualHeight = 3.4; ///< In em.

    explicit NoticeBar(QWidget* parent);

    /// It is shown once those before it have been put away.
    void add(const Message& notice, const QString& details);
    bool withdraw(const QString& notice);

Q_SIGNALS:
    void shownOrHidden();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    void showFirst();

    QList<std::pair<Message, QString>> notices_;
    Label* text_;
    Button* dismiss_;
};

} // namespace guesswork::ui
