#include "app/desktop/desktop.h"
#include "app/desktop/worksheet_command.h"
#include "ui/style.h"

#include <QApplication>
#include <QIcon>

#include <future>
#include <iostream>

int main(int argc, char** argv) {
    using namespace guesswork;
    const auto options = desktop::parseOptions({argv + 1, argv + argc}, std::cout, std::cerr);
    if (!options) {
        return options.error();
    }
    if (options->worksheet.path) {
        return desktop::runWorksheetCommand(*options, argv[0], std::cerr);
    }

    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("guesswork"));
    QGuiApplication::setDesktopFileName(QStringLiteral("guesswork"));
    // Reading any image has Qt look through its plug-ins, which can go on while the window is built.
    auto icon =
        std::async(std::launch::async, [] { return QImage(QStringLiteral(":/icons/guesswork.png")); });
    ui::Style::install();

    desktop::Desktop desktop(*options);
    QApplication::setWindowIcon(QPixmap::fromImage(icon.get()));
    desktop.window().show();
    return QApplication::exec();
}
