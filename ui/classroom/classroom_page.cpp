#include "ui/classroom/classroom_page.h"

#include "ui/board/team_text.h"
#include "ui/classroom/mark_book_panel.h"
#include "ui/widgets/button.h"
#include "ui/widgets/strings.h"

#include <QKeyEvent>
#include <QListWidget>
#include <QStyledItemDelegate>

namespace guesswork::ui {
namespace {

constexpr qreal buttonHeight = 2.4; // In em.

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
      classes_(new QListWidget(this)), lessonTitle_(leftText("lessonTitle", 1.3, QFont::Bold, this)),
      wordsLine_(leftText("lessonWords", 1.05, QFont::Medium, this)),
      teamsLine_(leftText("lessonTeams", 1, QFont::Normal, this)),
      pupils_(new Button("classPupils", Button::Look::Plain, this)),
      words_(new Button("classWords", Button::Look::Plain, this)),
      goOn_(new Button("goOn", Button::Look::Primary, this)), markBook_(new MarkBookPanel(actions, this)),
      undo_(new Button("undoMarks", Button::Look::Plain, this)) {
    undo_->hide();
    undo_->ignoreDoubleClicks();
    addToFoot(undo_);
    connect(undo_, &Button::clicked, this, &ClassroomPage::undoWanted);
    connect(pupils_, &Button::clicked, this, &ClassroomPage::pupilsWanted);
    connect(markBook_, &MarkBookPanel::adviceChanged, this, &Page::refresh);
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
    markBook_->refresh(); // That refreshes the page too.
}

void ClassroomPage::showMessage(const Message& message, bool canUndo) {
    message_ = message;
    undo_->setVisible(canUndo);
    noteAttempt();
    refresh();
}

void ClassroomPage::takeKey(const QKeyEvent& event) {
    if (isEnter(event) && !event.isAutoRepeat()) {
        goOn_->click();
    } else if (event.matches(QKeySequence::Undo)) {
        Q_EMIT undoWanted();
    }
}

void ClassroomPage::showHelp() {
    const QStringList steps{
        tr("Make a class, or play without one. Each class keeps its own games, words and teams."),
        tr("Choose the words, and play in teams if you like."),
        tr("Start the lesson, and press “Present” to fill the screen."),
        tr("Set homework, and paste the receipts that your pupils send. The marks are kept for you."),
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
    pupils_->setCaption(tr("Pupils…"));
    QStringList standings;
    for (const int team : view_.teams ? view_.teams->standings() : std::vector<int>()) {
        standings << TeamText::name(*view_.teams, team) + u' ' +
                         QString::number(view_.teams->teams[team].points);
    }
    teamsLine_->say(
        {view_.teams ? standings.join(QStringLiteral(" · ")) : tr("No teams: the class plays together."),
         Tone::Soft});
}

Message ClassroomPage::refreshContents() {
    setAccessibleName(tr("Classroom"));
    for (const auto& [action, button] : buttons_) {
        button->setCaption(Actions::text(action));
        button->setVisible(actions_[action].isEnabled());
    }
    showClasses();
    showLesson();
    undo_->setCaption(tr("Undo"));
    const QString advice = markBook_->advice();
    if (message_.tone == Tone::Good) {
        return {(message_.text + u' ' + advice).trimmed(), Tone::Good};
    }
    if (!message_.text.isEmpty()) {
        return message_;
    }
    if (!advice.isEmpty()) {
        return {advice};
    }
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

void ClassroomPage::arrangeLesson(bool isWide) {
    const qreal unit = em(this);
    const qreal gap = unit * 0.4;
    QRectF area = lessonCard_.adjusted(unit, unit * 0.7, -unit, -unit * 0.7);
    QRectF top = takeTop(area, unit * buttonHeight);
    placeInRow({nullptr, pupils_, buttons_.at(Action::RenameClass), buttons_.at(Action::RemoveClass)},
               takeRight(top, std::min(unit * 27, top.width() * 0.6), gap), gap);
    place(lessonTitle_, top);
    if (isWide) {
        const QRectF buttons = takeRight(area, std::min(unit * 32, area.width() * 0.58), gap);
        placeInRow({nullptr, words_, buttons_.at(Action::Teams), goOn_},
                   buttons.adjusted(0, buttons.height() - unit * buttonHeight, 0, 0), gap);
        place(wordsLine_, takeTop(area, area.height() / 2));
    } else {
        placeInRow({words_, buttons_.at(Action::Teams), nullptr, goOn_},
                   takeBottom(area, unit * buttonHeight), gap);
        place(wordsLine_, takeLeft(area, area.width() * 0.45, gap));
    }
    place(teamsLine_, area);
}

void ClassroomPage::arrangeContents(const QRectF& area) {
    const qreal unit = em(this);
    homeworkCard_ = area;
    qreal forNames = std::max(unit * 12, area.width() * 0.19); // The marks need the rest.
    for (const ClassEntry& entry : listed_) {
        forNames = std::max(forNames, textWidth(sizedFont(font(), unit * 1.1, QFont::Bold), nameOf(entry)) +
                                          unit * 3.5);
    }
    classesCard_ =
        takeLeft(homeworkCard_, std::min(forNames, std::max(unit * 15, area.width() * 0.22)), unit * 0.75);
    const bool isWide = homeworkCard_.width() > unit * 50;
    lessonCard_ = takeTop(homeworkCard_, unit * (isWide ? 7 : 8.4), unit * 0.75);
    arrangeClasses();
    arrangeLesson(isWide);
    place(markBook_, homeworkCard_.adjusted(unit, unit * 0.7, -unit, -unit * 0.6));
    update();
}

void ClassroomPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        message_ = {};
        markBook_->refresh();
    }
    Page::changeEvent(event);
}

void ClassroomPage::paintEvent(QPaintEvent* event) {
    Page::paintEvent(event);
    Canvas canvas(this);
    for (const QRectF& card : {classesCard_, lessonCard_, homeworkCard_}) {
        canvas.card(card);
    }
}

} // namespace guesswork::ui
