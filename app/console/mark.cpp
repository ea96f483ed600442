#include "app/console/commands.h"
#include "core/formats/homework/homework_file.h"
#include "core/formats/homework/receipt_search.h"
#include "core/records/marking.h"
#include "core/utf8_path.h"
#include "core/words/reading/reading.h"

#include <fmt/format.h>

namespace guesswork::console {
namespace {

/// Its own, and then those that it replaced.
std::vector<homework::Homework> homeworkIn(const std::string& file) {
    const auto bytes = words::bytesOf(pathFromUtf8(file), homework::mostFileBytes);
    if (!bytes && bytes.error().reason != words::ImportFault::Reason::TooLarge) {
        throw Fault(file + ": " + describeImportFault(bytes.error()));
    }
    auto read = homework::readAllHomework(bytes.value_or(""));
    if (!read) {
        constexpr std::array reasons{"it is not a homework file", "it is damaged",
                                     "it needs a newer version of Guesswork"};
        throw Fault(file + ": " + reasons.at(static_cast<int>(read.error())));
    }
    return std::move(*read);
}

std::string allOf(std::istream& in) {
    std::string text;
    for (char next = 0; in.get(next); text += next) {
        if (text.size() == words::mostBytes) {
            throw Fault("standard input: " + describeImportFault({words::ImportFault::Reason::TooLarge}));
        }
    }
    return text;
}

std::string describeProblem(const homework::Problem& problem) {
    if (problem.kind == homework::Problem::Kind::NoReceipt) {
        return problem.source + ": it holds no receipt";
    }
    constexpr std::array reasons{"is damaged", "needs a newer version of Guesswork", "is for other homework",
                                 "is a second one from that name, and only the first counts",
                                 "is a second copy, and counts once"};
    return fmt::format("{}, line {}: the receipt {}{}", problem.source, problem.line,
                       problem.name.empty() ? "" : fmt::format("of \"{}\" ", problem.name),
                       reasons.at(static_cast<int>(problem.kind)));
}

/// A receipt that is for none of them is a problem of the first.
void markAll(std::vector<homework::Marking>& markings, std::string_view text, const std::string& source) {
    const std::vector<homework::ReceiptInText> found = homework::findReceipts(text);
    std::vector<std::vector<homework::ReceiptInText>> shares(markings.size());
    for (const homework::ReceiptInText& each : found) {
        const auto own =
            std::ranges::find(markings, each.receipt.homework,
                              [](const homework::Marking& marking) { return marking.homework().id; });
        shares[own == markings.end() || each.receipt.fault ? 0 : own - markings.begin()].push_back(each);
    }
    for (std::size_t index = 0; index < markings.size(); ++index) {
        if (!shares[index].empty() || (found.empty() && index == 0)) {
            markReceipts(markings[index], shares[index], source);
        }
    }
}

/// Returns whether any has a pupil.
bool printTables(const std::vector<homework::Marking>& markings, const Streams& streams) {
    int tables = 0;
    for (const homework::Marking& marking : markings) {
        for (const homework::Problem& problem : marking.problems()) {
            streams.err << describeProblem(problem) << '\n';
        }
        if (marking.pupils().empty()) {
            continue;
        }
        streams.out << (tables > 0 ? "\n" : "") << marking.toCsv("\n");
        ++tables;
        if (&marking != &markings.front()) {
            streams.err << fmt::format("table {} is of \"{}\", which this file has replaced\n", tables,
                                       marking.homework().title);
        }
    }
    return tables > 0;
}

} // namespace

void printMarks(const MarkOptions& options, const Streams& streams) {
    const std::vector<homework::Homework> all = homeworkIn(options.homework);
    std::vector<homework::Marking> markings(all.begin(), all.end());
    if (options.files.empty()) {
        markAll(markings, allOf(streams.in), "standard input");
    }
    std::string unread;
    for (const std::string& file : options.files) {
        if (const auto text = words::bytesOf(pathFromUtf8(file))) {
            markAll(markings, *text, file);
        } else {
            unread +=
                fmt::format("{}{}: {}", unread.empty() ? "" : "\n", file, describeImportFault(text.error()));
        }
    }
    if (!printTables(markings, streams) || !unread.empty()) {
        throw Fault(unread.empty() ? "no receipt for this homework was found" : unread);
    }
}

} // namespace guesswork::console
