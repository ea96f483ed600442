#include "ui/classroom/classroom_page.h"

#include "ui/classroom/standing.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QStyledItemDelegate>

namespace guesswork::ui {
namespace {

constexpr qreal buttonHeight = 2.4; // In em.

Label* leftText(const char* name, qreal size, QFont::Weight weight, QWidget* parent) {
    auto* label = new Label(name, size, weight, parent);
    label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return label;
}

/// The chosen class stands on a rounded tint, like the rest of the window, and not on a plain bar.
class ClassPainter : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = themeOf(option.widget);
        const qreal unit = em(option.widget);
        const bool isChosen = option.state.testFlag(QStyle::State_Selected);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (isChosen) {
            painter->setPen(option.widget->hasFocus() ? QPen(theme.accent, unit * 0.14) : QPen(Qt::NoPen));
            painter->setBrush(theme.accentTint);
            painter->drawRoundedRect(inset(option.rect, unit * 0.1), unit * 0.5, unit * 0.5);
        }
        const QRectF room = QRectF(option.rect).adjusted(unit * 0.6, 0, -unit * 0.3, 0);
        painter->setFont(sizedFont(option.font, unit * 1.1, isChosen ? QFont::Bold : QFont::Medium));
        painter->setPen(theme.ink);
        painter->drawText(room, Qt::AlignVCenter,
                          painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideMiddle,
                                                            qRound(room.width())));
        painter->restore();
    }
};

} // namespace

ClassroomPage::ClassroomPage(const Actions& actions, QWidget* parent)
    : Page(parent), actions_(actions), classesTitle_(leftText("classesTitle", 1.3, QFont::Bold, this)),
      classes_(new QListWidget(this)), lessonTitle_(leftText("lessonTitle", 1.55, QFont::Bold, this)),
      wordsLine_(leftText("lessonWords", 1.15, QFont::Medium, this)),
      noTeams_(leftText("noTeams", 1.15, QFont::Normal, this)),
      words_(new Button("classWords", Button::Look::Plain, this)),
      goOn_(new Button("goOn", Button::Look::Primary, this)),
      homeworkTitle_(leftText("homeworkTitle", 1.3, QFont::Bold, this)) {
    for (const char* name : {"homeworkStep1", "homeworkStep2", "homeworkStep3"}) {
        homeworkSteps_ << leftText(name, 1.05, QFont::Normal, this);
    }
    classes_->setItemDelegate(new ClassPainter(classes_));
    classes_->setObjectName("classes");
    classes_->setFrameShape(QFrame::NoFrame);
    classes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    classes_->setUniformItemSizes(true);
    connect(classes_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && row != view_.chosen) {
            Q_EMIT commanded(command::ChooseClass{view_.classes.at(row).id});
        }
    });
    connect(classes_, &QListWidget::itemDoubleClicked, goOn_, &Button::click);
    words_->setMenu([this](QMenu& menu) { Q_EMIT wordsMenuOpening(menu); });
    sendOn(goOn_, &Button::clicked, command::OpenLesson());
    addButton("newClass", Action::NewClass);
    addButton("myLists", Action::MyLists);
    addButton("worksheets", Action::Worksheets);
    addButton("backUp", Action::BackUp);
    addButton("restore", Action::Restore);
    addButton("renameClass", Action::RenameClass);
    addButton("removeClass", Action::RemoveClass);
    addButton("chooseTeams", Action::Teams);
    addButton("setHomework", Action::SetHomework);
    addButton("markHomework", Action::MarkHomework);
}

void ClassroomPage::addButton(const char* name, Action action) {
    auto* button = new Button(name, Button::Look::Plain, this);
    connect(button, &Button::clicked, &actions_[action], &QAction::trigger);
    buttons_[action] = button;
}

QString ClassroomPage::nameOf(const ClassEntry& entry) {
    return (entry.name.empty() ? tr("No class") : toQString(entry.name)) + toQString(entry.suffix());
}

void ClassroomPage::showView(PageView view) {
    view_ = std::move(std::get<ClassroomView>(view));
    refresh();
}

void ClassroomPage::takeKey(const QKeyEvent& event) {
    if (isEnter(event) && !event.isAutoRepeat()) {
        goOn_->click();
    }
}

void ClassroomPage::showHelp() {
    const QStringList steps{
        tr("Make a class, or play without one. Each class keeps its own games, words and teams."),
        tr("Choose the words, and play in teams if you like."),
        tr("Start the lesson, and press “Present” to fill the screen."),
        tr("Press “Back up…” now and then, and keep that file somewhere else.")};
    (new HelpDialog(steps, nullptr,
                    tr("Keyboard: F5 presents, and in a lesson F6 opens a window that only you see."), this))
        ->open();
}

void ClassroomPage::showClasses() {
    const QSignalBlocker notByTheUser(classes_);
    classesTitle_->say({tr("Classes")});
    classes_->setAccessibleName(tr("Classes"));
    if (listed_ != view_.classes) {
        listed_ = view_.classes;
        classes_->clear();
        classes_->addItems(QStringList(std::ssize(listed_)));
    }
    for (int row = 0; row < std::ssize(listed_); ++row) {
        classes_->item(row)->setText(nameOf(listed_[row]));
    }
    classes_->setCurrentRow(view_.chosen);
}

void ClassroomPage::showLesson() {
    const ClassEntry& entry = view_.classes.at(view_.chosen);
    //: %1 is the name of a class
    lessonTitle_->say({entry.name.empty() ? tr("Lesson") : tr("Lesson with %1").arg(nameOf(entry))});
    if (const auto& list = view_.list) {
        //: %1 is the name of a word list
        wordsLine_->say({tr("%1, word %2 of %3")
                             .arg(toQString(list->name), QString::number(list->progress.word),
                                  QString::number(list->progress.words))});
    } else {
        wordsLine_->say({tr("Guesswork’s own words")});
    }
    words_->setCaption(tr("Words"));
    goOn_->setCaption(view_.hasBegun ? tr("Go on") : tr("Start the lesson"));
    noTeams_->say({tr("No teams: the class plays together."), Tone::Soft});
    noTeams_->setVisible(!view_.teams);
    qDeleteAll(standings_); // Their names follow the language, so they are made anew.
    standings_.clear();
    for (const int team : view_.teams ? view_.teams->standings() : std::vector<int>()) {
        standings_ << new Standing(*view_.teams, team, this);
        standings_.back()->setObjectName(QStringLiteral("standing%1").arg(standings_.size()));
        standings_.back()->show();
    }
}

Message ClassroomPage::refreshContents() {
    setAccessibleName(tr("Classroom"));
    for (const auto& [action, button] : buttons_) {
        button->setCaption(Actions::text(action));
        button->setVisible(actions_[action].isEnabled());
    }
    showClasses();
    showLesson();
    homeworkTitle_->say({tr("Homework")});
    homeworkSteps_[0]->say({tr("Set the homework, and send that one file to your pupils.")});
    homeworkSteps_[1]->say({tr("Each pupil plays it, and sends you a short receipt.")});
    homeworkSteps_[2]->say({tr("Paste the receipts in, and they are marked for you.")});
    return {tr("Choose a class, and press “%1”.").arg(goOn_->accessibleName())};
}

void ClassroomPage::arrangeClasses() {
    const qreal unit = em(this);
    const qreal gap = unit * 0.4;
    QRectF area = inset(classesCard_, unit * 0.7);
    place(classesTitle_, takeTop(area, unit * 2, gap).adjusted(unit * 0.3, 0, 0, 0));
    for (const Action action : {Action::Restore, Action::BackUp, Action::Worksheets, Action::MyLists}) {
        place(buttons_.at(action), takeBottom(area, unit * 2.2, gap));
    }
    takeBottom(area, unit * 0.8);
    for (int row = 0; row < classes_->count(); ++row) {
        classes_->item(row)->setSizeHint({0, qRound(unit * 2.3)});
    }
    const qreal wanted = classes_->count() * qRound(unit * 2.3) + 4;
    place(classes_, takeTop(area, std::min(wanted, area.height() - unit * 2.2 - gap), gap));
    place(buttons_.at(Action::NewClass), takeTop(area, unit * 2.2));
    classes_->scrollToItem(classes_->currentItem());
}

void ClassroomPage::arrangeLesson() {
    const qreal unit = em(this);
    const qreal gap = unit * 0.5;
    QRectF area = inset(lessonCard_, unit * 1.1);
    QRectF top = takeTop(area, unit * buttonHeight, gap);
    placeInRow({nullptr, buttons_.at(Action::RenameClass), buttons_.at(Action::RemoveClass)},
               takeRight(top, top.width() * 0.45), gap);
    place(lessonTitle_, top);
    QRectF bottom = takeBottom(area, unit * 3.2, gap);
    place(goOn_, takeRight(bottom, std::max<qreal>(unit * 12, goOn_->sizeHint().width()), gap));
    placeInRow({words_, buttons_.at(Action::Teams), nullptr},
               centred(bottom, {bottom.width(), unit * buttonHeight}), gap);
    QRectF words = takeTop(area, unit * 2, gap);
    progressBar_ =
        view_.list ? centred(takeRight(words, words.width() * 0.3, gap), {unit * 20, unit * 0.7}) : QRectF();
    place(wordsLine_, words);
    place(noTeams_, QRectF(area.topLeft(), QSizeF(area.width(), unit * 2)));
    const qreal tall =
        std::min(unit * 2.6, area.height() / std::max<qreal>(1, static_cast<qreal>(standings_.size())));
    for (Standing* standing : std::as_const(standings_)) {
        place(standing, takeTop(area, tall).adjusted(0, unit * 0.12, 0, -unit * 0.12));
    }
}

void ClassroomPage::arrangeHomework() {
    const qreal unit = em(this);
    QRectF area = inset(homeworkCard_, unit * 1.1);
    QRectF top = takeTop(area, unit * buttonHeight, unit * 0.3);
    place(homeworkTitle_, takeLeft(top, top.width() * 0.3));
    placeInRow({nullptr, buttons_.at(Action::MarkHomework), buttons_.at(Action::SetHomework)}, top,
               unit * 0.5);
    const qreal tall = std::min(unit * 3.2, area.height() / static_cast<qreal>(homeworkSteps_.size()));
    stepNumbers_.clear();
    for (Label* step : std::as_const(homeworkSteps_)) {
        QRectF line = takeTop(area, tall);
        stepNumbers_ << squareAt(takeLeft(line, unit * 2, unit * 0.6).center(),
                                 std::min(unit * 2, tall * 0.9));
        place(step, line);
    }
}

void ClassroomPage::arrangeContents(const QRectF& area) {
    const qreal unit = em(this);
    lessonCard_ = area;
    classesCard_ = takeLeft(lessonCard_, std::max(unit * 15, area.width() * 0.22), unit * 0.75);
    const qreal forTeams = unit * 2.6 * static_cast<qreal>(std::max<qsizetype>(1, standings_.size()));
    homeworkCard_ =
        takeBottom(lessonCard_, std::max(unit * 10, area.height() - unit * 13 - forTeams), unit * 0.75);
    arrangeClasses();
    arrangeLesson();
    arrangeHomework();
    update();
}

void ClassroomPage::paintEvent(QPaintEvent* event) {
    Page::paintEvent(event);
    Canvas canvas(this);
    for (const QRectF& card : {classesCard_, lessonCard_, homeworkCard_}) {
        canvas.card(card);
    }
    if (view_.list) {
        QRectF done = progressBar_;
        done.setWidth(
            std::max(done.height(), done.width() * view_.list->progress.word / view_.list->progress.words));
        canvas.box(progressBar_, progressBar_.height() / 2, canvas.theme.hollow);
        canvas.box(done, done.height() / 2, canvas.theme.good);
    }
    for (int step = 0; step < stepNumbers_.size(); ++step) {
        canvas.disc(stepNumbers_[step], canvas.theme.accentTint);
        canvas.glyph(stepNumbers_[step], QString::number(step + 1),
                     {canvas.em * 1.05, canvas.theme.accent, QFont::Bold});
    }
}

} // namespace guesswork::ui
