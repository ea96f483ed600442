#include "core/formats/homework/receipt.h"

#include "core/formats/homework/base64.h"
#include "core/formats/homework/mail.h"
#include "core/hash.h"
#include "core/text/unicode.h"

#include <bit>
#include <numeric>

namespace guesswork::homework {
namespace {

// Receipts keep their meaning for good, so none of these may change.
constexpr std::string_view marker = "GW1-";
constexpr int lengthDigits = 3;
constexpr int checkDigits = 5;
constexpr int idBits = 32;
constexpr int nameLengthBits = 7;
constexpr int letterCountBits = 7;
constexpr int codeCountBits = 4;

std::string inDigits(std::uint64_t number, int digits) {
    BitWriter writer;
    writer.put(number, digits * digitBits);
    return writer.digits();
}

std::string checkOf(std::string_view body) {
    const std::uint64_t hash = fnv1a(body);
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

/// `rest` is all the text after a marker.
void readReceipt(FoundReceipt& found, std::string_view rest, const Homework& homework) {
    using enum FoundReceipt::Fault;
    found.fault = Damaged;
    try {
        const std::size_t length = BitReader(rest).take(lengthDigits * digitBits);
        const std::string_view body = rest.substr(lengthDigits, length);
        BitReader reader(body);
        std::string name(reader.take(nameLengthBits), '\0');
        std::ranges::generate(name, [&] { return static_cast<char>(reader.take(8)); });
        // The name of a damaged receipt is often whole, and tells the teacher whom to ask again.
        found.work.name = text::isUtf8(name) && name == pupilName(name) ? name : std::string();
        if (rest.substr(lengthDigits + length, checkDigits) != checkOf(body) || found.work.name.empty()) {
            return;
        }
        if (reader.take(idBits) != homework.id) {
            found.fault = OtherHomework;
            return;
        }
        std::vector<Try> tries(homework.size());
        std::ranges::generate(tries, [&] { return takeTry(reader, homework); });
        found.work.tries = std::move(tries);
        found.fault.reset();
    } catch (const std::out_of_range&) { // It is cut short, or names a move that does not exist.
        found.fault = Damaged;
    }
}

std::vector<FoundReceipt> receiptsInPlainText(std::string_view text, const Homework& homework) {
    const Gleaned gleaned(text);
    const std::string_view all = gleaned.characters;
    std::vector<FoundReceipt> found;
    // Within a receipt only the marker has a hyphen, so each receipt ends before the next hyphen.
    for (std::size_t hyphen = all.find('-', marker.size() - 1); hyphen != std::string_view::npos;) {
        const std::size_t start = hyphen + 1 - marker.size();
        const std::size_t next = all.find('-', hyphen + 1);
        const char version = all[hyphen - 1];
        if (all.substr(start, marker.size()) == marker) {
            found.push_back({gleaned.lineAt(start)});
            readReceipt(found.back(), all.substr(hyphen + 1, next - hyphen - 1), homework);
        } else if (all.substr(start, 2) == marker.substr(0, 2) && version > '1' && version <= '9') {
            found.push_back({gleaned.lineAt(start), FoundReceipt::Fault::Newer});
        }
        hyphen = next;
    }
    return found;
}

} // namespace

std::string toReceipt(const Homework& homework, const Work& work) {
    BitWriter writer;
    writer.put(work.name.size(), nameLengthBits);
    for (const char byte : work.name) {
        writer.put(static_cast<unsigned char>(byte), 8);
    }
    writer.put(homework.id, idBits);
    for (const Try& tried : work.tries) {
        putTry(writer, homework, tried);
    }
    const std::string body = writer.digits();
    return '[' + std::string(marker) + inDigits(body.size(), lengthDigits) + body + checkOf(body) + ']';
}

std::vector<FoundReceipt> findReceipts(std::string_view text, const Homework& homework) {
    std::vector<FoundReceipt> found = receiptsInPlainText(text, homework);
    for (const MailPart& part : base64PartsOf(text)) {
        for (FoundReceipt& receipt : receiptsInPlainText(part.bytes, homework)) {
            receipt.line = part.line;
            found.push_back(std::move(receipt));
        }
    }
    std::ranges::stable_sort(found, {}, &FoundReceipt::line); // Of two from one name, the first counts.
    return found;
}

} // namespace guesswork::homework
