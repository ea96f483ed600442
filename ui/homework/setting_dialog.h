#pragma once

#include "core/formats/homework/homework_file.h"
#include "core/words/word_filter.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/label.h"

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QSpinBox;

namespace guesswork::ui {

class WordChecklist;

/// Puzzles that have yet to be made, which can be slow.
struct PuzzleOrder {
    memo::Rules rules;
    solver::Difficulty level;
    int count;
};

/// Where a teacher puts homework together.
class SettingDialog : public Dialog {
    Q_OBJECT
public:
    /// It starts from the board in view, and offers the words of `list` that `filter` admits.
    SettingDialog(BoardId inView, const memo::Rules& inPlay, words::ListPointer list,
                  const words::WordFilter& filter, const homework::Look& first, QWidget* parent);

    /// With only one, there is no choice to show.
    void offerClasses(const QStringList& names, int chosen);
    [[nodiscard]] int chosenClass() const;
    [[nodiscard]] QString title() const;
    [[nodiscard]] bool allowsHints() const;
    [[nodiscard]] homework::Look look() const;
    [[nodiscard]] homework::FileKind fileKind() const;
    /// The error says what the teacher must change.
    [[nodiscard]] tl::expected<std::variant<homework::Items, PuzzleOrder>, QString> order() const;
    /// Good news is that it has been saved.
    void showMessage(const Message& message);
    /// Asks before it drops what was typed or ticked.
    void reject() override;

Q_SIGNALS:
    void saveWanted();

private:
    enum class Kind { Words, Secrets, Puzzles };

    [[nodiscard]] Kind kind() const;
    [[nodiscard]] const memo::Rules& memoRules() const;
    [[nodiscard]] tl::expected<homework::Items, QString> typedSecrets() const;
    void buildForm();
    void showFields();
    void pickAgain();
    void takeCount(int count);
    [[nodiscard]] QStringList secretLines() const;
    void check();

    words::ListPointer list_;
    words::WordFilter filter_;
    std::vector<memo::Rules> offered_;
    bool hasUnsavedEdits_ = false;
    Random random_{std::nullopt};
    QLineEdit* title_;
    QComboBox* kind_;
    QComboBox* rules_;
    QComboBox* level_;
    QSpinBox* count_;
    QComboBox* hints_;
    QComboBox* picture_;
    QComboBox* letters_;
    QComboBox* fileKind_;
    QComboBox* class_;
    WordChecklist* words_;
    QPlainTextEdit* secrets_;
    QPushButton* again_ = nullptr;
    QLabel* note_;
    QPushButton* save_;
};

} // namespace guesswork::ui
