#pragma once

#include "app/console/console.h"
#include "core/hangman/secret.h"
#include "core/words/sifting.h"

#include <memory>
#include <string>

namespace guesswork::console {

/// The end of a sentence about a word: "has 7 letters, not six".
std::string describe(const hangman::SecretFault& fault);

/// What is wrong with a file: "it cannot be read: …".
std::string describeImportFault(const words::ImportFault& fault);

struct ListFlags {
    std::optional<std::string> file; ///< Unset for the built-in words.
    std::string language;
    words::ReadOptions reading;
};

/// Throws a Fault if the file cannot be read.
words::Sifted siftedFrom(const ListFlags& flags);
/// Throws a Fault if nothing can be played.
void expectWords(const words::Sifted& sifted, const ListFlags& flags);

/// Reads the list, and reports its doubts on `err`. Throws a Fault if nothing can be played.
std::shared_ptr<const words::WordList> listFrom(const ListFlags& flags, std::ostream& err);

} // namespace guesswork::console
