#include "app/storage/result_log.h"

#include "core/formats/lacking_lines.h"
#include "core/formats/progress_lines.h"
#include "core/formats/result_lines.h"

#include <QDir>
#include <QLockFile>

namespace guesswork::desktop {
namespace {

QString logPath() {
    return dataPath(QStringLiteral("results.jsonl"));
}

bool endsInMidLine(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.size() > 0 && file.seek(file.size() - 1) &&
           file.read(1) != "\n";
}

QString progressPath() {
    return dataPath(QStringLiteral("progress.jsonl"));
}

Written appendLine(const QString& path, const std::string& line) {
    return makeFolder(QFileInfo(path).path()).and_then([&] {
#ifdef Q_OS_WIN // There, appending is a seek and then a write, and another window could come between them.
        QLockFile lock(path + QStringLiteral(".lock"));
        lock.lock(); // If the lock cannot be made, nor can the log, and that is reported.
#endif
        // A torn line is closed first, or it would take this one with it.
        const std::string bytes = (endsInMidLine(path) ? "\n" : "") + line;
        // The system puts a single write at the end in one piece, whoever else is appending.
        QFile file(path);
        return file.open(QIODevice::Append | QIODevice::Unbuffered) ? writeAll(file, bytes)
                                                                    : tl::unexpected(file.errorString());
    });
}

Written appendLacking(const QString& path, std::string_view lines,
                      std::string (*lackingIn)(std::string_view here, std::string_view backup)) {
    QFile file(path);
    const QByteArray here = file.exists() && file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        return tl::unexpected(file.errorString());
    }
    const std::string lacking = lackingIn(here.toStdString(), lines);
    return lacking.empty() ? Written() : appendLine(path, lacking);
}

} // namespace

Written appendToLog(const LogEntry& entry) {
    return appendLine(logPath(), toLogLine(entry));
}

Written appendToProgress(const Achievement& achievement) {
    return appendLine(progressPath(), toProgressLine(achievement));
}

Written restoreResults(std::string_view lines) {
    return appendLacking(logPath(), lines, lackingResults);
}

Written restoreProgress(std::string_view lines) {
    return appendLacking(progressPath(), lines, lackingProgress);
}

Progress loadProgress() {
    QFile file(progressPath());
    return file.open(QIODevice::ReadOnly) ? readProgress(file.readAll().toStdString()) : Progress();
}

tl::expected<Statistics, QString> loadStatistics() {
    QFile file(logPath());
    if (!file.exists()) {
        return Statistics();
    }
    const QByteArray log = file.open(QIODevice::ReadOnly) ? file.read(file.size()) : QByteArray();
    if (file.error() != QFile::NoError) {
        return tl::unexpected(file.errorString());
    }
    return readStatistics({log.constData(), static_cast<std::size_t>(log.size())});
}

} // namespace guesswork::desktop
