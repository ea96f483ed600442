#include "ui/classroom/mark_book_panel.h"

#include "ui/homework/book_text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"

#include <QMenu>

namespace guesswork::ui {
namespace {

/// At the right of `row`, in at most that share of it.
void placeAtRight(const QList<QWidget*>& buttons, QRectF& row, qreal share, qreal gap) {
    qreal wanted = 0;
    for (const QWidget* button : buttons) {
        wanted += button->isHidden() ? 0 : button->sizeHint().width() + gap;
    }
    placeInRow(QList<QWidget*>{nullptr} + buttons, takeRight(row, std::min(wanted, row.width() * share)),
               gap);
}

} // namespace

Label* leftText(const char* name, qreal size, QFont::Weight weight, QWidget* parent) {
    auto* label = new Label(name, size, weight, parent);
    label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return label;
}

MarkBookPanel::MarkBookPanel(const Actions& actions, QWidget* parent)
    : Panel(parent), title_(leftText("homeworkTitle", 1.3, QFont::Bold, this)),
      open_(new Button("openReceipts", Button::Look::Plain, this)),
      export_(new Button("exportMarks", Button::Look::Plain, this)),
      paste_(new Button("pasteReceipts", Button::Look::Plain, this)),
      set_(new Button("setHomework", Button::Look::Plain, this)),
      question_(leftText("question", 1, QFont::Medium, this)),
      yes_(new Button("answerYes", Button::Look::Primary, this)),
      other_(new Button("answerOther", Button::Look::Plain, this)), table_(new MarksTable(this)),
      hardest_(leftText("hardest", 1, QFont::Normal, this)),
      toLesson_(new Button("hardToLesson", Button::Look::Plain, this)),
      toHomework_(new Button("hardToHomework", Button::Look::Plain, this)),
      uncover_(new Button("showMarks", Button::Look::Plain, this)) {
    for (const char* name : {"homeworkStep1", "homeworkStep2", "homeworkStep3"}) {
        steps_ << leftText(name, 1.05, QFont::Normal, this);
    }
    yes_->ignoreDoubleClicks(); // The next question takes its place.
    connect(open_, &Button::clicked, this, &MarkBookPanel::filesWanted);
    connect(export_, &Button::clicked, this, &MarkBookPanel::exportWanted);
    connect(paste_, &Button::clicked, &actions[Action::MarkHomework], &QAction::trigger);
    connect(set_, &Button::clicked, &actions[Action::SetHomework], &QAction::trigger);
    connect(yes_, &Button::clicked, this, &MarkBookPanel::acceptOffer);
    other_->setMenu([this](QMenu& menu) { offerOthers(menu); });
    connect(toLesson_, &Button::clicked, this, &MarkBookPanel::lessonWanted);
    connect(toHomework_, &Button::clicked, this, &MarkBookPanel::homeworkWanted);
    connect(uncover_, &Button::clicked, this, [this] {
        isCovered_ = false;
        refresh();
    });
}

void MarkBookPanel::showBook(BookPointer book) {
    if (!book || !book_ || book->classId != book_->classId) {
        hardWords_.clear();
    }
    book_ = std::move(book);
    table_->showBook(book_ ? book_ : std::make_shared<const markbook::Book>());
    refresh();
}

void MarkBookPanel::showHardest(const QStringList& words) {
    hardWords_ = words;
    showFoot();
    rearrange();
}

void MarkBookPanel::cover() {
    isCovered_ = true;
    refresh();
}

const markbook::Doubt& MarkBookPanel::doubt() const {
    return *std::ranges::min_element(
        book_->doubts, {}, [this](const markbook::Doubt& each) { return putOff_.indexOf(each.receipt); });
}

QString MarkBookPanel::advice() const {
    if (book_ && !book_->doubts.empty()) {
        return tr("%n receipt(s) wait for your answer.", nullptr, static_cast<int>(book_->doubts.size()));
    }
    if (!showsMarks()) {
        return {};
    }
    return book_->trendOf({}).items > 0 ? tr("Click a mark to see how it was played.")
                                        : tr("When the receipts come, paste them or drop their files here.");
}

void MarkBookPanel::refresh() {
    title_->say({tr("Homework")});
    open_->setCaption(tr("Open…"));
    export_->setCaption(tr("Export…"));
    export_->setVisible(showsMarks() && !book_->rows.empty());
    paste_->setCaption(Actions::text(Action::MarkHomework));
    set_->setCaption(Actions::text(Action::SetHomework));
    uncover_->setCaption(tr("Show the marks"));
    uncover_->setVisible(isCovered_ && book_ && !book_->columns.empty());
    table_->setAccessibleName(tr("Marks"));
    table_->setVisible(showsMarks());
    steps_[0]->say({tr("Set the homework, and send that one file to your pupils.")});
    steps_[1]->say({tr("Each pupil plays it, and sends you a short receipt.")});
    steps_[2]->say({tr("Paste the receipts in, and they are marked for you.")});
    for (Label* step : std::as_const(steps_)) {
        step->setVisible(book_ && book_->columns.empty());
    }
    showQuestion();
    showFoot();
    rearrange();
    Q_EMIT adviceChanged();
}

void MarkBookPanel::showQuestion() {
    QString text;
    bool hasLikeliest = true;
    if (showsMarks() && !book_->doubts.empty()) {
        hasLikeliest = doubt().namesakes.empty();
        text = BookText::question(*book_, doubt());
        if (const int more = static_cast<int>(book_->doubts.size()) - 1; more > 0) {
            //: After a question: so many other questions wait
            text += u' ' + tr("(%n more)", nullptr, more);
        }
        yes_->setCaption(BookText::answer(doubt()));
        other_->setCaption(hasLikeliest ? tr("Someone else") : tr("Choose the pupil"));
    } else if (book_ && book_->strays > 0) {
        text = tr("%n receipt(s) wait for homework that was set elsewhere.", nullptr, book_->strays);
        yes_->setCaption(tr("Open its file…"));
        other_->setCaption(tr("More"));
    }
    if (text != question_->text() && isVisible()) {
        announce(*this, text);
    }
    question_->say({text});
    for (QWidget* part : std::initializer_list<QWidget*>{question_, yes_, other_}) {
        part->setVisible(!text.isEmpty() && (part != yes_ || hasLikeliest));
        part->setAccessibleDescription(part == question_ ? QString() : text);
    }
}

void MarkBookPanel::showFoot() {
    const auto [row, column] = table_->place();
    const bool hasWords = showsMarks() && !hardWords_.isEmpty() && (row || column);
    QString text;
    if (hasWords) {
        const QString words = hardWords_.join(QStringLiteral(", "));
        //: %1 is the title of homework
        text = column ? tr("Hardest in %1: %2").arg(BookText::title(book_->columns.at(*column)), words)
                      : tr("Hardest for %1: %2").arg(toQString(book_->rows.at(*row).name), words);
    }
    hardest_->say({text});
    toLesson_->setCaption(tr("Use in the lesson"));
    toHomework_->setCaption(tr("Set again…"));
    for (QWidget* part : std::initializer_list<QWidget*>{hardest_, toLesson_, toHomework_}) {
        part->setVisible(hasWords);
        part->setAccessibleDescription(part == hardest_ ? QString() : text);
    }
}

void MarkBookPanel::acceptOffer() {
    if (!showsMarks() || book_->doubts.empty()) {
        Q_EMIT filesWanted();
        return;
    }
    const std::optional<int> row = doubt().row;
    Q_EMIT answered(doubt(), row ? book_->rows.at(*row).id : markbook::nobody);
}

void MarkBookPanel::offerOthers(QMenu& menu) {
    if (!showsMarks() || book_->doubts.empty()) {
        menu.addAction(tr("Remove these receipts"), this, [this] { Q_EMIT straysRejected(); });
        return;
    }
    const markbook::Doubt doubt = this->doubt();
    const auto offer = [&](int number) {
        const markbook::Row& row = book_->rows.at(number);
        const QString choice = BookText::choice(toQString(row.name), row.marks.at(doubt.column).has_value());
        menu.addAction(withoutMnemonic(choice), this,
                       [this, doubt, pupil = row.id] { Q_EMIT answered(doubt, pupil); });
    };
    std::ranges::for_each(doubt.namesakes, offer);
    menu.addSeparator();
    menu.addAction(tr("A new pupil"), this, [this, doubt] { Q_EMIT answered(doubt, markbook::nobody); });
    menu.addAction(tr("Remove the receipt"), this, [this, doubt] { Q_EMIT receiptRejected(doubt); });
    if (book_->doubts.size() > 1) {
        menu.addAction(tr("Ask me later"), this, [this, receipt = doubt.receipt] {
            putOff_.removeOne(receipt);
            putOff_ << receipt;
            refresh();
        });
    }
    for (const bool hasHandedIn : {false, true}) {
        menu.addSeparator();
        for (int row = 0; row < std::ssize(book_->rows); ++row) {
            if (book_->rows[row].marks.at(doubt.column).has_value() == hasHandedIn &&
                std::ranges::count(doubt.namesakes, row) == 0) {
                offer(row);
            }
        }
    }
}

void MarkBookPanel::arrangeSteps(QRectF area) {
    const qreal unit = em(this);
    const qreal tall = std::min(unit * 3.2, area.height() / static_cast<qreal>(steps_.size()));
    stepNumbers_.clear();
    for (Label* step : std::as_const(steps_)) {
        QRectF line = takeTop(area, tall);
        const QPointF centre = takeLeft(line, unit * 2, unit * 0.6).center();
        if (!step->isHidden()) {
            stepNumbers_ << squareAt(centre, std::min(unit * 2, tall * 0.9));
        }
        place(step, line);
    }
}

void MarkBookPanel::arrange() {
    const qreal unit = em(this);
    const qreal gap = unit * 0.4;
    QRectF area = rect();
    QRectF top = takeTop(area, unit * 2.4, gap);
    placeAtRight({open_, export_, paste_, set_}, top, 1, gap);
    title_->setVisible(top.width() >= title_->sizeHint().width()); // The buttons say it too.
    place(title_, top);
    questionBar_ = question_->isHidden() ? QRectF() : takeTop(area, unit * 3, gap);
    QRectF bar = questionBar_.adjusted(unit * 0.7, unit * 0.35, -unit * 0.35, -unit * 0.35);
    placeAtRight({yes_, other_}, bar, 0.5, gap);
    place(question_, bar.adjusted(0, -unit * 0.25, 0, unit * 0.25));
    arrangeSteps(area);
    place(uncover_, centred(area, uncover_->sizeHint()));
    // The table keeps its size as the hard words come and go, so that no mark moves under the pointer.
    QRectF foot = takeBottom(area, unit * 2.5, gap);
    placeAtRight({toHomework_, toLesson_}, foot, 0.55, gap);
    place(hardest_, foot);
    place(table_, area);
    update();
}

void MarkBookPanel::paintEvent(QPaintEvent* /*event*/) {
    Canvas canvas(this);
    if (!questionBar_.isNull()) {
        canvas.box(questionBar_, canvas.em * 0.5, canvas.theme.goldTint, canvas.theme.gold);
    }
    for (int step = 0; step < stepNumbers_.size(); ++step) {
        canvas.disc(stepNumbers_[step], canvas.theme.accentTint);
        canvas.glyph(stepNumbers_[step], QString::number(step + 1),
                     {canvas.em * 1.05, canvas.theme.accent, QFont::Bold});
    }
}

} // namespace guesswork::ui
