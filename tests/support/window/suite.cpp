#include "tests/support/window/suite.h"

#include "app/desktop/launch.h"

#include <QApplication>

#include <iostream>
#include <map>

namespace {

std::map<std::string, guesswork::test::Main>& commands() {
    static std::map<std::string, guesswork::test::Main> all;
    return all;
}

} // namespace

bool guesswork::test::addCommand(const char* name, Main main) noexcept {
    return commands().emplace(name, main).second;
}

int main(int argc, char** argv) {
    guesswork::desktop::makeThreadExitsSafe();
    const auto command = commands().find(argc > 1 ? argv[1] : "");
    if (command == commands().end()) {
        std::cerr << "Name one of these, and then any of Qt Test's options:\n";
        for (const auto& [name, main] : commands()) {
            std::cerr << "  " << name << '\n';
        }
        return 2;
    }
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
    const QApplication application(argc, argv);
    return command->second(argc - 1, argv + 1);
}
