#pragma once

#include <istream>
#include <ostream>
#include <stdexcept>

namespace guesswork::console {

struct Streams {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

/// Thrown to abort a command. The message goes to standard error and the exit status is non-zero.
class Fault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace guesswork::console
