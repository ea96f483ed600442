#include "app/console/commands.h"

namespace guesswork::console {

void printWords(const ListFlags& flags, const Streams& streams) {
    const auto list = listFrom(flags, streams.err);
    for (const words::Entry& entry : list->entries) {
        streams.out << entry.word + '\t' + entry.clue + '\n';
    }
}

} // namespace guesswork::console
