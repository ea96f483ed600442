#pragma once

#include <QCoreApplication>
#include <QImage>

#include <tl/expected.hpp>

namespace guesswork::ui {

/// A user's own pictures, on their way into a list.
class PictureFiles {
    Q_DECLARE_TR_FUNCTIONS(guesswork::ui::PictureFiles)
public:
    /// For a file dialog.
    static QString nameFilter();
    /// The word that the file is named after.
    static QString wordOf(const QString& path);

    /// In the form that a list keeps, or else a sentence that names the file and its fault.
    static tl::expected<std::string, QString> read(const QString& path);
    /// Scaled down to what a projector needs, in the form that a list keeps.
    static std::string encoded(const QImage& picture);
};

} // namespace guesswork::ui
