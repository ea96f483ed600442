#pragma once

#include "core/play/activities/three_boards.h"

namespace guesswork {

/// The player's own three boards. Only their games count in the statistics.
class FreePlay final : public ThreeBoards {
public:
    [[nodiscard]] Screen screen() const override { return Screen::Free; }

    /// The first command after a launch.
    void launch(const command::Start& flags, Context& context);

protected:
    [[nodiscard]] Policy ownPolicy() const override;
    void dealFirst(BoardId id, Context& context) override;
};

} // namespace guesswork
