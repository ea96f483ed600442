#pragma once

#include "core/words/tasks/fill_in.h"
#include "ui/paper/parts.h"

namespace guesswork::ui::paper {

enum class BankLook { Plain, ToTick, WithPictures };

/// The words in a frame, in alphabetical order and in the sheet's letters. It is as wide as `room`, and
/// spreads out into its height if it needs less.
Part wordBank(std::vector<words::FillIn> words, const text::Writing& writing, BankLook look, qreal textSize,
              const QSizeF& room);

} // namespace guesswork::ui::paper
