#include "core/text/decoding.h"
#include "core/words/reading/reading.h"
#include "core/words/reading/text/readers.h"
#include "core/words/sifting.h"
#include "tests/support/office_files.h"

#include <cstdlib>
#include <cstring>
#include <random>
#include <span>

// NOLINTBEGIN(readability-identifier-naming): libFuzzer names these.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

using namespace guesswork;

std::string_view kind; ///< From --kind=, which is the name of a folder in tests/samples/cells.

bool isOffice() {
    return kind == "docx" || kind == "odt" || kind == "xlsx" || kind == "ods";
}

/// Most changes to a text would make it a file of another kind, so its reader is called directly.
words::ReadResult readAsKind(std::string_view bytes, const words::ReadOptions& options) {
    const auto text = text::decode(bytes, "UTF-8");
    if (!text || kind == "text") {
        return words::readBytes(bytes, options);
    }
    if (kind == "html") {
        return words::readBytes(words::isXml(*text) ? *text : "<html>" + *text, options);
    }
    const std::map<std::string_view, decltype(&words::readAnki)> readers{{"anki", words::readAnki},
                                                                         {"kvtml", words::readKvtml},
                                                                         {"json", words::readJson},
                                                                         {"markdown", words::readMarkdown}};
    return readers.at(kind)(*text, options);
}

void check(words::ReadResult list) {
    constexpr std::size_t mostSifted = 1000;
    if (list && list->entries.size() != list->places.size()) {
        std::abort();
    }
    if (list && list->entries.size() <= mostSifted) {
        words::sift(std::move(*list), "en");
    }
}

void collect(const pugi::xml_node& node, std::vector<pugi::xml_node>& all) {
    for (const pugi::xml_node& child : node.children()) {
        all.push_back(child);
        collect(child, all);
    }
}

std::string mutated(std::string text) {
    const std::size_t size = text.size();
    text.resize(size + 32);
    text.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(text.data()), size, text.size()));
    return text;
}

/// Makes one change that leaves the XML well formed, since any other would only try the parser.
void mutate(const pugi::xml_node& example, const pugi::xml_node& donor, std::minstd_rand& random) {
    constexpr std::array extremes{"0",          "-1",          "2",     "1000",   "16384", "1048576",
                                  "2147483647", "-2147483648", "1e308", "1e-320", ""};
    std::vector<pugi::xml_node> nodes;
    std::vector<pugi::xml_node> others;
    collect(example, nodes);
    collect(donor, others);
    if (nodes.empty() || others.empty()) {
        return;
    }
    pugi::xml_node node = nodes[random() % nodes.size()];
    const pugi::xml_node other = others[random() % others.size()];
    pugi::xml_attribute attribute = node.first_attribute();
    while (attribute.next_attribute() && random() % 2 == 0) {
        attribute = attribute.next_attribute();
    }
    const auto changed = [&](const char* value) {
        return random() % 4 == 0 ? extremes[random() % extremes.size()] : mutated(value);
    };
    switch (random() % 10) {
    case 0: node.parent().remove_child(node); break;
    case 1: node.parent().insert_copy_after(other, node); break;
    case 2: node.append_copy(other); break;
    case 3: node.append_copy(other.last_attribute()); break;
    case 4: node.set_name(other.type() == pugi::node_element ? other.name() : node.name()); break;
    default:
        node.set_value(changed(node.value()).c_str());
        attribute.set_value(changed(attribute.value()).c_str());
    }
}

/// Writes a changed case of `input` to `out`, perhaps with pieces of one from `other`.
std::size_t mutateCase(std::span<const std::uint8_t> input, std::span<const std::uint8_t> other,
                       std::span<std::uint8_t> out, unsigned seed) {
    std::minstd_rand random(seed);
    std::array<pugi::xml_document, 2> documents;
    const auto anyCase = [&random](pugi::xml_document& document, std::span<const std::uint8_t> xml) {
        document.load_buffer(xml.data(), xml.size(), test::caseParsing);
        const pugi::xpath_node_set cases = document.select_nodes("/case|/cases/case");
        return cases.empty() ? pugi::xml_node() : cases[random() % cases.size()].node();
    };
    const pugi::xml_node example = anyCase(documents[0], input);
    mutate(example, anyCase(documents[1], other), random);
    const std::string xml = test::xmlOf(example).substr(0, out.size());
    std::ranges::copy(xml, out.begin());
    return xml.size();
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    for (const std::string_view argument : std::span(*arguments, *count)) {
        kind = argument.starts_with("--kind=") ? argument.substr(argument.find('=') + 1) : kind;
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room,
                                               unsigned seed) {
    return isOffice() ? mutateCase({data, size}, {data, size}, {data, room}, seed)
                      : LLVMFuzzerMutate(data, size, room);
}

extern "C" std::size_t LLVMFuzzerCustomCrossOver(const std::uint8_t* data, std::size_t size,
                                                 const std::uint8_t* other, std::size_t otherSize,
                                                 std::uint8_t* out, std::size_t room, unsigned seed) {
    return isOffice() ? mutateCase({data, size}, {other, otherSize}, {out, room}, seed) : 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    words::ReadOptions options;
    if (size % 4 == 3) { // Now and then the user has chosen.
        options.choices.column = static_cast<int>(size / 4 % 3);
        options.choices.hasHeader = size / 4 % 2 == 0;
    } else if (size % 4 == 2) {
        options.choices.separator = static_cast<words::Separator>(size / 4 % words::separatorNames.size());
    }
    if (!isOffice()) {
        check(readAsKind({reinterpret_cast<const char*>(data), size}, options));
        return 0;
    }
    pugi::xml_document cases;
    cases.load_buffer(data, size, test::caseParsing);
    if (const pugi::xml_node example =
            cases.child("case") ? cases.child("case") : cases.child("cases").child("case")) {
        check(words::readBytes(test::zipOf(test::partsOf(kind, example)), options));
    }
    return 0;
}
// NOLINTEND(readability-identifier-naming)
