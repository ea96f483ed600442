#include "app/storage/table_file.h"

#include "app/workbook/write_workbook.h"

#include <QCoreApplication>
#include <QFile>
#include <QLibrary>
#include <QTemporaryDir>

namespace guesswork::desktop {

Written writeWorkbook(const QString& path, const std::vector<Table>& tables) {
#ifdef Q_OS_WIN
    const auto write = workbook::guessworkWriteWorkbook;
#else
    QLibrary library(QCoreApplication::applicationDirPath() +
                     QStringLiteral("/../lib/guesswork/plugins/guesswork-workbook"));
    const auto write = reinterpret_cast<decltype(&workbook::guessworkWriteWorkbook)>(
        library.resolve("guessworkWriteWorkbook"));
    if (write == nullptr) {
        return tl::unexpected(library.errorString());
    }
#endif
    const QTemporaryDir folder; // libxlsxwriter writes only to a file by its name, and piece by piece.
    if (!folder.isValid()) {
        return tl::unexpected(folder.errorString());
    }
    QFile made(folder.filePath(QStringLiteral("made.xlsx")));
    if (const char* fault = write(QFile::encodeName(made.fileName()).constData(),
                                  QFile::encodeName(folder.path()).constData(), &tables)) {
        return tl::unexpected(QString::fromUtf8(fault));
    }
    if (!made.open(QIODevice::ReadOnly)) {
        return tl::unexpected(made.errorString());
    }
    return writeAtomically(path, made.readAll().toStdString());
}

} // namespace guesswork::desktop
