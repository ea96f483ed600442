#pragma once

#include "app/console/console.h"
#include "core/text/language.h"

#include <string>

namespace guesswork::console {

struct PenjatOptions {
    bool forgiveRepeats = false;
    std::string language{text::defaultLanguage};
};

/// The exercise "El penjat" (jutge.org P88165).
void playPenjat(const PenjatOptions& options, const Streams& streams);

} // namespace guesswork::console
