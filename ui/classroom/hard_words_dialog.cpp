#include "ui/classroom/hard_words_dialog.h"

#include "core/text/spelling.h"
#include "ui/widgets/label.h"
#include "ui/widgets/strings.h"
#include "ui/words/word_checklist.h"

#include <QPushButton>

namespace guesswork::ui {

QString HardWordsDialog::lineFor(const words::Bookmark::Word& word, const text::Writing& writing) {
    QStringList letters;
    for (const text::Key key : word.misses) {
        letters << toQString(writing.shown(key));
    }
    QStringList parts{toQString(text::withoutLetterBreaks(word.word))};
    if (!word.found) {
        parts << tr("not found");
    }
    if (word.found || !letters.isEmpty()) {
        parts << (letters.isEmpty() ? tr("no misses") : tr("missed: %1").arg(letters.join(u' ')));
    }
    return parts.join(QStringLiteral("  ·  "));
}

HardWordsDialog::HardWordsDialog(const std::vector<words::Bookmark::Word>& hardestFirst,
                                 const text::Writing& writing, QWidget* parent)
    : Dialog(tr("The words, hardest first"), QDialogButtonBox::NoButton, parent) {
    auto* list = new WordChecklist(this);
    for (const words::Bookmark::Word& word : hardestFirst) {
        list->addWord(word.entry, lineFor(word, writing), word.wasHard());
    }
    contents()->addWidget(list, 1);
    contents()->addWidget(paragraph(tr("Tick the words that need more practice."), this));
    auto* tools = new QHBoxLayout;
    contents()->addLayout(tools);
    const auto addUse = [&](const QString& caption,
                            void (HardWordsDialog::*wanted)(const std::vector<int>&)) {
        return addTool(*tools, caption, [this, list, wanted] {
            accept();
            Q_EMIT(this->*wanted)(list->ticked());
        });
    };
    const QList<QPushButton*> uses{addUse(tr("Play them again"), &HardWordsDialog::playWanted),
                                   addUse(tr("Keep them as a list…"), &HardWordsDialog::keepWanted),
                                   addUse(tr("Print them…"), &HardWordsDialog::printWanted)};
    const QPushButton* again = buttons()->addButton(tr("Whole list again"), QDialogButtonBox::ResetRole);
    connect(again, &QPushButton::clicked, this, [this] {
        accept();
        Q_EMIT wholeListWanted();
    });
    QPushButton* close = buttons()->addButton(tr("Close"), QDialogButtonBox::RejectRole);
    const auto showUses = [uses, list, close] {
        for (QPushButton* use : uses) {
            use->setEnabled(!list->ticked().empty());
        }
        (list->ticked().empty() ? close : uses.front())->setDefault(true);
    };
    connect(list, &QListWidget::itemChanged, this, showUses);
    showUses();
    fillMostOfWindow();
    list->setFocus();
}

} // namespace guesswork::ui
