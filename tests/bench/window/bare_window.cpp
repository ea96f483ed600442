// The least that a Qt Widgets program can be, for Guesswork to be measured against.
// Its arguments are its width and height. Each key changes its one line of text.

#include <QApplication>
#include <QLabel>

namespace {

class Line : public QLabel {
protected:
    void keyPressEvent(QKeyEvent* /*event*/) override { setText(QStringLiteral("Key %1").arg(++keys_)); }

private:
    int keys_ = 0;
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    Line line;
    line.setText(QStringLiteral("One line of text"));
    line.resize(QApplication::arguments().value(1).toInt(), QApplication::arguments().value(2).toInt());
    line.show();
    return QApplication::exec();
}
