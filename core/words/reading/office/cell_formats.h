#pragma once

#include "core/text/conventions.h"
#include "core/words/reading/office/format_code.h"
#include "core/words/reading/text/composer.h"

#include <pugixml.hpp>

#include <map>

namespace guesswork::words {

/// Shows the values of an .xlsx in the formats of its cells. As in a spreadsheet, the computer's locale
/// settles what the file leaves open: the decimal sign, the order of a short date, and the language of the
/// months.
class CellFormats {
public:
    /// `styles` is the root of the workbook's styles.
    CellFormats(const pugi::xml_node& styles, bool countsFrom1904);

    /// `style` is a cell's "s". The work is spent from `limit`, since a format may be long and show little.
    std::string number(double value, unsigned style, WorkLimit& limit);
    std::string string(std::string value, unsigned style, WorkLimit& limit);
    /// "TRUE" or "FALSE", unless the format has the words that LibreOffice showed.
    std::string truth(bool value, unsigned style, WorkLimit& limit);
    /// Of a date such as "2026-12-25T12:00:00", as the strict format stores it.
    std::string isoDate(std::string_view date, unsigned style, WorkLimit& limit);

private:
    const std::vector<FormatSection>& formatOf(unsigned style, WorkLimit& limit);
    const text::Conventions& conventions(unsigned locale, WorkLimit& limit);
    std::string date(double value, const FormatSection& section, WorkLimit& limit);

    bool countsFrom1904_;
    std::vector<unsigned> idsOfStyles_;
    std::map<unsigned, std::string> codes_;
    std::map<unsigned, std::vector<FormatSection>> formats_;
    std::map<unsigned, text::Conventions> conventions_;
};

} // namespace guesswork::words
