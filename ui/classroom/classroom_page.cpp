#include "ui/classroom/classroom_page.h"

#include "ui/classroom/standing.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"

#include <QKeyEvent>
#include <QListWidget>

namespace guesswork::ui {
namespace {

constexpr qreal buttonHeight = 2.4; // In em.

Label* leftText(const char* name, qreal size, QFont::Weight weight, QWidget* parent) {
    auto* label = new Label(name, size, weight, parent);
    label->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return label;
}

} // namespace

ClassroomPage::ClassroomPage(const Actions& actions, QWidget* parent)
    : Page(parent), actions_(actions), classesTitle_(leftText("classesTitle", 1.3, QFont::Bold, this)),
      classes_(new QListWidget(this)), lessonTitle_(leftText("lessonTitle", 1.55, QFont::Bold, this)),
      wordsLine_(leftText("lessonWords", 1.15, QFont::Medium, this)),
      noTeams_(leftText("noTeams", 1.15, QFont::Normal, this)),
      words_(new Button("classWords", Button::Look::Plain, this)),
      goOn_(new Button("goOn", Button::Look::Primary, this)),
      homeworkTitle_(leftText("homeworkTitle", 1.3, QFont::Bold, this)),
      homeworkLine_(leftText("homeworkLine", 1, QFont::Normal, this)) {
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
    const QString name = entry.name.empty() ? tr("No class") : toQString(entry.name);
    return entry.number == 1 ? name : QStringLiteral("%1 (%2)").arg(name, QString::number(entry.number));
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
    homeworkLine_->say(
        {tr("Send your pupils one file. Each sends back a short receipt, which marks itself."), Tone::Soft});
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
    classes_->setFont(sizedFont(font(), unit * 1.15, QFont::Medium));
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
    place(wordsLine_, takeTop(area, unit * 2, gap));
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
    place(homeworkLine_, area);
}

void ClassroomPage::arrangeContents(const QRectF& area) {
    const qreal unit = em(this);
    lessonCard_ = area;
    classesCard_ = takeLeft(lessonCard_, std::max(unit * 15, area.width() * 0.22), unit * 0.75);
    homeworkCard_ = takeBottom(lessonCard_, unit * 7.6, unit * 0.75);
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
}

} // namespace guesswork::ui
