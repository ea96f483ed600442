#pragma once

#include "ui/paper/sheet_language.h"

#include <string>

namespace guesswork::desktop {

/// The first of the system's languages that we have, or else English.
std::string systemLanguage();

/// The language of the interface. Every open window follows a change at once.
class Translations {
public:
    explicit Translations(const std::string& chosen) { use(chosen); }

    /// Empty for the systemLanguage().
    void use(const std::string& chosen);

    [[nodiscard]] const std::string& chosen() const { return chosen_; }
    [[nodiscard]] const std::string& language() const { return language_; }

private:
    std::string chosen_;
    std::string language_;
    QTranslator qts_;
    ui::OwnTranslator ours_;
};

} // namespace guesswork::desktop
