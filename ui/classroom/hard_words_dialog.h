#pragma once

#include "core/words/drill.h"
#include "ui/widgets/dialog.h"

namespace guesswork::ui {

/// The end of a list: its words with the letters that missed, and what can be done with those that are
/// ticked.
class HardWordsDialog : public Dialog {
    Q_OBJECT
public:
    HardWordsDialog(const std::vector<words::Bookmark::Word>& hardestFirst, const text::Writing& writing,
                    QWidget* parent);

Q_SIGNALS:
    void playWanted(const std::vector<int>& entries);
    void keepWanted(const std::vector<int>& entries);
    void printWanted(const std::vector<int>& entries);
    void wholeListWanted();

private:
    static QString lineFor(const words::Bookmark::Word& word, const text::Writing& writing);
};

} // namespace guesswork::ui
