#include "core/text/messages.h"

#include "core/resources.h"
#include "core/text/language.h"

#include <nlohmann/json.hpp>
#include <unicode/msgfmt.h>

#include <mutex>
#include <stdexcept>
#include <vector>

namespace guesswork::text {
namespace {

using Patterns = std::map<std::string, std::string>;

std::string pathOfMessages(std::string_view folder, std::string_view language) {
    return std::string(folder).append("/").append(language).append(".json");
}

/// Each file is parsed once, since one frame of the window may ask for many sentences.
const Patterns& patternsIn(const std::string& path) {
    static std::map<std::string, Patterns> files;
    static std::mutex mutex;
    const std::scoped_lock guard(mutex);
    if (!files.contains(path)) {
        files[path] = nlohmann::json::parse(resources().at(path)).get<Patterns>();
    }
    return files[path];
}

} // namespace

Messages::Messages(std::string_view folder, std::string_view language)
    : language_(resources().contains(pathOfMessages(folder, language)) ? language : defaultLanguage),
      patterns_(&patternsIn(pathOfMessages(folder, language_))) {}

std::string Messages::format(std::string_view key, Arguments arguments) const {
    const std::string& pattern = patterns_->at(std::string(key));
    for (const auto& [other, unused] : *patterns_) {
        if (!arguments.contains(other) && other != key &&
            pattern.find('{' + other + '}') != std::string::npos) {
            std::string part = format(other, arguments);
            arguments[other] = std::move(part);
        }
    }
    std::vector<icu::UnicodeString> names;
    std::vector<icu::Formattable> values;
    for (const auto& [name, value] : arguments) {
        names.push_back(icu::UnicodeString::fromUTF8(name));
        const int* number = std::get_if<int>(&value);
        values.push_back(number != nullptr
                             ? icu::Formattable(*number)
                             : icu::Formattable(icu::UnicodeString::fromUTF8(std::get<std::string>(value))));
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::MessageFormat message(icu::UnicodeString::fromUTF8(pattern), language_.c_str(), status);
    icu::UnicodeString formatted;
    message.format(names.data(), values.data(), static_cast<int>(names.size()), formatted, status);
    if (U_FAILURE(status) != 0) {
        throw std::runtime_error("the message " + std::string(key) + " is malformed in " + language_);
    }
    std::string result;
    return formatted.toUTF8String(result);
}

} // namespace guesswork::text
