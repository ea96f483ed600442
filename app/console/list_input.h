#pragma once

#include "app/console/console.h"
#include "core/words/raw_list.h"

#include <memory>

namespace guesswork::console {

struct ListFlags {
    std::optional<std::string> file; ///< Unset for the built-in words.
    std::string language;
    words::ReadOptions reading;
};

/// Reads the list and reports each skipped entry on `err`. Throws a Fault if nothing can be played.
std::shared_ptr<const words::WordList> listFrom(const ListFlags& flags, std::ostream& err);

} // namespace guesswork::console
