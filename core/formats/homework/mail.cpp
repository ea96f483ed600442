#include "core/formats/homework/mail.h"

#include "core/words/lines.h"
#include "core/words/reading/text/html_tree.h"

#include <mimetic/codec/base64.h>
#include <mimetic/codec/qp.h>
#include <mimetic/mimeentity.h>
#include <mimetic/parser/itparser.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

namespace guesswork::homework {
namespace {

using PartVisitor = std::function<void(const TextPart&)>;

constexpr int deepestMail = 8;

bool startsAs(std::string_view line, std::string_view small) {
    return std::ranges::equal(line.substr(0, small.size()), small, {}, words::smallAscii);
}

/// Where the first header starts that says how a part of a mail is written, or else the text's end.
std::size_t startOfMime(std::string_view text) {
    for (std::string_view rest = text; !rest.empty(); words::takeLine(rest)) {
        if (startsAs(rest, "content-type:") || startsAs(rest, "content-transfer-encoding:")) {
            return text.size() - rest.size();
        }
    }
    return text.size();
}

/// mimetic recurses for each part within a part, and takes time by the square of a header's length.
bool isSafeToParse(std::string_view text) {
    constexpr int mostLines = 1'000'000;
    constexpr int mostParts = 3000;
    constexpr int mostBoundaries = 30'000;
    constexpr std::size_t longestHeader = std::size_t{128} << 10U;
    int lines = 0;
    int parts = 0;
    int boundaries = 0;
    std::size_t header = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const auto end = std::ranges::find_if(rest, [](char each) { return each == '\r' || each == '\n'; });
        const std::string_view line(rest.begin(), end);
        rest.remove_prefix(std::min(rest.size(), line.size() + 1));
        if (line.empty()) {
            continue;
        }
        header = line.size() + (line.front() == ' ' || line.front() == '\t' ? header : 0);
        ++lines;
        parts += startsAs(line, "content-type") ? 1 : 0;
        boundaries += line.starts_with("--") ? 1 : 0;
        if (header > longestHeader || lines > mostLines || parts > mostParts || boundaries > mostBoundaries) {
            return false;
        }
    }
    return true;
}

/// Tells where the bodies of one mail are, and where it ends. mimetic's own parser would copy them all, and
/// take any further mail for the end of this one.
class BodyFinder : public mimetic::IteratorParser<const char*, std::input_iterator_tag> {
public:
    using Found = std::function<void(const mimetic::Header&, std::string_view body)>;

    BodyFinder(mimetic::MimeEntity& mail, Found found) : IteratorParser(mail), found_(std::move(found)) {}

    /// Returns what follows the mail.
    std::string_view read(std::string_view text) {
        run(text.data(), text.data() + text.size());
        return {m_bit, m_eit};
    }

protected:
    void copy_until_boundary(mimetic::ParsingElem element) override {
        std::string_view body(m_bit, m_eit);
        if (!m_boundaryList.empty()) {
            IteratorParser::copy_until_boundary(peIgnore);
            body = body.substr(0, m_bit - body.data());
            if (m_bit != m_eit || m_lastBoundary == ClosingBoundary) {
                const std::size_t boundary = body.rfind("\n--");
                body = body.substr(0, boundary == std::string_view::npos ? body.size() : boundary + 1);
            }
        } else if (element == peBody) {
            body = body.substr(0, startOfMime(body));
            m_bit += body.size();
        }
        if (element == peBody) {
            found_(m_entityStack.top()->header(), body);
        }
    }

private:
    Found found_;
};

template <typename Decoder>
std::string decodedBy(std::string_view body) {
    std::string bytes;
    bytes.reserve(body.size());
    Decoder().process(body.begin(), body.end(), std::back_inserter(bytes));
    return bytes;
}

std::string textOfHtml(std::string_view html) {
    constexpr std::size_t mostHtmlBytes = std::size_t{2} << 20U; // Its tree is many times as large.
    const words::HtmlTree tree(html.size() > mostHtmlBytes ? std::string_view("") : html);
    if (html.size() > mostHtmlBytes || tree.root() == nullptr) {
        return std::string(html);
    }
    std::string text;
    for (std::vector<const GumboNode*> left{tree.root()}; !left.empty();) {
        const GumboNode& node = *left.back();
        left.pop_back();
        if (node.type == GUMBO_NODE_TEXT) {
            text += node.v.text.text;
        } else if (node.type == GUMBO_NODE_ELEMENT && node.v.element.tag != GUMBO_TAG_STYLE &&
                   node.v.element.tag != GUMBO_TAG_SCRIPT) {
            for (unsigned child = node.v.element.children.length; child > 0; --child) {
                left.push_back(static_cast<const GumboNode*>(node.v.element.children.data[child - 1]));
            }
        }
    }
    return text;
}

/// Goes through one text from its start to its end.
class PartWalker {
public:
    PartWalker(const TextPart& whole, int depth, const PartVisitor& visit)
        : rest_(whole), depth_(depth), visit_(visit) {}

    void walk() {
        std::string_view left = rest_.bytes;
        if (startsAs(words::trimmed(left), "<html") || startsAs(words::trimmed(left), "<!doctype html")) {
            visit_({textOfHtml(left), rest_.line, false});
            return;
        }
        left.remove_prefix(startOfMime(left));
        if (depth_ < deepestMail && !left.empty() && isSafeToParse(rest_.bytes)) {
            for (; !left.empty(); left.remove_prefix(startOfMime(left))) {
                mimetic::MimeEntity mail;
                left = BodyFinder(mail, [this](const mimetic::Header& header, std::string_view body) {
                           takeBody(header, body);
                       }).read(left);
            }
        }
        visit_(rest_);
    }

private:
    TextPart take(std::size_t bytes) {
        const TextPart taken{rest_.bytes.substr(0, bytes), rest_.line, rest_.keepsLines};
        rest_.bytes.remove_prefix(bytes);
        rest_.line += rest_.keepsLines ? static_cast<int>(std::ranges::count(taken.bytes, '\n')) : 0;
        return taken;
    }

    void takeBody(const mimetic::Header& header, std::string_view body) {
        const std::string_view before = rest_.bytes.substr(0, body.data() - rest_.bytes.data());
        if (!before.ends_with("\n\n") && !before.ends_with("\n\r\n")) {
            return; // It only looked like a mail, and a receipt may run on from what was taken for a header.
        }
        visit_(take(before.size()));
        TextPart part = take(body.size());
        const std::string encoding = header.contentTransferEncoding().mechanism();
        std::string decoded;
        if (const bool isBase64 = startsAs(encoding, "base64");
            isBase64 || startsAs(encoding, "quoted-printable")) {
            decoded =
                isBase64 ? decodedBy<mimetic::Base64::Decoder>(body) : decodedBy<mimetic::QP::Decoder>(body);
            part = {decoded, part.line, false};
        }
        if (startsAs(header.contentType().subtype(), "html")) {
            visit_({textOfHtml(part.bytes), part.line, false});
        } else {
            PartWalker(part, depth_ + 1, visit_).walk();
        }
    }

    TextPart rest_;
    int depth_;
    const PartVisitor& visit_;
};

} // namespace

void forEachPart(std::string_view text, const std::function<void(const TextPart&)>& visit) {
    PartWalker({text}, 0, visit).walk();
}

} // namespace guesswork::homework
