#include "app/desktop/desktop.h"
#include "app/desktop/worksheet_command.h"
#include "ui/style.h"

#include <QApplication>
#include <QIcon>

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
    QApplication::setWindowIcon(QIcon(QStringLiteral(":/icons/guesswork.png")));
    ui::Style::install();

    desktop::Desktop desktop(*options);
    desktop.window().show();
    return QApplication::exec();
}
