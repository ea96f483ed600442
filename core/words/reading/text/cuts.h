#pragma once

#include "core/words/reading/text/rows.h"

namespace guesswork::words {

/// The one cut of a text whose dialect is known. The text must outlive it.
Cut cutOf(std::string_view text, const Dialect& dialect);

/// A text with every cut that its signs allow, and the one that is `chosen`. None of them is judged here.
/// `usual` says whether it is quoted and typed.
Table tableOf(std::string_view text, std::optional<Separator> chosen, const Dialect& usual = {});

} // namespace guesswork::words
