#pragma once

#include <pugixml.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <sstream>
#include <string>

/// Makes office files from the cases of tests/samples/cells, for the tests and the fuzzer.
namespace guesswork::test {

using Parts = std::map<std::string, std::string>;

inline std::uint32_t zipChecksum(std::string_view bytes) {
    static constexpr auto table = [] {
        std::array<std::uint32_t, 256> all{};
        for (std::uint32_t byte = 0; byte < all.size(); ++byte) {
            all[byte] = byte;
            for (int bit = 0; bit < 8; ++bit) {
                all[byte] = (all[byte] >> 1U) ^ (all[byte] % 2 * 0xEDB88320U);
            }
        }
        return all;
    }();
    std::uint32_t sum = ~0U;
    for (const char byte : bytes) {
        sum = table[(sum ^ static_cast<unsigned char>(byte)) % table.size()] ^ (sum >> 8U);
    }
    return ~sum;
}

/// Without compression.
inline std::string zipOf(const Parts& parts) {
    const auto number = [](std::uint64_t value, int width) {
        std::string bytes;
        for (; width > 0; --width, value >>= 8U) {
            bytes += static_cast<char>(value);
        }
        return bytes;
    };
    std::string files;
    std::string directory;
    for (const auto& [name, bytes] : parts) {
        const std::string about = number(20, 10) + number(zipChecksum(bytes), 4) + number(bytes.size(), 4) +
                                  number(bytes.size(), 4) + number(name.size(), 4);
        directory.append("PK\1\2" + number(20, 2))
            .append(about)
            .append(10, '\0')
            .append(number(files.size(), 4) + name);
        files.append("PK\3\4").append(about).append(name).append(bytes);
    }
    return files + directory + "PK\5\6" + number(0, 4) + number(parts.size(), 2) + number(parts.size(), 2) +
           number(directory.size(), 4) + number(files.size(), 6);
}

inline std::string xmlOf(const pugi::xml_node& node) {
    std::ostringstream text;
    node.print(text, "", pugi::format_raw);
    return text.str();
}

/// A case holds only the elements that matter to it. A <part name="..."> in it is taken as it is.
inline Parts partsOf(std::string_view kind, const pugi::xml_node& example) {
    const auto piece = [&example](const char* name, const char* otherwise = "") {
        return example.child(name) ? xmlOf(example.child(name)) : otherwise;
    };
    Parts parts;
    if (kind == "docx") {
        parts = {{"word/document.xml", "<w:document>" + piece("w:body") + "</w:document>"},
                 {"word/styles.xml", piece("w:styles", "<w:styles/>")}};
    } else if (kind == "xlsx") {
        parts = {{"xl/workbook.xml", "<workbook>" + piece("workbookPr") +
                                         "<sheets><sheet name='One' r:id='a'/></sheets></workbook>"},
                 {"xl/_rels/workbook.xml.rels",
                  "<Relationships><Relationship Id='a' Type='x/worksheet' Target='sheet.xml'/>"
                  "<Relationship Id='b' Type='x/styles' Target='styles.xml'/>"
                  "<Relationship Id='c' Type='x/sharedStrings' Target='strings.xml'/></Relationships>"},
                 {"xl/sheet.xml", piece("worksheet", "<worksheet/>")},
                 {"xl/styles.xml", piece("styleSheet", "<styleSheet/>")},
                 {"xl/strings.xml", piece("sst", "<sst/>")}};
    } else {
        parts["content.xml"] = "<office:document-content>" + piece("office:automatic-styles") +
                               "<office:body>" + piece("office:text") + piece("office:spreadsheet") +
                               "</office:body></office:document-content>";
    }
    for (const pugi::xml_node& part : example.children("part")) {
        parts[part.attribute("name").as_string("part")] = xmlOf(part.first_child());
    }
    return parts;
}

/// Keeps a space that is all that an element holds.
inline constexpr unsigned caseParsing = pugi::parse_default | pugi::parse_ws_pcdata_single;

} // namespace guesswork::test
