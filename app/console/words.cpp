#include "app/console/commands.h"
#include "app/console/list_report.h"

#include <nlohmann/json.hpp>

namespace guesswork::console {
namespace {

void printAsJson(const words::Sifted& sifted, const words::ReadOptions& chosen, std::ostream& out) {
    using Json = nlohmann::ordered_json;
    const auto written = [](const Json& value) {
        return value.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    // One at a time, since a million would take far more room as a tree.
    const auto printAll = [&](const char* start, const auto& all, const auto& toJson) {
        out << start;
        for (const auto& each : all) {
            out << (&each == all.data() ? "" : ",") << written(toJson(each));
        }
    };
    printAll(R"({"entries":[)", sifted.list->entries,
             [](const words::Entry& entry) { return Json{{"word", entry.word}, {"clue", entry.clue}}; });
    printAll(R"(],"skipped":[)", leftOutOf(sifted, chosen), [](const LeftOut& each) {
        return Json{{"place", each.place}, {"text", each.text}, {"reason", each.reason}};
    });
    printAll(R"(],"questions":[)", sifted.layout.questions, [](const words::Question& question) {
        Json answers = Json::array();
        for (const words::Answer& answer : question.answers) {
            answers.emplace_back(words::optionsOf(question, answer));
        }
        return Json{{"text", textOf(question)}, {"answers", answers}};
    });
    out << "]}\n";
}

} // namespace

void printWords(const WordsOptions& options, const Streams& streams) {
    if (options.json) {
        const words::Sifted sifted = siftedFrom(options.list);
        printAsJson(sifted, options.list.reading, streams.out);
        expectWords(sifted, options.list);
        return;
    }
    const auto list = listFrom(options.list, streams.err);
    for (const words::Entry& entry : list->entries) {
        streams.out << entry.word + '\t' + entry.clue + '\n';
    }
}

} // namespace guesswork::console
