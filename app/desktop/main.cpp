#include "app/desktop/desktop.h"
#include "app/desktop/file_commands.h"
#include "app/desktop/launch.h"
#include "app/terminal/terminal.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QIcon>

#include <clocale>
#include <future>
#include <iostream>

int main(int argc, char** argv) {
    using namespace guesswork;
    desktop::makeThreadExitsSafe();
    prepareTerminal();
    const auto options = desktop::parseOptions({argv + 1, argv + argc}, std::cout, std::cerr);
    if (!options) {
        return options.error();
    }
    if (options->worksheet.path || options->homework.path || options->backup || options->restore) {
        return desktop::runFileCommand(*options, argv[0], std::cerr);
    }

    // QApplication does this too, but by then other threads are reading numbers.
    std::setlocale(LC_ALL, "");
    QApplication::setApplicationName(QStringLiteral("guesswork"));
    const auto finding = std::async(std::launch::async, desktop::findFontsAndWords, options->language);
    auto store = std::make_unique<desktop::GameStore>();
    if (options->className) {
        if (const auto fault = desktop::faultOfClass(*options->className, store->savedState().classes)) {
            std::cerr << "guesswork: " << *fault << '\n';
            return EXIT_FAILURE;
        }
    }
    const QApplication application(argc, argv);
    QGuiApplication::setDesktopFileName(QStringLiteral("guesswork"));
    finding.wait();
    ui::Style::install();
    desktop::Desktop desktop(*options, std::move(store));
    // Reading any image has Qt look through its plug-ins.
    desktop::afterFirstFrame(desktop.window(), [] {
        QApplication::setWindowIcon(QPixmap(QStringLiteral(":/icons/guesswork.png")));
    });
    desktop.window().show();
    return QApplication::exec();
}
