#include "app/desktop/files.h"

#include <QSaveFile>

namespace guesswork::desktop {

Written writeAtomically(const QString& path, std::string_view bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes.data(), static_cast<qint64>(bytes.size())) < 0 ||
        !file.commit()) {
        return tl::unexpected(file.errorString());
    }
    return {};
}

std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

} // namespace guesswork::desktop
