#include "ui/widgets/file_formats.h"

#include <QFileDialog>

namespace guesswork::ui {
namespace {

QString endingIn(const QString& filter) {
    return filter.section(u'.', -1).chopped(1);
}

} // namespace

void offerFormats(QFileDialog& dialog, const QList<FileFormat>& formats) {
    QStringList filters;
    for (const FileFormat& format : formats) {
        filters << QStringLiteral("%1 (*.%2)").arg(format.name, format.ending);
    }
    dialog.setNameFilters(filters);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog](const QString& filter) { dialog.setDefaultSuffix(endingIn(filter)); });
}

QString formatOf(const QFileDialog& dialog, const QString& path) {
    const QStringList filters = dialog.nameFilters();
    QString ending = QFileInfo(path).suffix().toLower();
    const auto isOffered = [&ending](const QString& filter) { return endingIn(filter) == ending; };
    return std::ranges::any_of(filters, isOffered) ? ending : dialog.defaultSuffix();
}

} // namespace guesswork::ui
