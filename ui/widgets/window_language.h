#pragma once

#include "core/text/language.h"

#include <QLocale>

#include <string>

namespace guesswork::ui {

/// The code of the language that the window speaks, such as "sl". Choosing one sets Qt's default locale.
inline std::string windowLanguage() {
    return text::languageOfLocale(QLocale().name().toStdString())
        .value_or(std::string(text::defaultLanguage));
}

} // namespace guesswork::ui
