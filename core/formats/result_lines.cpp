#include "core/formats/result_lines.h"

#include <nlohmann/json.hpp>

#include <charconv>
#include <utility>

namespace guesswork {
namespace {

using Json = nlohmann::json;
/// For writing only, so that the version comes first: it is slower to read into.
using OrderedJson = nlohmann::ordered_json;

constexpr const char* formatKey = "guesswork-result";
/// Each line has the oldest version that can hold it, so that older releases still read the results.
constexpr int resultVersion = 1;
constexpr int withdrawalVersion = 2;
constexpr std::size_t longestLine = 1000;

/// Takes values out of an object, and notes whether each was there and allowed.
class Fields {
public:
    explicit Fields(const Json& object) : object_(object) {}

    [[nodiscard]] bool areSound() const { return sound_; }
    void require(bool condition) { sound_ = sound_ && condition; }

    bool flag(std::string_view key) { return valueOf<Json::boolean_t>(key); }

    int number(std::string_view key, Range range) {
        const auto value = valueOf<Json::number_unsigned_t>(key);
        require(std::cmp_greater_equal(value, range.least) && std::cmp_less_equal(value, range.most));
        return sound_ ? static_cast<int>(value) : range.least;
    }

    /// Whether it is `first` rather than `second`.
    bool either(std::string_view key, std::string_view first, std::string_view second) {
        const std::string& value = valueOf<Json::string_t>(key);
        require(value == first || value == second);
        return value == first;
    }

    /// In a string, since many readers of JSON would round so long a number.
    std::uint64_t serial(std::string_view key) {
        const std::string& digits = valueOf<Json::string_t>(key);
        std::uint64_t value = 0;
        const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        require(fault == std::errc() && end == digits.data() + digits.size());
        return value;
    }

private:
    template <typename Value>
    const Value& valueOf(std::string_view key) {
        static const Value none{};
        const auto found = object_.find(key);
        const Value* value = found == object_.end() ? nullptr : found->template get_ptr<const Value*>();
        require(value != nullptr);
        return value != nullptr ? *value : none;
    }

    const Json& object_;
    bool sound_ = true;
};

void writeRules(OrderedJson& line, const hangman::Rules& rules) {
    line["kind"] = "hangman";
    line["set"] = rules.set == hangman::RuleSet::Penjat ? "penjat" : "classic";
    line["misses"] = rules.misses;
}

void writeRules(OrderedJson& line, const memo::Rules& rules) {
    line["kind"] = "memo";
    line["board"] = rules.board == memo::Board::Colours ? "colours" : "digits";
    line["pegs"] = rules.pegs;
    line["symbols"] = rules.symbols;
    line["repeats"] = rules.repeats;
    line["marking"] = rules.marking == memo::Marking::Positions ? "positions" : "counts";
    line["rows"] = rules.rows;
}

hangman::Rules readHangmanRules(Fields& fields) {
    const int misses = fields.number("misses", hangman::missesRange);
    const auto rules = fields.either("set", "penjat", "classic") ? hangman::Rules::penjat()
                                                                 : hangman::Rules::classic(misses);
    fields.require(rules.misses == misses);
    return rules;
}

memo::Rules readMemoRules(Fields& fields) {
    using memo::Board;
    using memo::Marking;
    const memo::Rules rules{
        .pegs = fields.number("pegs", memo::pegsRange),
        .symbols = fields.number("symbols", memo::symbolsRange),
        .repeats = fields.flag("repeats"),
        .marking = fields.either("marking", "positions", "counts") ? Marking::Positions : Marking::Counts,
        .rows = fields.number("rows", memo::rowsRange),
        .board = fields.either("board", "colours", "digits") ? Board::Colours : Board::Digits};
    fields.require(!memo::faultOf(rules));
    return rules;
}

int mostGuesses(const AnyRules& rules) {
    const auto* words = std::get_if<hangman::Rules>(&rules);
    return words != nullptr ? hangman::classicLength.most + words->misses : std::get<memo::Rules>(rules).rows;
}

GameResult readResult(Fields& fields) {
    GameResult result;
    result.game = fields.serial("game");
    result.rules = fields.either("kind", "hangman", "memo") ? AnyRules(readHangmanRules(fields))
                                                            : AnyRules(readMemoRules(fields));
    result.won = fields.flag("won");
    result.guesses = fields.number("guesses", {result.won ? 1 : 0, mostGuesses(result.rules)});
    result.hinted = fields.flag("hinted");
    return result;
}

} // namespace

std::string toLogLine(const LogEntry& entry) {
    OrderedJson line{{formatKey, resultVersion}};
    if (const auto* result = std::get_if<GameResult>(&entry)) {
        line["game"] = std::to_string(result->game);
        std::visit([&line](const auto& rules) { writeRules(line, rules); }, result->rules);
        line["won"] = result->won;
        line["guesses"] = result->guesses;
        line["hinted"] = result->hinted;
    } else if (const auto* withdrawal = std::get_if<Withdrawal>(&entry)) {
        line[formatKey] = withdrawalVersion;
        line["withdrawn"] = std::to_string(withdrawal->game);
    } else {
        line["reset"] = true;
    }
    return line.dump() + '\n';
}

std::optional<LogEntry> readLogLine(std::string_view line) {
    // The parser takes a zero byte for the end, and a power cut can leave those in the middle.
    if (line.size() > longestLine || line.find('\0') != std::string_view::npos) {
        return std::nullopt;
    }
    const Json object = Json::parse(line, nullptr, false);
    Fields fields(object);
    LogEntry entry = Reset();
    if (fields.number(formatKey, {resultVersion, withdrawalVersion}) == withdrawalVersion) {
        entry = Withdrawal{fields.serial("withdrawn")};
    } else if (object.contains("reset")) {
        fields.require(fields.flag("reset"));
    } else {
        entry = readResult(fields);
    }
    return fields.areSound() ? std::optional(entry) : std::nullopt;
}

} // namespace guesswork
