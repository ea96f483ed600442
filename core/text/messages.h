#pragma once

#include <map>
#include <string>
#include <string_view>
#include <variant>

namespace guesswork::text {

using Arguments = std::map<std::string, std::variant<int, std::string>>;

/// Sentences in ICU's MessageFormat, for text that both programs show and that therefore cannot come from Qt.
class Messages {
public:
    /// Those of the built-in FOLDER/LANGUAGE.json, or of the English file if there is none.
    Messages(std::string_view folder, std::string_view language);

    /// A message may use another by its key, as in {theRow}. Throws if a message is missing or malformed.
    [[nodiscard]] std::string format(std::string_view key, Arguments arguments) const;

private:
    std::string language_;
    const std::map<std::string, std::string>* patterns_;
};

} // namespace guesswork::text
