#pragma once

#include <QTranslator>

#include <string>

namespace guesswork::desktop {

/// The language of the interface. Every open window follows a change at once.
class Translations {
public:
    explicit Translations(const std::string& language) { use(language); }

    void use(const std::string& language);

private:
    QTranslator translator_;
};

} // namespace guesswork::desktop
