#include "app/storage/files.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStandardPaths>

namespace guesswork::desktop {

QString dataPath(const QString& name) {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + u'/' + name;
}

Written writeAtomically(const QString& path, std::string_view bytes) {
    // In Qt 6.4, commit() reports success after a short write, and if its own last write fails.
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) ||
        file.write(bytes.data(), static_cast<qint64>(bytes.size())) != std::ssize(bytes) || !file.flush() ||
        !file.commit()) {
        return tl::unexpected(file.errorString());
    }
    return {};
}

std::optional<QString> setAside(const QString& path) {
    QString aside;
    for (int number = 1; aside.isEmpty() || QFileInfo::exists(aside); ++number) {
        aside = QStringLiteral("%1.damaged-%2").arg(path, QString::number(number));
    }
    return QFile::rename(path, aside) ? std::optional(aside) : std::nullopt;
}

std::filesystem::path toPath(const QString& path) {
    return path.toStdU16String();
}

QFileDialog* fileDialog(const QString& title, QWidget* parent) {
    // Qt would take the name of a folder that does not exist for that of a file.
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    auto* dialog = new QFileDialog(parent, title, documents.exists() ? documents.path() : QDir::homePath());
    dialog->resize(parent->size() * 0.85); // For Qt's own dialog, where the platform has none.
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

QFileDialog* saveDialog(const QString& title, QString name, const QString& suffix, QWidget* parent) {
    static const QRegularExpression notInFileNames(QStringLiteral(R"([/\\:*?"<>|])"));
    QFileDialog* dialog = fileDialog(title, parent);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(QStringLiteral("%1 (*.%2)").arg(suffix.toUpper(), suffix));
    dialog->setDefaultSuffix(suffix);
    dialog->selectFile(name.replace(notInFileNames, QStringLiteral("_")) + u'.' + suffix);
    return dialog;
}

} // namespace guesswork::desktop
