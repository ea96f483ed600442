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

/// Ends a command. Its text goes to standard error, and the exit status is not zero.
class Fault : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace guesswork::console
