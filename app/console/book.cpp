#include "core/solver/search/book.h"

#include "app/console/commands.h"
#include "core/solver/search/solve.h"

#include <fmt/format.h>

namespace guesswork::console {

void printBook(const RulesFlags& flags, const Streams& streams) {
    const memo::Rules rules = rulesFrom(flags);
    if (const int codes = solver::search::codeCount(rules); codes > solver::mostCodesForOptimal) {
        throw Fault(fmt::format("a book for {} codes is hopeless (the limit is {})", codes,
                                solver::mostCodesForOptimal));
    }
    streams.out << solver::search::searchForBook(rules).text();
}

} // namespace guesswork::console
