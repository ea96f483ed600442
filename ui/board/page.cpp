#include "ui/board/page.h"

#include "ui/widgets/button.h"
#include "ui/widgets/screen_reader.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QMenu>

namespace guesswork::ui {

Page::Page(QWidget* parent)
    : Panel(parent), nextStep_(new Label("nextStep", 1.15, QFont::Medium, this)),
      gameMenu_(new Button("game", Button::Look::Plain, this)),
      windowMenu_(new Button("menu", Button::Look::Plain, this)),
      leave_(new Button("stopPresenting", Button::Look::Plain, this)) {
    addToRow(Slot::Board, gameMenu_);
    gameMenu_->setMenu([this](QMenu& menu) { fillPresentedMenu(menu); });
    windowMenu_->setSign(Icon::Menu);
    windowMenu_->setMenu([this](QMenu& menu) { Q_EMIT windowMenuOpening(menu); });
    leave_->setSign(Icon::Shrink);
    connect(leave_, &Button::clicked, this, &Page::presentingEnded);
    setFocusPolicy(Qt::StrongFocus);
    setAttribute(Qt::WA_InputMethodEnabled);
}

void Page::refresh() {
    const bool presented = isPresented(this);
    gameMenu_->setCaption(presentedTitle());
    gameMenu_->setVisible(presented && !presentedTitle().isEmpty());
    windowMenu_->setCaption(tr("Menu"));
    windowMenu_->setVisible(presented);
    leave_->setCaption(tr("Stop presenting"));
    leave_->setToolTip(leave_->accessibleName());
    leave_->setVisible(presented);
    step_ = refreshContents();
    nextStep_->say({whoseTurn().isEmpty() ? step_.text : step_.text + u' ' + whoseTurn(), step_.tone});
    announceSoon();
    rearrange();
}

void Page::announceSoon() {
    if (!QAccessible::isActive()) {
        announcedStep_.reset();
    } else if (isVisible() && !newsIsDue_) {
        newsIsDue_ = true;
        QMetaObject::invokeMethod(this, &Page::announceNews, Qt::QueuedConnection);
    }
}

void Page::announceNews() {
    newsIsDue_ = false;
    if (!isVisible()) {
        return;
    }
    const bool afresh = !announcedStep_;
    const bool refused = attempted_ && step_.tone == Tone::Bad;
    QStringList news = collectNews(announcedStep_ != step_.text || refused ? step_.text : QString(), afresh);
    if (announcedTurn_ != whoseTurn() || afresh) {
        news << whoseTurn();
    }
    attempted_ = false;
    announcedStep_ = step_.text;
    announcedTurn_ = whoseTurn();
    news.removeAll(QString());
    for (QString& sentence : news) {
        if (sentence.back().isLetterOrNumber()) { // A full stop makes the voice pause.
            sentence += u'.';
        }
    }
    announce(*this, news.join(u' '));
}

void Page::arrange() {
    const qreal unit = em(this);
    const bool presented = isPresented(this);
    const qreal side = unit * (presented ? 0.6 : 1.3);
    const qreal gap = unit * (presented ? 0.35 : 0.75);
    QRectF area = QRectF(rect()).adjusted(side, gap, -side, 0);
    QList<QWidget*> row = row_[Slot::First] + row_[Slot::Board] + row_[Slot::Mode] + row_[Slot::Choices];
    row << nullptr << row_[Slot::Tools] << windowMenu_ << leave_;
    if (std::ranges::any_of(row, [](const QWidget* each) { return each != nullptr && !each->isHidden(); })) {
        placeInRow(row, takeTop(area, unit * 2.4, gap), unit * 0.5);
    }
    QRectF foot = takeBottom(area, unit * (presented ? 2.7 : 3.2));
    for (QWidget* part : std::as_const(foot_)) {
        if (!part->isHidden()) {
            place(part, centred(takeLeft(foot, part->sizeHint().width(), unit * 0.7), part->sizeHint()));
        }
    }
    place(nextStep_, foot);
    arrangeContents(area);
}

void Page::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        refresh();
        update();
    }
    Panel::changeEvent(event);
}

void Page::showEvent(QShowEvent* /*event*/) {
    announcedStep_.reset();
    announceSoon();
}

void Page::paintEvent(QPaintEvent* /*event*/) {
    // The board has the focus nearly all the time, so only those who move it with Tab are shown that.
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        Canvas canvas(this);
        canvas.box(inset(rect(), canvas.em * 0.08), canvas.em * 0.6, Qt::transparent, canvas.theme.accent,
                   canvas.em * 0.18);
    }
}

void Page::inputMethodEvent(QInputMethodEvent* event) {
    typeComposedText(this, *event);
}

QString typedText(const QKeyEvent& event) {
    const Qt::KeyboardModifiers held = event.modifiers();
#ifdef Q_OS_MACOS // Option, which Qt calls Alt, types letters such as ç.
    const bool shortcut = held.testAnyFlags(Qt::MetaModifier | Qt::ControlModifier);
#else // Control and Alt together are how Windows reports AltGr, which types letters.
    const bool shortcut = held.testFlag(Qt::MetaModifier) ||
                          held.testFlag(Qt::ControlModifier) != held.testFlag(Qt::AltModifier);
#endif
    const bool dead = event.key() >= Qt::Key_Dead_Grave && event.key() <= Qt::Key_Dead_Longsolidusoverlay;
    if (shortcut || dead || event.isAutoRepeat() || event.text().isEmpty() ||
        event.text().front().category() == QChar::Other_Control) {
        return {};
    }
    return event.text();
}

} // namespace guesswork::ui
