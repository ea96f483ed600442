#pragma once

#include "ui/actions/actions.h"
#include "ui/board/page.h"

class QListWidget;

namespace guesswork::ui {

class Standing;

/// The teacher's page: her classes, the chosen one's lesson, and the way to lists, paper, homework and
/// backups.
class ClassroomPage : public Page {
    Q_OBJECT
public:
    ClassroomPage(const Actions& actions, QWidget* parent);

    void showView(PageView view) override;
    void takeKey(const QKeyEvent& event) override;
    void showHelp() override;

    /// As the list of classes has it.
    static QString nameOf(const ClassEntry& entry);

protected:
    Message refreshContents() override;
    void arrangeContents(const QRectF& area) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addButton(const char* name, Action action);
    void showClasses();
    void showLesson();
    void arrangeClasses();
    void arrangeLesson();
    void arrangeHomework();

    const Actions& actions_;
    ClassroomView view_;
    std::vector<ClassEntry> listed_;
    QRectF classesCard_;
    QRectF lessonCard_;
    QRectF homeworkCard_;
    QRectF progressBar_;
    QList<QRectF> stepNumbers_;
    std::map<Action, Button*> buttons_;
    Label* classesTitle_;
    QListWidget* classes_;
    Label* lessonTitle_;
    Label* wordsLine_;
    Label* noTeams_;
    QList<Standing*> standings_;
    Button* words_;
    Button* goOn_;
    Label* homeworkTitle_;
    QList<Label*> homeworkSteps_;
};

} // namespace guesswork::ui
