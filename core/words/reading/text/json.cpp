#include "core/words/lines.h"
#include "core/words/reading/text/headers.h"
#include "core/words/reading/text/readers.h"
#include "core/words/reading/text/table.h"

#include <nlohmann/json.hpp>

#include <map>
#include <sstream>

namespace guesswork::words {
namespace {

/// A JSON value that keeps the order of its members, and those whose keys repeat.
struct Node {
    enum class Kind { Scalar, Array, Object };
    Kind kind;
    std::string key = {};
    std::string text = {};
    std::vector<Node> children = {};

    [[nodiscard]] bool isScalar() const { return kind == Kind::Scalar; }
    [[nodiscard]] bool isFlatArray() const {
        return kind == Kind::Array && std::ranges::all_of(children, &Node::isScalar);
    }
};

class TreeBuilder : public nlohmann::json::json_sax_t {
public:
    std::vector<Node> open{{Node::Kind::Array}}; ///< The first holds the whole file's values.
    bool isTooLarge = false;

    bool null() override { return add({}); }
    bool boolean(bool value) override { return add(value ? "true" : "false"); }
    bool number_integer(number_integer_t value) override { return add(std::to_string(value)); }
    bool number_unsigned(number_unsigned_t value) override { return add(std::to_string(value)); }
    bool number_float(number_float_t /*value*/, const string_t& written) override { return add(written); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(string_t& name) override {
        key_ = std::move(name);
        return true;
    }
    bool start_object(std::size_t /*size*/) override { return start(Node::Kind::Object); }
    bool start_array(std::size_t /*size*/) override { return start(Node::Kind::Array); }
    bool end_object() override { return end(); }
    bool end_array() override { return end(); }
    bool parse_error(std::size_t /*place*/, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override {
        return false;
    }

private:
    bool add(std::string text) { return start(Node::Kind::Scalar, std::move(text)) && end(); }
    bool start(Node::Kind kind, std::string text = {}) {
        constexpr std::size_t deepest = 32;
        open.push_back({kind, std::exchange(key_, {}), std::move(text)});
        return open.size() <= deepest;
    }
    bool end() {
        Node done = std::move(open.back());
        open.pop_back();
        open.back().children.push_back(std::move(done));
        isTooLarge = open.back().children.size() > mostEntries;
        return !isTooLarge;
    }

    std::string key_;
};

/// Turns the lists that are anywhere in a tree into rows, with a column for each key.
class JsonRows {
public:
    std::vector<Row> rows;
    Row names;

    void add(const Node& node, bool isItem) {
        if (node.isScalar()) {
            addRow({node.text});
        } else if (isItem && node.isFlatArray()) {
            std::vector<std::string> cells(node.children.size());
            std::ranges::transform(node.children, cells.begin(), &Node::text);
            addRow(std::move(cells));
        } else if (node.kind == Node::Kind::Array) {
            for (const Node& child : node.children) {
                add(child, true);
            }
        } else {
            addObject(node, isItem);
        }
    }

private:
    void addRow(std::vector<std::string> cells, bool isHeading = false) {
        rows.push_back({std::move(cells), static_cast<int>(rows.size()) + 1, isHeading});
    }

    static std::string textOf(const Node& field) {
        Row parts{{field.text}};
        std::ranges::transform(field.children, std::back_inserter(parts.cells), textOf);
        return parts.text();
    }

    /// {"word": "otter", "hint": "it swims"}, or the same under the key "otter".
    void addRecord(const Node& record, std::string_view word) {
        constexpr std::size_t mostKeys = 64;
        std::vector<std::string> cells;
        const auto set = [&](const std::string& key, std::string text) {
            const std::size_t column = std::ranges::find(names.cells, key) - names.cells.begin();
            if (column < mostKeys) {
                names.cells.resize(std::max(names.cells.size(), column + 1), key);
                cells.resize(std::max(cells.size(), column + 1));
                cells[column] = std::move(text);
            }
        };
        if (!word.empty()) {
            set("word", std::string(word));
        }
        for (const Node& field : record.children) {
            set(field.key, textOf(field));
        }
        addRow(std::move(cells));
    }

    /// Whether a key names the words, or the clues. Most keys come again and again.
    std::pair<bool, bool> meaningOf(const std::string& key) {
        const auto known = meanings_.find(key);
        return known != meanings_.end() ? known->second : meanings_[key] = {namesWords(key), namesClues(key)};
    }

    void addObject(const Node& object, bool isItem) {
        constexpr std::size_t mostFields = 64;
        const std::vector<Node>& members = object.children;
        const auto has = [&](const auto& test) {
            return members.size() <= mostFields && std::ranges::any_of(members, test);
        };
        const bool hasWord =
            has([this](const Node& each) { return each.isScalar() && meaningOf(each.key).first; });
        const bool hasClue =
            has([this](const Node& each) { return each.isScalar() && meaningOf(each.key).second; });
        const bool isFlat = std::ranges::all_of(members, &Node::isScalar);
        if (isItem ? hasWord || (isFlat && members.size() > 1)
                   : hasClue && isFlat && (hasWord || !object.key.empty())) {
            addRecord(object, hasWord ? "" : object.key);
            return;
        }
        for (const Node& member : members) {
            if (member.isScalar()) { // Beside a list it is a title. Otherwise the object maps words to clues.
                isFlat ? addRow({member.key, member.text}) : addRow({member.text}, true);
            } else {
                if (member.isFlatArray() && !meaningOf(member.key).first) {
                    addRow({member.key}, true);
                }
                add(member, false);
            }
        }
    }

    std::map<std::string, std::pair<bool, bool>> meanings_;
};

} // namespace

bool isJson(std::string_view text) {
    text = trimmed(text);
    const std::string_view next = trimmed(text.substr(text.empty() ? 0 : 1)).substr(0, 1);
    return text.find_first_of("[{") == 0 && next.find_first_of(text[0] == '[' ? "\"[{]" : "\"}") == 0;
}

ReadResult readJson(std::string_view text, const ReadOptions& options) {
    using enum ImportFault::Reason;
    TreeBuilder tree;
    std::istringstream stream{std::string(text)};
    while ((stream >> std::ws).peek() != EOF) { // JSON Lines has many values.
        if (!nlohmann::json::sax_parse(stream, &tree, nlohmann::json::input_format_t::json, false, true)) {
            stream.clear();
            const auto line = std::ranges::count(text.substr(0, stream.tellg()), '\n') + 1;
            return tl::unexpected(
                ImportFault{tree.isTooLarge ? TooManyEntries : BrokenJson, {}, static_cast<int>(line)});
        }
    }
    JsonRows found;
    const std::vector<Node>& values = tree.open.front().children;
    for (const Node& value : values) {
        found.add(value, values.size() > 1);
    }
    Table table{.scan = [&found](const RowVisitor& visit) {
        std::ignore =
            std::ranges::all_of(found.rows, [&](const Row& row) { return row.filled() == 0 || visit(row); });
    }};
    // Only an array of arrays can have a header of its own.
    if (!found.names.cells.empty() || values.front().kind == Node::Kind::Object ||
        values.front().isFlatArray()) {
        table.names = found.names;
    }
    ReadResult list = readTable(table, options);
    if (list) {
        list->placeUnit = PlaceUnit::Entry;
    }
    return list;
}

} // namespace guesswork::words
