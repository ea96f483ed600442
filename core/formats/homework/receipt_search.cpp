#include "core/formats/homework/receipt_search.h"

#include "core/formats/homework/mail.h"

namespace guesswork::homework {
namespace {

FoundReceipt foundAt(int line, const Receipt& receipt, const Homework& homework) {
    using enum FoundReceipt::Fault;
    if (const auto work = workIn(receipt, homework)) {
        return {line, std::nullopt, *work};
    }
    if (receipt.fault == Receipt::Fault::Newer) {
        return {line, Newer};
    }
    return {
        line, receipt.fault || receipt.homework == homework.id ? Damaged : OtherHomework, {receipt.name, {}}};
}

std::vector<FoundReceipt> receiptsInPlainText(std::string_view text, const Homework& homework) {
    const Gleaned gleaned(text);
    const std::string_view all = gleaned.characters;
    std::vector<FoundReceipt> found;
    // Within a receipt only the marker has a hyphen, so each receipt ends before the next hyphen.
    for (std::size_t hyphen = all.find('-', 3); hyphen != std::string_view::npos;) {
        const std::size_t start = hyphen - 3;
        const std::size_t next = all.find('-', hyphen + 1);
        if (all.substr(start, 2) == "GW" && all[hyphen - 1] >= '1' && all[hyphen - 1] <= '9') {
            found.push_back(
                foundAt(gleaned.lineAt(start), readReceipt(all.substr(start, next - start)), homework));
        }
        hyphen = next;
    }
    return found;
}

} // namespace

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
