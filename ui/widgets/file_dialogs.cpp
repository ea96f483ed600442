#include "ui/widgets/file_dialogs.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace guesswork::ui {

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

} // namespace guesswork::ui
