#pragma once

#include "core/play/homework.h"

#include <stop_token>

/// Homework for a browser. docs/programming/homework.md describes the page.
namespace guesswork::ui {

struct WebOrder {
    const homework::Homework& homework; ///< As it reads from `file`.
    std::string_view file;              ///< Its `.guesswork` file, which the page carries.
    std::string language;
    std::stop_token stop = {};
};

/// One HTML file that needs no other. It can be slow, and may be made on any thread, after addSchoolFont().
std::string webPage(const WebOrder& order);
/// The same page, in a SCORM 1.2 package. None if memory runs out.
std::optional<std::string> scormPackage(const WebOrder& order);

} // namespace guesswork::ui
