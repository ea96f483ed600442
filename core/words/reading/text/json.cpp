#include "core/words/reading/tables/headers.h"
#include "core/words/reading/tables/tables.h"
#include "core/words/reading/text/readers.h"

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
        rows.push_back({std::move(cells), static_cast<int>(rows.size()) + 1,
                        isHeading ? Row::Kind::Heading : Row::Kind::Plain});
    }

    static std::string textOf(const Node& field, std::string_view between) {
        std::string all = field.text;
        for (const Node& child : field.children) {
            const std::string text = textOf(child, between);
            all.append(all.empty() || text.empty() ? "" : between).append(text);
        }
        return all;
    }

    void setCell(const std::string& key, std::string_view text, std::vector<std::string>& cells) {
        constexpr std::size_t mostKeys = 64;
        const std::size_t column =
            std::min<std::size_t>(std::ranges::find(names.cells, key) - names.cells.begin(), mostKeys);
        names.cells.resize(std::max(names.cells.size(), column + 1), key);
        cells.resize(std::max(cells.size(), column + 1));
        cells[column].append(cells[column].empty() || text.empty() ? "" : ", ").append(text);
    }

    /// The members of an object within a record are columns too, under the nearest key that is a name.
    void setCells(const Node& record, const std::string& outer, std::vector<std::string>& cells) {
        for (const Node& field : record.children) {
            const bool isNamed = roleOf(field.key) != Role::Unnamed || roleOf(outer) == Role::Unnamed;
            const std::string key = isNamed ? field.key : outer + ' ' + field.key;
            if (field.kind == Node::Kind::Object) {
                setCells(field, key, cells);
            } else {
                setCell(key, textOf(field, ", "), cells);
            }
        }
    }

    /// {"word": "otter", "hint": "it swims"}, or the same under the key "otter".
    void addRecord(const Node& record, std::string_view word) {
        std::vector<std::string> cells;
        if (!word.empty()) {
            setCell("word", word, cells);
        }
        setCells(record, {}, cells);
        addRow(std::move(cells));
    }

    /// Most keys come again and again.
    Role roleOf(const std::string& key) {
        const auto known = roles_.find(key);
        return known != roles_.end() ? known->second : roles_[key] = nameIn(key).role;
    }

    /// Whether the member is itself a list of words or of records, and not a few tags or meanings.
    bool isList(const Node& member) {
        constexpr std::size_t fewest = 5;
        const Role role = member.kind == Node::Kind::Array ? roleOf(member.key) : Role::Other;
        const bool hasRecords = !member.children.empty() && !member.children.front().isScalar();
        return role == Role::Words ||
               (role == Role::Unnamed && member.children.size() >= (hasRecords ? 2 : fewest));
    }

    void addObject(const Node& object, bool isItem) {
        constexpr std::size_t mostFields = 64;
        const std::vector<Node>& members = object.children;
        const auto has = [&](const auto& test) {
            return members.size() <= mostFields && std::ranges::any_of(members, test);
        };
        const bool hasWord =
            has([this](const Node& each) { return each.isScalar() && roleOf(each.key) == Role::Words; });
        const bool hasClue = has([this](const Node& each) { return roleOf(each.key) == Role::Clues; });
        const bool hasList = has([this](const Node& each) { return isList(each); });
        if (isItem ? hasWord || (!hasList && members.size() > 1)
                   : hasClue && !hasList &&
                         (hasWord || (!object.key.empty() && roleOf(object.key) != Role::Words))) {
            addRecord(object, hasWord ? "" : object.key);
            return;
        }
        const bool hasNamedList =
            has([this](const Node& each) { return isList(each) && roleOf(each.key) == Role::Words; });
        const bool isMap = !hasList && std::ranges::all_of(members, [](const Node& each) {
            return each.isScalar() || each.isFlatArray();
        });
        for (const Node& member : members) {
            addMember(member, isMap, hasNamedList);
        }
    }

    /// In a map, a key is a word with its clue, or a topic with its words. Beside a list, a text is a title.
    void addMember(const Node& member, bool isInMap, bool isBesideWords) {
        const bool isOtherArray = member.isFlatArray() && roleOf(member.key) != Role::Words;
        if (isInMap) {
            addRow({member.key, textOf(member, "\n")});
        } else if (member.isScalar()) {
            addRow({member.text}, true);
        } else if (isOtherArray && isBesideWords) {
            addRow({member.key, textOf(member, ", ")}, true);
        } else {
            if (isOtherArray) {
                addRow({member.key}, true);
            }
            add(member, false);
        }
    }

    std::map<std::string, Role> roles_;
};

std::string_view afterComments(std::string_view text) {
    for (text = trimmed(text); text.starts_with("//") || text.starts_with("/*"); text = trimmed(text)) {
        takeUntil(text, text.starts_with("//") ? "\n" : "*/");
    }
    return text;
}

} // namespace

bool isJson(std::string_view text) {
    text = afterComments(text);
    const std::string_view next = afterComments(text.substr(text.empty() ? 0 : 1)).substr(0, 1);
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
    if (values.empty()) {
        return tl::unexpected(ImportFault{Empty});
    }
    for (const Node& value : values) {
        found.add(value, values.size() > 1);
    }
    Table table{.cuts = {cutOf(found.rows)}, .mostRows = found.rows.size(), .hasOnlyEntries = true};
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
