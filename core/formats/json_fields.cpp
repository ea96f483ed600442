#include "core/formats/json_fields.h"

#include "core/hash.h"
#include "core/random.h"

#include <charconv>

namespace guesswork::saving {
namespace {

constexpr int byteValues = 256;
constexpr int keyBytes = 8;
constexpr std::array<std::string_view, 2> ruleSetNames{"penjat", "classic"};
constexpr std::array<std::string_view, 2> markingNames{"positions", "counts"};

void xorWithStream(std::string& bytes, Seed key) {
    Random stream(key);
    for (char& byte : bytes) {
        byte = static_cast<char>(byte ^ stream.below(byteValues));
    }
}

void appendHex(std::string& text, std::uint64_t number, int bytes) {
    for (int digit = 2 * bytes - 1; digit >= 0; --digit) {
        text += "0123456789abcdef"[(number >> (4 * digit)) & 0xFU];
    }
}

std::uint64_t takeHex(std::string_view& rest, std::size_t bytes) {
    require(rest.size() >= 2 * bytes);
    std::uint64_t number = 0;
    const std::string digits(rest.substr(0, 2 * bytes));
    const char* end = digits.data() + digits.size();
    require(std::from_chars(digits.data(), end, number, 16).ptr == end);
    rest.remove_prefix(2 * bytes);
    return number;
}

} // namespace

int numberIn(const Json& value, Range range) {
    require(wideNumber(value) <= static_cast<std::uint64_t>(range.most) && range.contains(value.get<int>()));
    return value.get<int>();
}

std::uint64_t wideNumber(const Json& value) {
    require(value.is_number_unsigned());
    return value.get<std::uint64_t>();
}

const Json::array_t& items(const Json& value) {
    return value.get_ref<const Json::array_t&>();
}

Json toJson(const hangman::Rules& rules) {
    return {{"set", ruleSetNames.at(static_cast<int>(rules.set))}, {"misses", rules.misses}};
}

hangman::Rules readHangmanRules(const Json& saved) {
    const hangman::Rules rules{named<hangman::RuleSet>(saved.at("set"), ruleSetNames),
                               numberIn(saved.at("misses"), hangman::missesRange)};
    require(rules.set == hangman::RuleSet::Classic || rules == hangman::Rules::penjat());
    return rules;
}

Json toJson(const memo::Rules& rules, const char* markingKey) {
    return {{"pegs", rules.pegs},
            {"symbols", rules.symbols},
            {"repeats", rules.repeats},
            {markingKey, markingNames.at(static_cast<int>(rules.marking))},
            {"rows", rules.rows}};
}

memo::Rules readMemoRules(const Json& saved, const char* markingKey, memo::Board board) {
    const memo::Rules rules{numberIn(saved.at("pegs"), memo::pegsRange),
                            numberIn(saved.at("symbols"), memo::symbolsRange),
                            saved.at("repeats").get<bool>(),
                            named<memo::Marking>(saved.at(markingKey), markingNames),
                            numberIn(saved.at("rows"), memo::rowsRange),
                            board};
    require(!memo::faultOf(rules));
    return rules;
}

std::string obfuscate(const Json& value) {
    std::string bytes = value.dump();
    const Seed key = fnv1a(bytes);
    xorWithStream(bytes, key);
    std::string text;
    appendHex(text, key, keyBytes);
    for (const char byte : bytes) {
        appendHex(text, static_cast<unsigned char>(byte), 1);
    }
    return text;
}

Json deobfuscate(const Json& value) {
    std::string_view rest = value.get_ref<const std::string&>();
    const Seed key = takeHex(rest, keyBytes);
    std::string bytes;
    while (!rest.empty()) {
        bytes += static_cast<char>(takeHex(rest, 1));
    }
    xorWithStream(bytes, key);
    require(fnv1a(bytes) == key);
    return parse(bytes);
}

Json parse(std::string_view bytes) {
    constexpr int deepest = 32;
    return Json::parse(bytes, [](int depth, Json::parse_event_t, const Json&) {
        require(depth <= deepest);
        return true;
    });
}

} // namespace guesswork::saving
