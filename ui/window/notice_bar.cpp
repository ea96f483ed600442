#include "ui/window/notice_bar.h"

#include "ui/widgets/button.h"
#include "ui/widgets/screen_reader.h"

namespace guesswork::ui {

NoticeBar::NoticeBar(QWidget* parent)
    : Panel(parent), text_(new Label("notice", 1, QFont::Medium, this)),
      dismiss_(new Button("dismiss", Button::Look::Plain, this)) {
    text_->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(dismiss_, &Button::clicked, this, [this] {
        notices_.removeFirst();
        showFirst();
    });
    hide();
}

void NoticeBar::add(const Message& notice, const QString& details) {
    notices_.append({notice, details});
    if (notices_.size() == 1) {
        showFirst();
    }
}

bool NoticeBar::withdraw(const QString& notice) {
    if (notices_.removeIf([&notice](const auto& each) { return each.first.text == notice; }) == 0) {
        return false;
    }
    showFirst();
    return true;
}

void NoticeBar::showFirst() {
    setVisible(!notices_.isEmpty());
    if (!notices_.isEmpty()) {
        const auto& [notice, details] = notices_.front();
        text_->say({details.isEmpty() ? notice.text : notice.text + u'\n' + details});
        dismiss_->setCaption(tr("Got it"));
        arrange();
        update();
        announce(*this, notice.text);
    }
    Q_EMIT shownOrHidden();
}

void NoticeBar::arrange() {
    const qreal unit = em(this);
    QRectF area = QRectF(rect()).adjusted(unit * 1.3, 0, -unit * 1.3, 0);
    place(dismiss_, centred(takeRight(area, dismiss_->sizeHint().width(), unit), dismiss_->sizeHint()));
    place(text_, area);
}

void NoticeBar::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    const bool isGood = !notices_.isEmpty() && notices_.front().first.tone == Tone::Good;
    canvas.fillRect(rect(), isGood ? canvas.theme.goodTint : canvas.theme.badTint);
}

} // namespace guesswork::ui
