#pragma once

#include "core/memo/rules.h"
#include "core/random.h"
#include "core/text/world_languages.h"

#include <CLI/CLI.hpp>

#include <charconv>
#include <optional>
#include <string>
#include <vector>

/// What the command lines of the two programs have in common.
namespace guesswork {

inline constexpr int usageStatus = 2;

inline CLI::Validator oneOf(const std::vector<std::string>& names) {
    return CLI::IsMember(names, CLI::ignore_case);
}

/// Decimal digits only. By itself CLI11 reads 010 as eight and -1 as the largest seed.
inline CLI::Validator wholeNumber() {
    const auto check = [](std::string& written) -> std::string {
        Seed value = 0;
        const char* end = written.data() + written.size();
        const auto [stop, error] = std::from_chars(written.data(), end, value);
        if (error != std::errc() || stop != end) {
            return written + " is not a whole number of at most 19 digits";
        }
        written = std::to_string(value);
        return {};
    };
    return {check, ""};
}

/// Turns "de_AT" or "ES" into the tag of a language that a word list may be in.
inline CLI::Validator listLanguage() {
    const auto check = [](std::string& written) -> std::string {
        const auto tag = text::listLanguageOf(written);
        if (!tag) {
            return written +
                   " is not the code of a language that is written with an alphabet, such as en or el";
        }
        written = *tag;
        return {};
    };
    return {check, "CODE"};
}

inline void addSeedFlag(CLI::App& command, std::optional<Seed>& seed) {
    command.add_option("--seed", seed, "The same number gives the same secrets")->transform(wholeNumber());
}

} // namespace guesswork
