#pragma once

#include "ui/paper/sheet_dialog.h"

#include <array>

class QComboBox;
class QSpinBox;

namespace guesswork::ui {

/// The options for a worksheet, beside a live preview.
class WorksheetDialog : public SheetDialog {
    Q_OBJECT
public:
    /// The `inPlay` rules are offered in addition to the named rule sets. Fill-in sheets use `list`.
    WorksheetDialog(const SheetChoices& first, const std::vector<AnyRules>& inPlay,
                    const words::WordList& list, QWidget* parent);

    [[nodiscard]] SheetChoices choices() const;
    /// Even if it stays the same, the choices count as changed.
    void setCount(int count);

Q_SIGNALS:
    void choicesChanged();
    void anotherWanted();
    void wordsWanted();
    void earlierWanted();

private:
    void buildForm();
    QWidget* captioned(const char* name, const QString& caption, QWidget* field);
    QPushButton* tool(const char* name, const QString& caption, void (WorksheetDialog::*signal)());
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
    QComboBox* key_;
    QPushButton* words_;
    QPushButton* another_;
};

} // namespace guesswork::ui
