#pragma once

#include "core/words/sifting.h"
#include "ui/widgets/dialog.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace guesswork::ui {

class Button;
class TextTable;

/// The result of reading a file with the current options.
struct Preview {
    words::Sifted sifted;
    std::vector<words::Column> columns;
    int wordColumn = 1;
};

using PreviewResult = tl::expected<Preview, words::ImportFault>;

/// Previews which entries of a file will be played and which skipped, before playing or saving it.
class ImportDialog : public Dialog {
    Q_OBJECT
public:
    ImportDialog(const std::string& language, QWidget* parent);

    void showReading();
    void showResult(const PreviewResult& result);

    [[nodiscard]] QString name() const;
    /// Empty until the user picks one.
    [[nodiscard]] const std::string& chosenLanguage() const { return chosenLanguage_; }
    [[nodiscard]] const words::ReadOptions& readOptions() const { return options_; }
    [[nodiscard]] bool wantsItKept() const;

Q_SIGNALS:
    void choicesChanged();

private:
    void fillEncodings();
    void showPreview(const Preview& preview);

    QLineEdit* name_;
    QComboBox* column_;
    QComboBox* language_;
    QComboBox* encoding_;
    QLabel* summary_;
    TextTable* words_;
    TextTable* skipped_;
    Button* keep_;
    QPushButton* play_;
    std::string chosenLanguage_;
    words::ReadOptions options_;
};

} // namespace guesswork::ui
