#pragma once

#include <gumbo.h>

#include <chrono>
#include <csetjmp>
#include <memory_resource>
#include <string_view>

namespace guesswork::words {

/// Gumbo's tree of a page. The rules of HTML take time and memory by the square of the nesting, so the parser
/// is stopped when it has used far more than an ordinary page of that size would.
class HtmlTree {
public:
    explicit HtmlTree(std::string_view html);

    /// Null if the parser was stopped.
    [[nodiscard]] const GumboNode* root() const { return root_; }

private:
    static void* allocate(void* self, std::size_t size);

    std::pmr::monotonic_buffer_resource memory_;
    std::size_t bytesLeft_;
    std::chrono::steady_clock::time_point deadline_;
    unsigned allocations_ = 0;
    std::jmp_buf stop_{};
    const GumboNode* root_ = nullptr;
};

} // namespace guesswork::words
