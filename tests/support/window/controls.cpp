#include "tests/support/window/controls.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMimeData>
#include <QProcess>
#include <QTableView>

namespace guesswork::test {

QStringList rowsOf(const Player& player, const QString& table) {
    const QAbstractItemModel* model = qobject_cast<QTableView*>(player.find(table))->model();
    QStringList rows;
    for (int row = 0; row < model->rowCount(); ++row) {
        QStringList cells;
        for (int column = 0; column < model->columnCount(); ++column) {
            cells << model->index(row, column).data().toString();
        }
        rows << cells.join('|');
    }
    return rows;
}

void pick(const Player& player, const QString& name, const QString& part) {
    auto* box = qobject_cast<QComboBox*>(player.find(name));
    const int wanted = box->findText(part, Qt::MatchContains);
    for (int step = 0; step < box->count() && box->currentIndex() != wanted; ++step) {
        QTest::keyClick(box, box->currentIndex() < wanted ? Qt::Key_Down : Qt::Key_Up);
    }
}

void dropOn(const QWidget& window, const QPoint& place, const QString& path) {
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    // Qt 6.4 has no other constructor.
    QT_IGNORE_DEPRECATIONS(QDragEnterEvent enter(place, Qt::CopyAction, &data, Qt::LeftButton, {});)
    QCoreApplication::sendEvent(window.windowHandle(), &enter);
    QDropEvent release(place, Qt::CopyAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(window.windowHandle(), &release);
}

void drop(const Player& player, const QString& path) {
    dropOn(player.window(), {300, 300}, path);
}

void nameFile(const Player& player, const QString& path) {
    qobject_cast<QLineEdit*>(player.find("fileNameEdit"))->setText(path);
    qobject_cast<QDialog*>(player.dialog())->accept();
    player.key(Qt::Key_Shift); // It lets the next dialog open.
}

Finished run(const QString& program, const QStringList& arguments, const QStringList& variables) {
    QProcess process;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const QString& variable : variables) {
        environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
    }
    process.setProcessEnvironment(environment);
    process.start(program, arguments);
    if (!process.waitForFinished(120'000) || process.exitStatus() != QProcess::NormalExit) {
        throw std::runtime_error(program.toStdString() + ": " + process.errorString().toStdString());
    }
    return {process.exitCode(), process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace guesswork::test
