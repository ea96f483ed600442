#include "core/proof/course.h"

#include "app/console/commands.h"

namespace guesswork::console {

void printCourse(const Streams& streams) {
    streams.out << proof::makeCourse();
}

} // namespace guesswork::console
