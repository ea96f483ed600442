#include "ui/puzzles/opening_page.h"

#include "ui/guide/guide.h"
#include "ui/guide/speech_bubble.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/pegs/sentence.h"
#include "ui/pegs/symbol_art.h"
#include "ui/puzzles/opening_marks.h"
#include "ui/puzzles/opening_stage.h"
#include "ui/widgets/button.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_language.h"

#include <QKeyEvent>

namespace guesswork::ui {

/// One of the answers: a picture of a peg, a place or a heap, or else a word or a number.
class OpeningPage::ReplyButton : public Pressable {
public:
    ReplyButton(int choice, QWidget* parent) : Pressable(parent), choice_(choice) {
        setObjectName(QStringLiteral("reply%1").arg(choice + 1));
    }

    void showQuestion(const proof::opening::Question& question, bool isWrong) {
        using namespace proof::opening;
        reply_ = question.choices.at(choice_).reply;
        rules_ = question.board.rules;
        subject_ = question.about.value_or(proof::Fact()).symbol;
        isWrong_ = isWrong;
        setText(std::visit(
            Overloaded{[this](Peg peg) { return PegText::name(peg.symbol, rules_); },
                       [](Place hole) { return OpeningPage::tr("Place %1").arg(hole.place + 1); },
                       [](Number count) { return QString::number(count.number); },
                       [this](const memo::Marks& marks) { return MemoText::marksInWords(marks, rules_); },
                       [](bool yes) { return yes ? OpeningPage::tr("Yes") : OpeningPage::tr("No"); }},
            reply_));
        update();
    }

    /// The key that presses it: a peg's letter, a word's first, or else its number from the left.
    [[nodiscard]] QString key() const {
        if (const auto* peg = std::get_if<proof::opening::Peg>(&reply_)) {
            return letterOf(peg->symbol, rules_);
        }
        return isAnyOf<bool>(reply_) ? text().left(1) : QString::number(choice_ + 1);
    }

    /// In its own heights.
    [[nodiscard]] qreal shape() const {
        return isAnyOf<proof::opening::Peg, proof::opening::Number>(reply_) ? 1 : 1.35;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this);
        const Theme& theme = canvas.theme;
        const QColor edge = isWrong_ ? theme.bad : theme.line;
        canvas.box(rect(), canvas.em * 0.7, touched(isWrong_ ? theme.badTint : theme.card),
                   hasFocus() ? theme.accent : edge, canvas.em * (hasFocus() ? 0.22 : 0.12));
        const QRectF inside = inset(rect(), height() * 0.14);
        if (const auto* peg = std::get_if<proof::opening::Peg>(&reply_)) {
            drawSymbol(canvas, squareIn(inside).toRect(), peg->symbol, rules_);
        } else if (const auto* hole = std::get_if<proof::opening::Place>(&reply_)) {
            paintPlace(canvas, inset(rect(), height() * 0.08), hole->place);
        } else if (const auto* marks = std::get_if<memo::Marks>(&reply_)) {
            paintLargeHeap(canvas, inside, *marks);
        } else {
            canvas.text(inside, text(), {height() * 0.42, theme.ink, QFont::Bold});
        }
    }

    /// The button under the pointer changes with the question.
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}

private:
    void paintPlace(Canvas& canvas, QRectF row, int chosen) const {
        const qreal pitch = row.width() / (rules_.pegs + 0.7);
        for (int hole = 0; hole < rules_.pegs; ++hole) {
            const QPointF centre = takeLeft(row, pitch * (hole == chosen ? 1.7 : 1)).center();
            if (hole == chosen) {
                drawSymbol(canvas, squareAt(centre, pitch * 1.6).toRect(), subject_, rules_);
            } else {
                canvas.disc(squareAt(centre, pitch * 0.7), canvas.theme.card, canvas.theme.gold, pitch * 0.1);
            }
        }
    }

    int choice_;
    proof::opening::Reply reply_;
    memo::Rules rules_;
    memo::Symbol subject_ = 0;
    bool isWrong_ = false;
};

/// How many questions there are, and which have been answered.
class OpeningPage::Dots : public QWidget {
public:
    using QWidget::QWidget;

    void showPlace(int answered, int current, int count) {
        answered_ = answered;
        current_ = current;
        count_ = count;
        setAccessibleName(OpeningPage::tr("Question %1 of %2").arg(current + 1).arg(count));
        update();
    }

    [[nodiscard]] QSize sizeHint() const override { return (QSizeF(1.4 * count_, 2) * em(this)).toSize(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        Canvas canvas(this);
        QRectF row = rect();
        const qreal pitch = row.width() / count_;
        for (int dot = 0; dot < count_; ++dot) {
            const QRectF disc = squareAt(takeLeft(row, pitch).center(), pitch * 0.8);
            if (dot < answered_) {
                canvas.disc(disc, canvas.theme.good);
                canvas.icon(inset(disc, disc.width() * 0.24), Icon::Tick, canvas.theme.card);
            } else {
                canvas.disc(disc, dot == current_ ? canvas.theme.accent : canvas.theme.line);
            }
        }
    }

private:
    int answered_ = 0;
    int current_ = 0;
    int count_ = 1;
};

OpeningPage::OpeningPage(QWidget* parent)
    : Page(parent), back_(new Button("allPuzzles", Button::Look::Plain, this)),
      title_(new Label("gameTitle", 1.25, QFont::DemiBold, this)), dots_(new Dots(this)),
      skip_(new Button("skipQuestions", Button::Look::Plain, this)), stage_(new OpeningStage(this)),
      guide_(new Guide(this)), speech_(new Sentence("speech", 1.45, this)),
      next_(new Button("nextQuestion", Button::Look::Primary, this)) {
    addToRow(Slot::First, back_);
    addToRow(Slot::Choices, title_);
    addToRow(Slot::Tools, dots_);
    addToRow(Slot::Tools, skip_);
    next_->ignoreDoubleClicks();
    sendOn(back_, &Button::clicked, command::ShowOverview());
    sendOn(skip_, &Button::clicked, command::SkipQuestions());
    sendOn(next_, &Button::clicked, command::NextQuestion());
    connect(stage_, &OpeningStage::chosen, this, &OpeningPage::answer);
}

void OpeningPage::showView(PageView view) {
    view_ = std::get<OpeningView>(view);
    questions_ = proof::opening::questionsBefore(view_.puzzle);
    refresh();
}

void OpeningPage::answer(int choice) {
    noteAttempt();
    Q_EMIT commanded(command::AnswerQuestion{choice});
}

void OpeningPage::showReplies() {
    const int count = static_cast<int>(question().choices.size());
    while (replies_.size() < count) {
        const int choice = static_cast<int>(replies_.size());
        replies_ << new ReplyButton(choice, this);
        connect(replies_.back(), &Pressable::clicked, this, [this, choice] { answer(choice); });
    }
    const auto showPart = [this](QWidget* part, bool isShown) {
        if (!isShown && part->hasFocus()) {
            focusBoard();
        }
        part->setVisible(isShown);
    };
    for (int choice = 0; choice < replies_.size(); ++choice) {
        if (choice < count) {
            replies_[choice]->showQuestion(question(), view_.picked == choice);
        }
        showPart(replies_[choice], choice < count && !isAnswered());
    }
    showPart(next_, isAnswered());
}

Message OpeningPage::refreshContents() {
    const proof::opening::Speech speech = speechFor(question(), view_.picked, windowLanguage());
    const memo::Rules& rules = question().board.rules;
    const int count = static_cast<int>(questions_.size());
    setAccessibleName(toQString(speech.idea));
    back_->setCaption(tr("The trail"));
    title_->say({toQString(speech.idea)});
    dots_->showPlace(view_.question + (isAnswered() ? 1 : 0), view_.question, count);
    skip_->setCaption(tr("Skip"));
    skip_->setVisible(view_.leadsToPuzzle);
    stage_->showQuestion(question(), view_.picked);
    speech_->say(toQString(speech.text), view_.picked ? QString() : toQString(speech.question), rules);
    const QString afterLast = view_.leadsToPuzzle ? tr("Try a puzzle") : tr("Back to the trail");
    next_->setCaption(view_.question + 1 < count ? tr("Next") : afterLast);
    showReplies();
    if (isAnswered()) {
        guide_->setMood(Guide::Mood::Glad);
        return {tr("Well done!"), Tone::Good};
    }
    guide_->setMood(view_.picked ? Guide::Mood::Thinking : Guide::Mood::Asking);
    if (view_.picked) {
        return {tr("Try again. %1").arg(withNames(toQString(speech.question), rules)), Tone::Accent};
    }
    return {targetsOf(question(), rect()).empty() ? tr("Click your answer.")
                                                  : tr("Click your answer, here or on the board.")};
}

QStringList OpeningPage::collectNews(const QString& step, bool /*afresh*/) {
    return {view_.picked ? QString() : stage_->accessibleName(), speech_->text(), step};
}

void OpeningPage::arrangeContents(const QRectF& area) {
    const qreal unit = em(this);
    QRectF rest = area;
    QRectF talk = takeBottom(rest, std::clamp(area.height() * 0.32, unit * 9, unit * 12), unit * 0.7);
    place(stage_, rest);
    place(guide_, takeLeft(talk, talk.height() * 0.9, unit));
    bubble_ = talk;
    talk = inset(talk, unit * 0.6).adjusted(unit * 0.6, 0, -unit * 0.4, 0);

    // The words keep their width from one answer to the next, so that nothing jumps.
    const int count = static_cast<int>(question().choices.size());
    const qreal gap = unit * 0.5;
    const qreal shape = replies_.front()->shape();
    const qreal tall = std::min(unit * 4.6, (talk.width() * 0.47 - gap * (count - 1)) / (count * shape));
    const qreal wide = count * tall * shape + gap * (count - 1);
    const QRectF side = takeRight(talk, std::max(wide, unit * 11), unit * 0.8);
    QRectF row = centred(side, {wide, tall});
    for (int choice = 0; choice < count; ++choice) {
        place(replies_[choice], takeLeft(row, tall * shape, gap));
    }
    place(next_, centred(side, {unit * 11, unit * 3.2}));
    place(speech_, talk);
    update();
}

void OpeningPage::paintEvent(QPaintEvent* event) {
    Page::paintEvent(event);
    Canvas canvas(this);
    paintBubble(canvas, bubble_, {bubble_.left() - canvas.em * 1.2, bubble_.center().y() + canvas.em});
}

void OpeningPage::takeKey(const QKeyEvent& event) {
    if (isEnter(event) && !event.isAutoRepeat()) {
        Q_EMIT commanded(command::NextQuestion());
        return;
    }
    for (ReplyButton* reply : std::as_const(replies_)) {
        if (!reply->isHidden() && reply->key().compare(typedText(event), Qt::CaseInsensitive) == 0) {
            reply->click();
            return;
        }
    }
}

void OpeningPage::showHelp() {
    const QStringList steps{tr("Pip asks a few small questions about a new idea."),
                            tr("Click your answer. A wrong one costs nothing, and Pip shows you why.")};
    (new HelpDialog(steps, nullptr, tr("Keyboard: type a peg’s letter or an answer’s number. Enter goes on."),
                    this))
        ->open();
}

} // namespace guesswork::ui
