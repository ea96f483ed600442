#pragma once

#include <QTest>

/// All window tests share one program, since linking one each is slow. Its first argument names the suite.
namespace guesswork::test {

using Main = int (*)(int argc, char** argv);

/// Call it while the program starts, from a variable's initialiser.
bool addCommand(const char* name, Main main) noexcept;

/// `name` is that of the suite's file, by which CMake runs it.
template <typename Suite>
bool addSuite(const char* name) noexcept {
    return addCommand(name, [](int argc, char** argv) {
        Suite suite;
        return QTest::qExec(&suite, argc, argv);
    });
}

} // namespace guesswork::test
