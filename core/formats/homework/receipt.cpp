#include "core/formats/homework/receipt.h"

#include "core/formats/homework/base64.h"
#include "core/hash.h"
#include "core/text/unicode.h"

#include <bit>
#include <numeric>

namespace guesswork::homework {
namespace {

// Receipts keep their meaning for good, so none of these may change.
constexpr std::size_t markerLength = 4;
constexpr int lengthDigits = 3;
constexpr int checkDigits = 5;
constexpr int idBits = 32;
constexpr int startsBits = 8;
constexpr int nameLengthBits = 7;
constexpr int letterCountBits = 7;
constexpr int codeCountBits = 4;

std::string inDigits(std::uint64_t number, int digits) {
    BitWriter writer;
    writer.put(number, digits * digitBits);
    return writer.digits();
}

std::string markerOf(int version) {
    return "GW" + std::to_string(version) + '-';
}

/// From version 2 it covers the marker, so that one version cannot be mistyped as another.
std::string checkOf(std::string_view body, int version) {
    const std::uint64_t hash = fnv1a(body, fnv1a(version == 1 ? "" : markerOf(version)));
    return inDigits(hash ^ (hash >> 32U), checkDigits);
}

int bitsFor(std::size_t choices) {
    return static_cast<int>(std::bit_width(choices - 1));
}

/// Numbers the valid codes in symbol order. Without repeats that saves a bit in each row of the digit grid.
class CodeNumbers {
public:
    explicit CodeNumbers(const memo::Rules& rules) : rules_(rules) {
        for (int place = 0; place < rules.pegs; ++place) {
            count_ *= rules.symbols - (rules.repeats ? 0 : place);
        }
    }

    [[nodiscard]] std::size_t count() const { return count_; }

    void put(BitWriter& writer, const memo::Code& code) const {
        std::vector<memo::Symbol> left = symbols();
        std::size_t number = 0;
        for (const memo::Symbol symbol : code) {
            number = number * left.size() + (std::ranges::find(left, symbol) - left.begin());
            use(left, symbol);
        }
        writer.put(number, bitsFor(count_));
    }

    memo::Code take(BitReader& reader) const {
        std::vector<memo::Symbol> left = symbols();
        std::size_t number = reader.take(bitsFor(count_));
        std::size_t weight = count_;
        memo::Code code(rules_.pegs);
        for (memo::Symbol& symbol : code) {
            weight /= left.size();
            symbol = left.at(number / weight);
            number %= weight;
            use(left, symbol);
        }
        return code;
    }

private:
    [[nodiscard]] std::vector<memo::Symbol> symbols() const {
        std::vector<memo::Symbol> all(rules_.symbols);
        std::iota(all.begin(), all.end(), memo::Symbol{0});
        return all;
    }

    void use(std::vector<memo::Symbol>& left, memo::Symbol symbol) const {
        if (!rules_.repeats) {
            std::erase(left, symbol);
        }
    }

    memo::Rules rules_;
    std::size_t count_ = 1;
};

void putTry(BitWriter& writer, const Homework& homework, const Try& tried) {
    writer.put(tried.hinted ? 1 : 0, 1);
    writer.put(tried.moves(), homework.isOfWords() ? letterCountBits : codeCountBits);
    for (const text::Key letter : tried.letters) {
        const std::u32string keys = std::get<Words>(homework.items).list->alphabet.allKeys();
        writer.put(keys.find(letter), bitsFor(keys.size()));
    }
    for (const memo::Code& code : tried.codes) {
        CodeNumbers(homework.memoRules()).put(writer, code);
    }
}

Try takeTry(BitReader& reader, const Homework& homework) {
    Try tried{.hinted = reader.take(1) == 1};
    if (const auto* set = std::get_if<Words>(&homework.items)) {
        const std::u32string keys = set->list->alphabet.allKeys();
        tried.letters.resize(reader.take(letterCountBits));
        std::ranges::generate(tried.letters, [&] { return keys.at(reader.take(bitsFor(keys.size()))); });
    } else {
        tried.codes.resize(reader.take(codeCountBits));
        std::ranges::generate(tried.codes, [&] { return CodeNumbers(homework.memoRules()).take(reader); });
    }
    return tried;
}

/// Reads all that comes before the moves. False if it is cut short, which may still leave the name.
bool takeHead(BitReader& reader, int version, Receipt& receipt) {
    std::string name(reader.has(nameLengthBits) ? reader.take(nameLengthBits) : 0, '\0');
    if (!reader.has(name.size() * 8)) {
        return false;
    }
    std::ranges::generate(name, [&] { return static_cast<char>(reader.take(8)); });
    receipt.name = text::isUtf8(name) ? name : std::string();
    if (!reader.has(version == 1 ? idBits : idBits + startsBits)) {
        return false;
    }
    receipt.homework = reader.take(idBits);
    receipt.starts = version == 1 ? 0 : static_cast<int>(reader.take(startsBits));
    return true;
}

} // namespace

ReceiptLayout layoutOf(const Homework& homework) {
    const auto* set = std::get_if<Words>(&homework.items);
    const std::size_t choices =
        set != nullptr ? set->list->alphabet.allKeys().size() : CodeNumbers(homework.memoRules()).count();
    return {markerOf(receiptVersion), choices, set != nullptr ? letterCountBits : codeCountBits,
            bitsFor(choices)};
}

std::string toReceipt(const Homework& homework, const Work& work) {
    BitWriter writer;
    writer.put(work.name.size(), nameLengthBits);
    for (const char byte : work.name) {
        writer.put(static_cast<unsigned char>(byte), 8);
    }
    writer.put(homework.id, idBits);
    writer.put(std::min(work.starts, mostStarts), startsBits);
    for (const Try& tried : work.tries) {
        putTry(writer, homework, tried);
    }
    const std::string body = writer.digits();
    return '[' + markerOf(receiptVersion) + inDigits(body.size(), lengthDigits) + body +
           checkOf(body, receiptVersion) + ']';
}

Receipt readReceipt(std::string_view characters) {
    Receipt receipt{Receipt::Fault::Damaged};
    const int version = characters.size() < markerLength ? 0 : characters[2] - '0';
    if (version < 1 || !characters.starts_with(markerOf(version))) {
        return receipt;
    }
    if (version > receiptVersion) {
        return {Receipt::Fault::Newer};
    }
    const std::string_view rest = characters.substr(markerLength);
    if (rest.size() < lengthDigits) {
        return receipt;
    }
    const std::size_t length = BitReader(rest).take(lengthDigits * digitBits);
    const std::string_view body = rest.substr(lengthDigits, length);
    BitReader reader(body);
    const bool isWhole = takeHead(reader, version, receipt) && body.size() == length &&
                         rest.substr(lengthDigits + length, checkDigits) == checkOf(body, version);
    if (isWhole && !pupilName(receipt.name).empty()) { // A browser tidies a name less than this does.
        return {std::nullopt, pupilName(receipt.name), receipt.homework, receipt.starts,
                std::string(characters.substr(0, markerLength + lengthDigits + length + checkDigits))};
    }
    if (receipt.name != pupilName(receipt.name)) { // The damage has reached it.
        receipt.name.clear();
    }
    return receipt;
}

std::optional<Work> workIn(const Receipt& receipt, const Homework& homework) {
    if (receipt.fault || receipt.homework != homework.id) {
        return std::nullopt;
    }
    try {
        const std::string_view all = receipt.characters;
        BitReader reader(all.substr(0, all.size() - checkDigits).substr(markerLength + lengthDigits));
        Receipt head;
        takeHead(reader, all.at(2) - '0', head);
        Work work{receipt.name, std::vector<Try>(homework.size()), receipt.starts};
        std::ranges::generate(work.tries, [&] { return takeTry(reader, homework); });
        return work;
    } catch (const std::out_of_range&) {
        return std::nullopt;
    }
}

} // namespace guesswork::homework
