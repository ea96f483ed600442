#pragma once

#include "ui/actions/actions.h"
#include "ui/board/page.h"

class QListWidget;

namespace guesswork::ui {

class MarkBookPanel;

/// The teacher's page: her classes, the chosen one's lesson and marks, and the way to lists, paper and
/// backups.
class ClassroomPage : public Page {
    Q_OBJECT
public:
    ClassroomPage(const Actions& actions, QWidget* parent);

    void showView(PageView view) override;
    void takeKey(const QKeyEvent& event) override;
    void showHelp() override;

    [[nodiscard]] MarkBookPanel& markBook() const { return *markBook_; }
    /// What has just been done to the marks. It goes in the line that says what to do.
    void showMessage(const Message& message, bool canUndo);

    /// As the list of classes has it.
    static QString nameOf(const ClassEntry& entry);

Q_SIGNALS:
    void pupilsWanted();
    void undoWanted();

protected:
    Message refreshContents() override;
    void arrangeContents(const QRectF& area) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void addButton(const char* name, Action action);
    void showClasses();
    void showLesson();
    void arrangeClasses();
    void arrangeLesson(bool isWide);

    const Actions& actions_;
    ClassroomView view_;
    std::vector<ClassEntry> listed_;
    QRectF classesCard_;
    QRectF lessonCard_;
    QRectF homeworkCard_;
    Message message_;
    std::map<Action, Button*> buttons_;
    Label* classesTitle_;
    QListWidget* classes_;
    Label* lessonTitle_;
    Label* wordsLine_;
    Label* teamsLine_;
    Button* pupils_;
    Button* words_;
    Button* goOn_;
    MarkBookPanel* markBook_;
    Button* undo_;
};

} // namespace guesswork::ui
