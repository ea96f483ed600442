#include "app/console/command_line.h"
#include "app/terminal/terminal.h"

#include <iostream>

int main(int argc, char** argv) {
    guesswork::prepareTerminal();
    return guesswork::console::run({argv + 1, argv + argc}, {std::cin, std::cout, std::cerr});
}
