#include "app/console/commands.h"
#include "core/formats/homework/homework_file.h"
#include "core/formats/homework/receipt_search.h"
#include "core/records/marking.h"
#include "core/utf8_path.h"
#include "core/words/reading/reading.h"

#include <fmt/format.h>

namespace guesswork::console {
namespace {

homework::Homework homeworkIn(const std::string& file) {
    const auto bytes = words::bytesOf(pathFromUtf8(file), homework::mostFileBytes);
    if (!bytes && bytes.error().reason != words::ImportFault::Reason::TooLarge) {
        throw Fault(file + ": " + describeImportFault(bytes.error()));
    }
    auto read = homework::readHomeworkFile(bytes.value_or(""));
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

} // namespace

void printMarks(const MarkOptions& options, const Streams& streams) {
    homework::Marking marking(homeworkIn(options.homework));
    if (options.files.empty()) {
        markReceipts(marking, allOf(streams.in), "standard input");
    }
    std::string unread;
    for (const std::string& file : options.files) {
        if (const auto text = words::bytesOf(pathFromUtf8(file))) {
            markReceipts(marking, *text, file);
        } else {
            unread +=
                fmt::format("{}{}: {}", unread.empty() ? "" : "\n", file, describeImportFault(text.error()));
        }
    }
    for (const homework::Problem& problem : marking.problems()) {
        streams.err << describeProblem(problem) << '\n';
    }
    if (!marking.pupils().empty()) {
        streams.out << marking.toCsv("\n");
    }
    if (!unread.empty() || marking.pupils().empty()) {
        throw Fault(unread.empty() ? "no receipt for this homework was found" : unread);
    }
}

} // namespace guesswork::console
