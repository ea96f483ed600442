#include "core/words/reading/office/shown_values.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <span>
#include <utility>

namespace guesswork::words {
namespace {

using Tokens = std::span<const FormatToken>;

/// A spreadsheet keeps no more, so that 0.1 is not 0.10000000000000001.
constexpr int shownDigits = 15;

bool isDigitPlace(const FormatToken& token) {
    return token.sign == '0' || token.sign == '#' || token.sign == '?';
}

int digitPlaces(Tokens tokens) {
    return static_cast<int>(std::ranges::count_if(tokens, isDigitPlace));
}

/// The index of the first token with `sign`, or the size.
std::size_t placeOfSign(Tokens tokens, char sign) {
    return std::ranges::find(tokens, sign, &FormatToken::sign) - tokens.begin();
}

std::string printed(double value, std::chars_format format, int precision) {
    std::array<char, 32> text{};
    return {text.data(), std::to_chars(text.data(), text.data() + text.size(), value, format, precision).ptr};
}

/// A number in decimal digits, because a spreadsheet rounds 1.005 up although its double is a little less.
struct Decimal {
    explicit Decimal(double value) : digits(printed(value, std::chars_format::scientific, shownDigits - 1)) {
        point = value == 0 ? 0 : std::stoi(digits.substr(digits.find('e') + 1)) + 1;
        digits = digits.substr(0, digits.find('e')).erase(1, 1);
    }

    /// The digits before the point, without zeros in front, and `decimals` digits after it.
    [[nodiscard]] std::pair<std::string, std::string> rounded(int decimals) const {
        const int zeros = std::max(0, -point) + 1;
        const std::size_t whole = zeros + point;
        std::string all = std::string(zeros, '0') + digits;
        all.resize(whole + decimals + 1, '0');
        bool carries = all.back() >= '5';
        all.pop_back();
        for (auto digit = all.rbegin(); carries; ++digit) {
            carries = *digit == '9';
            *digit = carries ? '0' : static_cast<char>(*digit + 1);
        }
        const std::size_t start = std::min(whole, all.find_first_not_of('0'));
        return {all.substr(start, whole - start), all.substr(whole)};
    }

    std::string digits;
    int point = 0; ///< How many of them stand before it.
};

/// Fills the places from the right. The first takes all the digits that are left.
std::string withWholeDigits(Tokens tokens, std::string digits, std::string_view groupSign = {}) {
    const Tokens sure = tokens.subspan(placeOfSign(tokens, '0'));
    digits.insert(0, std::max<std::ptrdiff_t>(0, digitPlaces(sure) - std::ssize(digits)), '0');
    std::string text;
    std::size_t written = 0;
    int places = digitPlaces(tokens);
    for (const FormatToken& token : tokens) {
        if (!isDigitPlace(token)) {
            text += token.sign == ',' ? "" : token.text;
            continue;
        }
        for (--places; std::ssize(digits) - static_cast<std::ptrdiff_t>(written) > places;) {
            text += digits[written++];
            text += written < digits.size() && (digits.size() - written) % 3 == 0 ? groupSign : "";
        }
    }
    return text + digits.substr(written);
}

std::string withDecimals(Tokens tokens, std::string_view digits) {
    const std::size_t needed = digits.find_last_not_of('0') + 1;
    std::string text;
    std::size_t place = 0;
    for (const FormatToken& token : tokens) {
        if (!isDigitPlace(token)) {
            text += token.sign == ',' ? "" : token.text;
        } else if (++place <= needed || token.sign == '0') {
            text += digits[place - 1];
        }
    }
    return text;
}

std::string fixedText(Decimal number, Tokens tokens, const text::Conventions& local) {
    const std::size_t point = placeOfSign(tokens, '.');
    bool isGrouped = false;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].sign == '%') {
            number.point += 2;
        } else if (tokens[index].sign == ',' && digitPlaces(tokens.first(index)) > 0) {
            // A comma between places groups the digits, and one after them shows thousands.
            const bool isBetween = index + 1 < tokens.size() && isDigitPlace(tokens[index + 1]);
            isGrouped = isGrouped || isBetween;
            number.point -= isBetween ? 0 : 3;
        }
    }
    const Tokens after = tokens.subspan(std::min(tokens.size(), point + 1));
    const auto [whole, decimals] = number.rounded(digitPlaces(after));
    const bool hasPoint = point < tokens.size();
    return withWholeDigits(tokens.first(point), whole, isGrouped ? local.groupSign : "") +
           (hasPoint ? local.decimalSign : "") + withDecimals(after, decimals);
}

std::string scientificText(double value, Tokens tokens, const text::Conventions& local) {
    const Tokens mantissa = tokens.first(placeOfSign(tokens, 'E'));
    const Tokens whole = mantissa.first(placeOfSign(mantissa, '.'));
    const int step = std::max(1, digitPlaces(whole));
    Decimal number(value);
    const int exponent = value == 0 ? 0 : static_cast<int>(std::floor((number.point - 1.0) / step)) * step;
    number.point -= exponent;
    // 9.999 may round up to the next power of ten.
    const int carried =
        std::ssize(number.rounded(digitPlaces(mantissa) - digitPlaces(whole)).first) > step ? step : 0;
    number.point -= carried;
    const std::string& mark = tokens[mantissa.size()].text;
    const std::string plus = mark.ends_with('+') ? "+" : "";
    return fixedText(number, mantissa, local) + mark.front() + (exponent + carried < 0 ? "-" : plus) +
           withWholeDigits(tokens.subspan(mantissa.size() + 1), std::to_string(std::abs(exponent + carried)));
}

/// The denominator, up to `most`, of the fraction that is nearest to `part`, by continued fractions.
double nearestDenominator(double part, double most) {
    const auto error = [part](double below) { return std::abs(part - std::round(part * below) / below); };
    double before = 0;
    double below = 1;
    for (double rest = part; rest > 1 / (2 * most * most);) {
        const double term = std::floor(1 / rest);
        rest = 1 / rest - term;
        if (term * below + before > most) {
            const double other = std::floor((most - before) / below) * below + before;
            return other >= 1 && error(other) < error(below) ? other : below;
        }
        before = std::exchange(below, term * below + before);
    }
    return below;
}

std::string fractionShown(double value, Tokens tokens) {
    constexpr int mostPlaces = 7;
    const std::size_t slash = placeOfSign(tokens, '/');
    std::size_t start = slash;
    while (start > 0 && isDigitPlace(tokens[start - 1])) {
        --start;
    }
    std::string written; // Places for any denominator, or the digits of a fixed one.
    std::size_t end = slash + 1;
    for (; end < tokens.size() && tokens[end].text.find_first_of("0123456789#?") == 0; ++end) {
        written += tokens[end].text;
    }
    int fixed = 0;
    std::from_chars(written.data(), written.data() + std::min<std::size_t>(written.size(), mostPlaces),
                    fixed);
    const double most = std::pow(10, std::clamp(static_cast<int>(written.size()), 1, mostPlaces)) - 1;
    const double below = fixed > 0 ? fixed : nearestDenominator(value - std::floor(value), most);
    const double parts = std::round(value * below);
    const bool isMixed = digitPlaces(tokens.first(start)) > 0;
    const double whole = isMixed ? std::floor(parts / below) : 0;
    const double above = std::max(0.0, parts - whole * below);

    const auto digitsOf = [](double number) { return number == 0 ? "0" : Decimal(number).rounded(0).first; };
    const bool isWhole = isMixed && above == 0;
    return withWholeDigits(tokens.first(start), whole > 0 || isWhole ? digitsOf(whole) : "") +
           (isWhole ? "" : digitsOf(above) + '/' + digitsOf(below)) +
           withWholeDigits(tokens.subspan(end), "");
}

std::string generalText(double value, const text::Conventions& local) {
    constexpr double smallestInFull = 1e-9;
    std::string text = printed(value, std::chars_format::general, shownDigits);
    if (value >= smallestInFull && value < 1) {
        const Decimal number(value);
        text = "0." + number.rounded(shownDigits - number.point).second;
        text = number.point > 0 ? "1" : text.substr(0, text.find_last_not_of('0') + 1);
    }
    std::ranges::replace(text, 'e', 'E');
    const std::size_t point = text.find('.');
    return point == std::string::npos ? text : text.replace(point, 1, local.decimalSign);
}

} // namespace

std::string shownNumber(double value, const FormatSection& section, const text::Conventions& local) {
    constexpr double largestFraction = 1e15;
    if (section.has("G@") || !section.has("0#?")) {
        std::string text;
        for (const FormatToken& token : section.tokens) {
            text += token.sign == 'G' || token.sign == '@' ? generalText(value, local) : token.text;
        }
        return text;
    }
    if (section.has("E")) {
        return scientificText(value, section.tokens, local);
    }
    if (section.has("/")) {
        return value < largestFraction ? fractionShown(value, section.tokens) : generalText(value, local);
    }
    return fixedText(Decimal(value), section.tokens, local);
}

} // namespace guesswork::words
