#include "tests/support/window/teacher.h"

#include "tests/support/window/controls.h"

#include <QClipboard>
#include <QListWidget>
#include <QTableView>

namespace guesswork::test {

void makeClass(const Player& teacher, const QString& name) {
    teacher.classroom();
    teacher.click("newClass");
    teacher.type(name + '\r');
}

void chooseClass(const Player& teacher, const QString& name) {
    teacher.classroom();
    const auto* list = qobject_cast<QListWidget*>(teacher.find("classes"));
    const QList<QListWidgetItem*> found = list->findItems(name, Qt::MatchExactly);
    if (found.size() != 1) {
        throw std::runtime_error("not just one class " + name.toStdString());
    }
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(found.front()).center());
}

void openLesson(const Player& teacher, const QString& className) {
    chooseClass(teacher, className);
    teacher.click("goOn");
}

void startTeams(const Player& teacher, const QString& firstTeam) {
    teacher.classroom();
    teacher.click("chooseTeams");
    teacher.type(firstTeam + '\r');
}

void givePoint(const Player& teacher, const QString& team) {
    teacher.choose("points", {"+1  " + team});
}

void playList(const Player& teacher, const QString& path) {
    drop(teacher, path);
    QTRY_VERIFY(teacher.sees("Play") && teacher.find("Play")->isEnabled());
    teacher.click("Play");
    QTRY_VERIFY(teacher.says("topic", QFileInfo(path).baseName()));
}

QStringList classesOf(const Player& teacher) {
    const auto* list = qobject_cast<QListWidget*>(teacher.find("classes"));
    if (list == nullptr) {
        throw std::runtime_error("the classes are not on screen");
    }
    QStringList names;
    for (int row = 0; row < list->count(); ++row) {
        names << list->item(row)->text();
    }
    names.removeOne("No class");
    return names;
}

void waitForMarks(const Player& teacher) {
    // A write is followed by a reading, and that by another for the hardest words.
    for (int turn = 0; turn < 6; ++turn) {
        teacher.finishWriting();
        QCoreApplication::processEvents();
    }
    teacher.key(Qt::Key_Shift); // A dialog that has opened becomes the active window.
}

void pasteReceipts(const Player& teacher, const QString& text) {
    teacher.classroom();
    QGuiApplication::clipboard()->setText(text);
    teacher.press("pasteReceipts");
    waitForMarks(teacher);
    if (teacher.sees("showMarks")) {
        teacher.press("showMarks");
    }
}

QStringList marksOf(const Player& teacher) {
    waitForMarks(teacher);
    const auto* table = qobject_cast<QTableView*>(teacher.find("markBook"));
    QStringList rows = table != nullptr ? rowsOf(teacher, "markBook").mid(1) : QStringList();
    for (int row = 0; row < rows.size(); ++row) {
        rows[row].prepend(table->model()->headerData(row + 1, Qt::Vertical).toString() + '|');
    }
    return rows;
}

void clickMark(const Player& teacher, int row, int column) {
    waitForMarks(teacher);
    auto* table = qobject_cast<QTableView*>(teacher.find("markBook"));
    const QModelIndex cell = table->model()->index(row, column);
    table->scrollTo(cell);
    QTest::mouseClick(table->viewport(), Qt::LeftButton, {}, table->visualRect(cell).center());
    waitForMarks(teacher);
}

} // namespace guesswork::test
