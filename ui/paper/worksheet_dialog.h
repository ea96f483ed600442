#pragma once

#include "ui/paper/sheet_choices.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/label.h"

#include <array>
#include <memory>

class QComboBox;
class QSpinBox;

namespace guesswork::ui {

namespace paper {
class Document;
}

class PagePreview;

/// The options for a worksheet, beside a live preview.
class WorksheetDialog : public Dialog {
    Q_OBJECT
public:
    /// The `inPlay` rules are offered in addition to the named rule sets. Fill-in sheets use `list`.
    WorksheetDialog(const SheetChoices& first, const std::vector<AnyRules>& inPlay,
                    const words::WordList& list, QWidget* parent);

    [[nodiscard]] SheetChoices choices() const;

    /// Keeps the previous sheet visible while a new one is generated, but disables printing.
    void showMaking();
    /// Null if there is nothing to print.
    void showDocument(std::shared_ptr<const paper::Document> document, const Message& note);
    void showMessage(const Message& message);

Q_SIGNALS:
    void choicesChanged();
    void anotherWanted();
    void printWanted();
    void pdfWanted();

private:
    void buildForm(QWidget& form);
    QWidget* captioned(const char* name, const QString& caption, QWidget* field);
    QPushButton* addButton(const QString& caption, QDialogButtonBox::ButtonRole role);
    [[nodiscard]] SheetKind kind() const;
    [[nodiscard]] QString nameOf(const AnyRules& rules) const;
    [[nodiscard]] std::vector<AnyRules> rulesOnOffer() const;
    void offerRules();
    void showWhatApplies();

    std::vector<AnyRules> inPlay_;
    std::vector<AnyRules> offered_;
    AnyRules chosen_;
    QString listName_;
    QGridLayout* form_ = nullptr;
    std::array<int, 3> counts_{}; ///< For each kind of sheet.
    QComboBox* kind_;
    QComboBox* rules_;
    QComboBox* level_;
    QComboBox* picture_;
    QComboBox* letters_;
    QSpinBox* count_;
    QComboBox* paper_;
    QComboBox* task_;
    QComboBox* pages_;
    QPushButton* another_;
    Label* note_;
    PagePreview* preview_;
    QPushButton* print_;
    QPushButton* save_;
};

} // namespace guesswork::ui
