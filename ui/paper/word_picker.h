#pragma once

#include "core/words/word_list.h"
#include "ui/widgets/dialog.h"

#include <set>

class QLabel;
class QLineEdit;

namespace guesswork::ui {

class WordChecklist;

/// Where a teacher ticks the words for a sheet.
class WordPicker : public Dialog {
    Q_OBJECT
public:
    /// `offered` and `ticked` are entries of `list`.
    WordPicker(words::ListPointer list, std::vector<int> offered, const std::vector<int>& ticked,
               QWidget* parent);

    [[nodiscard]] std::vector<int> ticked() const { return {ticked_.begin(), ticked_.end()}; }

private:
    void showWords();
    void tickAllShown();
    void showCount();

    words::ListPointer list_;
    std::vector<int> offered_;
    std::set<int> ticked_;
    bool showsAll_ = true;
    QLineEdit* search_;
    WordChecklist* words_;
    QLabel* note_;
    QPushButton* use_;
};

} // namespace guesswork::ui
