#include "app/console/secret_fault.h"

#include <fmt/format.h>

namespace guesswork::console {

std::string describe(const hangman::SecretFault& fault) {
    using enum hangman::SecretFault::Reason;
    switch (fault.reason) {
    case NoLetters: return "has no letters";
    case NotALetter: return fmt::format("holds \"{}\", which is not a letter", fault.character);
    case NotInAlphabet: return fmt::format("holds \"{}\", which is not in the alphabet", fault.character);
    case TooShort: return "is only one letter";
    case TooLong: return fmt::format("is longer than {} characters", hangman::classicLength.most);
    case NotSixLetters: break;
    }
    return fmt::format("has {} letters, not six", fault.letters);
}

} // namespace guesswork::console
