#pragma once

#include "app/console/command_line.h"

#include <gmock/gmock.h>

#include <sstream>

namespace guesswork::test {

struct Ran {
    int status;
    std::string out;
    std::string err;
    std::string unread;
};

inline Ran cli(const std::vector<std::string>& arguments, const std::string& input = {}) {
    std::istringstream in(input);
    std::ostringstream out;
    std::ostringstream err;
    const int status = console::run(arguments, {in, out, err});
    return {status, out.str(), err.str(), {std::istreambuf_iterator<char>(in), {}}};
}

inline void expectFault(const Ran& ran, const std::string& cause) {
    EXPECT_NE(ran.status, 0) << cause;
    EXPECT_THAT(ran.err, testing::HasSubstr(cause));
}

} // namespace guesswork::test
