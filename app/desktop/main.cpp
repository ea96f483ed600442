#include "app/desktop/desktop.h"
#include "app/desktop/fonts.h"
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

    auto fonts = std::async(std::launch::async, desktop::findFonts); // While Qt connects to the display.
    const QApplication application(argc, argv);
    QApplication::setApplicationName(QStringLiteral("guesswork"));
    QGuiApplication::setDesktopFileName(QStringLiteral("guesswork"));
    // Reading any image has Qt look through its plug-ins, which can go on while the window is built.
    auto icon =
        std::async(std::launch::async, [] { return QImage(QStringLiteral(":/icons/guesswork.png")); });
    ui::Style::install();
    fonts.wait();

    desktop::Desktop desktop(*options);
    QApplication::setWindowIcon(QPixmap::fromImage(icon.get()));
    desktop.window().show();
    return QApplication::exec();
}
