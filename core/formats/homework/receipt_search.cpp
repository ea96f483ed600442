#include "core/formats/homework/receipt_search.h"

#include "core/formats/homework/base64.h"
#include "core/formats/homework/mail.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace guesswork::homework {
namespace {

constexpr std::string_view escapedPlus = "&#43;";

constexpr auto isBase64Digit = [] {
    std::array<bool, 256> table{};
    for (const char digit : base64Digits) {
        table.at(static_cast<unsigned char>(digit)) = true;
    }
    return table;
}();

/// Text that is copied out of a mail's source comes without its headers, but with the likes of <br> and =20.
std::size_t markupLength(std::string_view text) {
    constexpr std::array<std::string_view, 10> markups{"<br>",   "<br/>",     "<br />", "<wbr>", "&gt;",
                                                       "&nbsp;", escapedPlus, "=20",    "=3E",   "=C2=A0"};
    for (const std::string_view markup : markups) {
        if (text.starts_with(markup)) {
            return markup.size();
        }
    }
    return 1;
}

/// Unlike a picture or a zip file, whose bytes spell the start of a receipt now and then.
bool isWrittenText(std::string_view bytes) {
    const bool isUtf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    return isUtf16 || std::ranges::none_of(bytes, [](char each) { return each > '\0' && each < '\b'; });
}

/// Gathers the receipts of a text, part by part.
class ReceiptFinder {
public:
    void search(const TextPart& part) {
        ++part_;
        reportsFaults_ = isWrittenText(part.bytes);
        int line = part.line;
        for (std::size_t place = 0; place < part.bytes.size();) {
            const char next = part.bytes[place];
            if (isBase64Digit[static_cast<unsigned char>(next)] || next == '-' || next == '[') {
                take(next, line);
                ++place;
            } else if (next == '<' || next == '&' || next == '=') {
                if (part.bytes.substr(place).starts_with(escapedPlus)) {
                    take('+', line);
                }
                place += markupLength(part.bytes.substr(place));
            } else {
                line += next == '\n' && part.keepsLines ? 1 : 0;
                ++place;
            }
        }
        finish();
        last_ = {};
    }

    /// A mail has its text twice, plain and in HTML, and only one of the two may be damaged.
    std::vector<ReceiptInText> found() && {
        std::map<std::string, std::set<int>> wholeIn;
        for (const auto& [part, each] : found_) {
            if (!each.receipt.fault) {
                wholeIn[each.receipt.name].insert(part);
            }
        }
        std::map<std::string, int> firstPart;
        std::vector<ReceiptInText> once;
        for (auto& [part, each] : found_) {
            const Receipt& receipt = each.receipt;
            const std::set<int>& whole = wholeIn[receipt.name];
            const bool isMended = receipt.fault && !whole.empty() && !whole.contains(part);
            const std::string& key = receipt.fault ? receipt.name : receipt.characters;
            if (!isMended && firstPart.try_emplace(key, part).first->second == part) {
                once.push_back(std::move(each));
            }
        }
        return once;
    }

private:
    struct Sign {
        char character = 0;
        int line = 0;
    };

    /// Within a receipt only its marker has a hyphen, so each receipt ends before the next hyphen.
    void take(char character, int line) {
        constexpr std::size_t longestReceipt = 300'000; // More than its three digits of length can say.
        if (character == '-') {
            finish();
            const char version = last_[3].character;
            if (last_[1].character == 'G' && last_[2].character == 'W' && version >= '1' && version <= '9') {
                candidate_ = {'G', 'W', version, '-'};
                line_ = last_[1].line;
                hasBracket_ = last_[0].character == '[';
            }
        } else if (character != '[' && !candidate_.empty() && candidate_.size() < longestReceipt) {
            candidate_ += character;
        }
        last_ = {last_[1], last_[2], last_[3], Sign{character, line}};
    }

    void finish() {
        constexpr std::size_t shortestWithName = 10;
        const bool mayReport = reportsFaults_ && faults_ < mostFaultyReceipts;
        if (candidate_.size() >= shortestWithName || (!candidate_.empty() && hasBracket_ && mayReport)) {
            Receipt receipt = readReceipt(candidate_);
            // Without a bracket or a name, it is more likely a piece of an address or of a signature.
            if (!receipt.fault || (mayReport && (hasBracket_ || !receipt.name.empty()))) {
                faults_ += receipt.fault ? 1 : 0;
                found_.emplace_back(part_, ReceiptInText{line_, std::move(receipt)});
            }
        }
        candidate_.clear();
    }

    std::vector<std::pair<int, ReceiptInText>> found_; ///< Each with the number of its part.
    int part_ = 0;
    int faults_ = 0;
    bool reportsFaults_ = true;
    std::array<Sign, 4> last_{};
    std::string candidate_; ///< From a marker on. Empty outside one.
    int line_ = 0;
    bool hasBracket_ = false;
};

FoundReceipt foundFor(const ReceiptInText& seen, const Homework& homework) {
    using enum FoundReceipt::Fault;
    const Receipt& receipt = seen.receipt;
    if (auto work = workIn(receipt, homework)) {
        return {seen.line, std::nullopt, std::move(*work)};
    }
    FoundReceipt found{seen.line, Damaged, {receipt.name, {}}};
    if (receipt.fault == Receipt::Fault::Newer) {
        found.fault = Newer;
    } else if (!receipt.fault && receipt.homework != homework.id) {
        found.fault = OtherHomework;
    }
    return found;
}

} // namespace

std::vector<ReceiptInText> findReceipts(std::string_view text) {
    ReceiptFinder finder;
    forEachPart(text, [&finder](const TextPart& part) { finder.search(part); });
    return std::move(finder).found();
}

void markReceipts(Marking& marking, std::span<const ReceiptInText> receipts, const std::string& source) {
    std::vector<FoundReceipt> found;
    found.reserve(receipts.size());
    for (const ReceiptInText& each : receipts) {
        found.push_back(foundFor(each, marking.homework()));
    }
    marking.add(found, source);
}

} // namespace guesswork::homework
