#pragma once

#include "core/words/pictures.h"
#include "ui/widgets/dialog.h"

class QLabel;
class QLineEdit;
class QListWidget;

namespace guesswork::ui {

/// Finds a built-in picture by its name, or passes on the wish for a file.
class PictureDialog : public Dialog {
    Q_OBJECT
public:
    /// It starts with the pictures for `word`, if there are any.
    PictureDialog(const QString& word, const std::string& listLanguage, QWidget* parent);

    void accept() override;

Q_SIGNALS:
    void chosen(const guesswork::words::NamedPicture& picture);
    void fileWanted();

private:
    void search();

    std::string language_; ///< Of the names.
    std::vector<words::NamedPicture> found_;
    std::map<std::string, QIcon> icons_;
    QLineEdit* sought_;
    QListWidget* pictures_;
    QLabel* nothing_;
    QPushButton* use_;
};

} // namespace guesswork::ui
