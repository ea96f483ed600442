#pragma once

namespace guesswork {

/// Makes std::cin, std::cout and std::cerr carry UTF-8 with LF line ends, as they do anyway outside Windows.
/// A window program gets the console that it was started from. If there is none, it gets message boxes: one
/// for each time that a stream is flushed.
void prepareTerminal();

} // namespace guesswork
