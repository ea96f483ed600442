#pragma once

#include "app/storage/files.h"
#include "ui/paper/document.h"

class QPrintDialog;
class QPrinter;

namespace guesswork::desktop {

/// Writes the whole file, or leaves what was there.
Written savePdf(const ui::paper::Document& document, const QString& path);

/// For a document of `pages`. Show it with open(); it deletes itself when it closes.
QPrintDialog* printDialog(QPrinter& printer, int pages, QWidget* parent);

/// Prints the pages and copies that `printer` is set to, fitted to its paper. False if it refuses.
bool print(const ui::paper::Document& document, QPrinter& printer);

} // namespace guesswork::desktop
