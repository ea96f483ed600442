#pragma once

#include "core/play/homework.h"

#include <set>
#include <stop_token>

/// All that the homework page needs of the rules, worked out beforehand. ui/web/page/types.js has the fields.
namespace guesswork::homework {

struct PageTask {
    std::string scrambled;       ///< In base 64.
    std::set<std::string> faces; ///< What its tiles and keys can show.
};

/// `homework` must have its id. `language` is that of the sentences. Proving puzzles can be slow.
PageTask pageTask(const Homework& homework, std::string_view language, const std::stop_token& stop = {});

} // namespace guesswork::homework
