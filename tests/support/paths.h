#pragma once

/// These are defined in a generated file. As compiler options they would make every test's object file
/// differ from one checkout to the next, and ccache could not share them.
namespace guesswork::test {

extern const char* const sourceFolder;
extern const char* const programFolder;

} // namespace guesswork::test
