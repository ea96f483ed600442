#include "core/words/reading/text/html_tree.h"

#include "core/words/raw_list.h"

namespace guesswork::words {
namespace {

constexpr std::size_t treeBytesPerByte = 200;
constexpr std::size_t leastTreeBytes = 1U << 14U;
constexpr std::size_t mostTreeBytes = 12 * mostBytes;
constexpr std::chrono::seconds leastParsingTime{2};
constexpr std::chrono::nanoseconds parsingTimePerByte{500};

} // namespace

HtmlTree::HtmlTree(std::string_view html)
    : bytesLeft_(std::min(mostTreeBytes, leastTreeBytes + html.size() * treeBytesPerByte)),
      deadline_(std::chrono::steady_clock::now() + leastParsingTime + parsingTimePerByte * std::ssize(html)) {
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    options.allocator = allocate;
    options.deallocator = [](void*, void*) {}; // It all goes with memory_.
    options.userdata = this;
    if (setjmp(stop_) == 0) { // Gumbo is C, and has no other way out.
        root_ = gumbo_parse_with_options(&options, html.data(), html.size())->root;
    }
}

void* HtmlTree::allocate(void* self, std::size_t size) {
    constexpr unsigned betweenLooksAtClock = 256;
    HtmlTree& tree = *static_cast<HtmlTree*>(self);
    if (size >= tree.bytesLeft_ || (++tree.allocations_ % betweenLooksAtClock == 0 &&
                                    std::chrono::steady_clock::now() > tree.deadline_)) {
        std::longjmp(tree.stop_, 1);
    }
    tree.bytesLeft_ -= size;
    return tree.memory_.allocate(std::max<std::size_t>(size, 1), alignof(void*));
}

} // namespace guesswork::words
