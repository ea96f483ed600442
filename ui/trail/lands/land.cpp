#include "ui/trail/lands/land.h"

namespace guesswork::ui::scenery {

const Land& landOf(int chapter) {
    static const std::array lands{meadow(), wood(), river(), beach(), caves(), snow(), summit()};
    static_assert(std::tuple_size_v<decltype(lands)> == proof::chapters.size());
    return lands.at(chapter);
}

} // namespace guesswork::ui::scenery
