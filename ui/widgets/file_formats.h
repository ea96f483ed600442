#pragma once

#include <QList>
#include <QString>

class QFileDialog;

namespace guesswork::ui {

struct FileFormat {
    QString name;
    QString ending; ///< Without its dot.
};

/// Lets a saveDialog() choose among them. The first must be the one that it was made for.
void offerFormats(QFileDialog& dialog, const QList<FileFormat>& formats);
/// The ending of `path` if that is among them, and otherwise that of the chosen one.
QString formatOf(const QFileDialog& dialog, const QString& path);

} // namespace guesswork::ui
