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
class QuestionRow;

/// The result of reading a file with the current options.
using PreviewResult = tl::expected<words::Sifted, words::ImportFault>;

/// Previews a file before it is played or kept, and lets the user decide whatever the file leaves open.
class ImportDialog : public Dialog {
    Q_OBJECT
public:
    ImportDialog(const std::string& language, words::ReadOptions options, QWidget* parent);

    void showReading();
    void showResult(const PreviewResult& result);

    [[nodiscard]] QString name() const;
    /// Empty until the user picks one.
    [[nodiscard]] const std::string& chosenLanguage() const { return chosenLanguage_; }
    /// With the answers that have been given.
    [[nodiscard]] words::ReadOptions readOptions() const;
    [[nodiscard]] const words::DraftList& draft() const;
    [[nodiscard]] bool wantsItKept() const;

Q_SIGNALS:
    void choicesChanged();

private:
    void fillEncodings();
    void buildForm();
    void connectChoices();
    /// Has the file read again, with the options as `change` leaves them. That settles the questions so far.
    void choose(const std::function<void()>& change);
    void readAgain();
    void ask(const words::Question& question);
    void showByHand(bool isShown);
    void keepQuestions(qsizetype count);
    void showField(QWidget* field, bool isOfUse);
    void showLayout(const words::Layout& layout);
    void showSummary();

    QLineEdit* name_;
    QComboBox* language_;
    QComboBox* column_;
    QComboBox* clueColumn_;
    QComboBox* separator_;
    QComboBox* encoding_;
    QComboBox* sheet_;
    Button* header_;
    Button* swap_;
    QWidget* byHand_; ///< The choices that a question makes for the user, and hides until they are wanted.
    Button* more_;
    QVBoxLayout* asking_;
    QList<QuestionRow*> questions_; ///< Each follows from the answers before it.
    QLabel* summary_;
    DraftModel* model_;
    QTableView* words_;
    Button* keep_;
    QPushButton* play_;
    std::string chosenLanguage_;
    words::ReadOptions options_;
    bool hasChosenByHand_ = false;
    /// The draft of the reading before, whose ticks and corrections may still apply.
    std::optional<words::DraftList> earlier_;
};

} // namespace guesswork::ui
