#pragma once

#include "core/words/draft_list.h"
#include "ui/widgets/dialog.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace guesswork::ui {

class Button;
class DraftModel;

/// The result of reading a file with the current options.
using PreviewResult = tl::expected<words::Sifted, words::ImportFault>;

/// Previews a file before it is played or kept, and lets the user decide whatever the file leaves open.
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
    [[nodiscard]] const words::DraftList& draft() const;
    [[nodiscard]] bool wantsItKept() const;

Q_SIGNALS:
    void choicesChanged();

private:
    void fillEncodings();
    void buildForm();
    void connectChoices();
    /// Has the file read again, with the options as `change` leaves them.
    void choose(const std::function<void()>& change);
    void showLayout(const words::Layout& layout);
    void showSummary();

    QLineEdit* name_;
    QComboBox* language_;
    QComboBox* column_;
    QComboBox* clueColumn_;
    QComboBox* encoding_;
    QComboBox* sheet_;
    Button* header_;
    Button* swap_;
    QLabel* summary_;
    DraftModel* model_;
    QTableView* words_;
    Button* keep_;
    QPushButton* play_;
    std::string chosenLanguage_;
    words::ReadOptions options_;
    /// The draft from before only the language changed, whose ticks and corrections still hold.
    std::optional<words::DraftList> earlier_;
};

} // namespace guesswork::ui
