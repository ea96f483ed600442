#include "ui/classroom/teacher_window.h"

#include "ui/classroom/screens.h"
#include "ui/hangman/hangman_text.h"
#include "ui/memo/parts/coach_text.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/pegs/sentence.h"
#include "ui/pegs/symbol_art.h"
#include "ui/widgets/button.h"
#include "ui/widgets/focus_order.h"
#include "ui/widgets/label.h"
#include "ui/widgets/scrolling_label.h"
#include "ui/widgets/strings.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScreen>

namespace guesswork::ui {
namespace {

constexpr QSizeF sizeInEm(34, 25);
constexpr qreal usualText = 17;

} // namespace

TeacherWindow::TeacherWindow(QWidget& board)
    : board_(board), warning_(new Label("warning", 1.25, QFont::DemiBold, this)),
      secretTitle_(new Label("secretTitle", 1, QFont::Medium, this)),
      secret_(new Label("secret", 2.6, QFont::Bold, this)), detail_(new ScrollingLabel("detail", 1.05, this)),
      next_(new Label("nextWord", 1.1, QFont::Medium, this)),
      hint_(new Label("bestHint", 1.05, QFont::Normal, this)),
      cover_(new Button("cover", Button::Look::Plain, this)),
      takeBack_(new Button("takeBack", Button::Look::Plain, this)),
      skip_(new Button("skip", Button::Look::Plain, this)),
      reveal_(new Button("reveal", Button::Look::Plain, this)) {
    setObjectName("teacher");
    setAttribute(Qt::WA_QuitOnClose, false);
    setFocusPolicy(Qt::ClickFocus); // A stray Enter must not land on "Show anyway".
    setMinimumSize((sizeInEm * usualText * 0.8).toSize());
    resize((sizeInEm * usualText).toSize());
    connect(cover_, &Button::clicked, this, [this] {
        uncovered_ = !uncovered_;
        refresh();
    });
    cover_->ignoreDoubleClicks();
    skip_->ignoreDoubleClicks();
    connect(takeBack_, &Button::clicked, this, [this] { Q_EMIT commanded(command::TakeBack()); });
    connect(skip_, &Button::clicked, this, [this] { Q_EMIT commanded(command::NewGame()); });
    connect(reveal_, &Button::clicked, this, [this] { Q_EMIT commanded(command::GiveUp()); });
    board.installEventFilter(this);
    const auto watch = [this](const QScreen* screen) {
        connect(screen, &QScreen::geometryChanged, this, &TeacherWindow::refresh);
    };
    std::ranges::for_each(QGuiApplication::screens(), watch);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, watch);
    connect(qGuiApp, &QGuiApplication::primaryScreenChanged, this, &TeacherWindow::refresh);
}

TeacherWindow::Place TeacherWindow::placeNow() const {
    if (!areApart(screen(), board_.screen()) ||
        (knowsWindowPlaces() && frameGeometry().intersects(board_.screen()->geometry()))) {
        return Place::WithBoard;
    }
    const bool isCertain = knowsWindowPlaces() && hasArrived_;
    return isCertain && screen() == QGuiApplication::primaryScreen() ? Place::OwnScreen : Place::SecondScreen;
}

void TeacherWindow::open() {
    if (isHidden() || placeNow() == Place::WithBoard) {
        QScreen* apart = screenApartFrom(board_.screen());
        setScreen(apart != nullptr ? apart : board_.screen());
        move(screen()->availableGeometry().center() - rect().center());
        hasArrived_ = hasArrived_ && !isHidden();
        place_ = Place::WithBoard;
        uncovered_ = false;
    }
    setPalette(board_.palette());
    refresh(); // Before it is shown, so that it is covered in time, and after, to report the secret.
    showNormal();
    refresh();
    raise();
    activateWindow();
    setFocus();
}

void TeacherWindow::showView(const TeacherView& view, bool hasHint, const std::optional<SolverAnswer>& hint) {
    if (place_ == Place::WithBoard && view.secret != view_.secret) {
        uncovered_ = false; // Each secret gets its own warning.
    }
    view_ = view;
    hasHint_ = hasHint;
    hintAnswer_ = hint;
    refresh();
}

QString TeacherWindow::secretText() const {
    const auto* challenge = std::get_if<Challenge>(&view_.secret);
    if (const auto* code = std::get_if<MemoChallenge>(challenge)) {
        return lettersOf(code->secret, code->rules);
    }
    return challenge != nullptr
               ? toQString(text::withoutLetterBreaks(std::get<WordChallenge>(*challenge).word))
               : QString();
}

/// The clue, the colours by name, or why there is no secret to show.
QString TeacherWindow::detailText() const {
    if (const auto* reason = std::get_if<TeacherView::NoSecret>(&view_.secret)) {
        const std::array reasons{tr("It has not been entered yet."), tr("Only the player knows it."),
                                 tr("A slippery word is not fixed until the end.")};
        return reasons.at(static_cast<int>(*reason));
    }
    const auto* code = std::get_if<MemoChallenge>(&std::get<Challenge>(view_.secret));
    return code != nullptr && code->rules.board == memo::Board::Colours
               ? MemoText::symbolNames(code->secret, code->rules)
               : toQString(view_.clue);
}

QString TeacherWindow::hintText() const {
    const SolverAnswer* answer = hintAnswer_ ? &*hintAnswer_ : nullptr;
    if (const auto* rows = std::get_if<proof::Reasoning>(answer)) {
        const memo::Rules& rules = std::get<MemoChallenge>(std::get<Challenge>(view_.secret)).rules;
        return withLetters(CoachText::wholeHint(*rows, rules), rules);
    }
    if (const auto* letters = std::get_if<solver::WordReasoning>(answer);
        letters != nullptr && letters->advice) {
        return HangmanText::hint(*letters->advice, {});
    }
    return hasHint_ ? tr("Thinking…") : QString();
}

void TeacherWindow::refresh() {
    if (const Place now = placeNow(); now != std::exchange(place_, now)) {
        uncovered_ = now == Place::OwnScreen;
    }
    const QString unsure = tr("This may be the projector’s screen. The class may see the secret.");
    const std::array warnings{
        knowsWindowPlaces()
            ? tr("This window is on the same screen as the board. The class may see the secret.")
            : unsure,
        unsure, tr("The secret is hidden.")};
    warning_->say(
        {warnings.at(static_cast<int>(place_)), place_ == Place::OwnScreen ? Tone::Soft : Tone::Bad});
    warning_->setVisible(!uncovered_);
    // A covered window holds nothing, so that a screen reader cannot speak it either.
    secretTitle_->say({tr("Secret"), Tone::Soft});
    secret_->say({uncovered_ ? secretText() : QString()});
    detail_->say({uncovered_ ? detailText() : QString(), Tone::Soft});
    next_->say({uncovered_ && !view_.nextWord.empty() ? tr("Next word: %1").arg(toQString(view_.nextWord))
                                                      : QString()});
    hint_->say({uncovered_ ? hintText() : QString()});
    for (QWidget* label : QList<QWidget*>{secretTitle_, secret_, detail_, next_, hint_}) {
        label->setVisible(uncovered_);
    }
    setWindowTitle(tr("Teacher’s window"));
    const QString show = place_ == Place::OwnScreen ? tr("Show") : tr("Show anyway");
    cover_->setCaption(uncovered_ ? tr("Hide") : show);
    takeBack_->setCaption(tr("Take back a move"));
    takeBack_->setEnabled(view_.canTakeBack);
    //: Leaves this secret and goes on to the next
    skip_->setCaption(tr("Skip"));
    reveal_->setCaption(tr("Reveal"));
    reveal_->setEnabled(view_.canReveal);
    arrange();
    if (uncovered_ && isVisible() && std::holds_alternative<Challenge>(view_.secret)) {
        Q_EMIT secretShown();
    }
}

void TeacherWindow::arrange() {
    const int textSize = qRound(std::min(width() / sizeInEm.width(), height() / sizeInEm.height()));
    if (font().pixelSize() != textSize) {
        setFont(sizedFont(font(), textSize, QFont::Normal));
    }
    const qreal unit = em(this);
    QRectF area = inset(rect(), unit);
    placeInRow({takeBack_, nullptr, skip_, reveal_}, takeBottom(area, unit * 2.6, unit * 0.8), unit * 0.5);
    card_ = area;
    area = inset(area, unit * 0.8);
    if (uncovered_) {
        const QRectF top = takeTop(area, unit * 2.2);
        placeInRow({secretTitle_, nullptr, cover_}, top, unit);
        place(hint_, takeBottom(area, unit * 5.6));
        place(next_, takeBottom(area, unit * 2.4));
        place(detail_, takeBottom(area, unit * 2.8));
        place(secret_, area);
    } else {
        area = centred(area, {area.width() * 0.85, unit * 9});
        place(cover_, centred(takeBottom(area, unit * 2.6), cover_->sizeHint()));
        place(warning_, area);
    }
    update();
}

bool TeacherWindow::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Move || type == QEvent::ScreenChangeInternal || type == QEvent::LanguageChange) {
        refresh();
    } else if (type == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        close();
    }
    return Panel::event(event);
}

bool TeacherWindow::eventFilter(QObject* /*watched*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Move || type == QEvent::ScreenChangeInternal) {
        refresh();
    } else if (type == QEvent::PaletteChange) {
        setPalette(board_.palette());
    }
    return false;
}

void TeacherWindow::paintEvent(QPaintEvent* /*event*/) {
    Canvas(this).card(card_);
    if (!std::exchange(hasArrived_, true)) {
        QMetaObject::invokeMethod(this, &TeacherWindow::refresh, Qt::QueuedConnection);
    }
}

bool TeacherWindow::focusNextPrevChild(bool next) {
    return focusInReadingOrder(*this, next);
}

} // namespace guesswork::ui
