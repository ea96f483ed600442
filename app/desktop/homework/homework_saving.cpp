#include "app/desktop/homework/homework_saving.h"

#include "app/storage/files.h"
#include "core/words/reading/reading.h"
#include "ui/homework/homework_text.h"
#include "ui/web/web_page.h"

#include <QFileInfo>

namespace guesswork::desktop {
namespace {

class HomeworkWriter {
    Q_DECLARE_TR_FUNCTIONS(HomeworkWriter)
public:
    static tl::expected<std::vector<homework::Homework>, QString> replacedAt(const QString& path);
    static Written write(const ui::WebOrder& order, const QString& path);
};

tl::expected<std::vector<homework::Homework>, QString> HomeworkWriter::replacedAt(const QString& path) {
    const std::string bytes =
        QFileInfo(path).isFile() ? words::bytesOf(toPath(path), homework::mostFileBytes).value_or("") : "";
    const auto all = homework::readAllHomework(bytes);
    if (!all && all.error() == homework::FileFault::Newer) {
        return tl::unexpected(tr("It holds homework from a newer version of Guesswork."));
    }
    return all.value_or(std::vector<homework::Homework>());
}

Written HomeworkWriter::write(const ui::WebOrder& order, const QString& path) {
    using enum homework::FileKind;
    const homework::FileKind kind = homeworkKindOf(path).value_or(Program);
    std::optional<std::string> bytes;
    // What a page adds is far less than this, and a package is read no further than a page is.
    if (constexpr std::size_t roomForPage = std::size_t{4} << 20U;
        order.file.size() + roomForPage <= homework::mostFileBytes) {
        switch (kind) {
        case Page: bytes = ui::webPage(order); break;
        case Scorm: bytes = ui::scormPackage(order); break;
        case Program: bytes = order.file; break;
        }
    }
    if (!bytes) {
        return tl::unexpected(tr("The pictures are too large for one file. Choose fewer words."));
    }
    if (order.stop.stop_requested()) { // Its proofs may be cut short, and nobody waits for the reason.
        return tl::unexpected(QString());
    }
    return writeAtomically(path, *bytes);
}

} // namespace

std::optional<homework::FileKind> homeworkKindOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    const auto found =
        std::ranges::find(homework::fileEndings, ending == u"htm" ? "html" : ending.toStdString());
    return found == homework::fileEndings.end()
               ? std::nullopt
               : std::optional(static_cast<homework::FileKind>(found - homework::fileEndings.begin()));
}

tl::expected<homework::Homework, QString> saveHomework(const homework::Homework& homework,
                                                       const QString& path, const std::string& language,
                                                       const std::stop_token& stop) {
    const auto replaced = HomeworkWriter::replacedAt(path);
    if (!replaced) {
        return tl::unexpected(replaced.error());
    }
    const std::string file = toHomeworkFile(homework, *replaced);
    return homework::readHomeworkFile(file)
        .map_error(ui::HomeworkText::fault)
        .and_then([&](const homework::Homework& saved) {
            return HomeworkWriter::write({saved, file, language, stop}, path).map([&saved] { return saved; });
        });
}

} // namespace guesswork::desktop
