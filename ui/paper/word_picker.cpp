#include "ui/paper/word_picker.h"

#include "core/text/spelling.h"
#include "ui/paper/sheet_choices.h"
#include "ui/widgets/label.h"
#include "ui/widgets/strings.h"
#include "ui/words/word_checklist.h"

#include <QLineEdit>
#include <QPushButton>

namespace guesswork::ui {

WordPicker::WordPicker(words::ListPointer list, std::vector<int> offered, const std::vector<int>& ticked,
                       QWidget* parent)
    : Dialog(tr("Choose the words"), QDialogButtonBox::Cancel, parent), list_(std::move(list)),
      offered_(std::move(offered)), ticked_(ticked.begin(), ticked.end()), search_(new QLineEdit(this)),
      words_(new WordChecklist(this)), note_(paragraph({}, this)),
      use_(buttons()->addButton(tr("Use these words"), QDialogButtonBox::AcceptRole)) {
    search_->setObjectName("search");
    search_->setPlaceholderText(tr("Find a word"));
    search_->setAccessibleName(search_->placeholderText());
    note_->setObjectName("note");
    use_->setDefault(true);
    auto* tools = new QHBoxLayout;
    tools->addWidget(search_, 1);
    addTool(*tools, tr("Tick all"), [this] { tickAllShown(); });
    addTool(*tools, tr("Tick none"), [this] {
        ticked_.clear();
        showWords();
    });
    contents()->addLayout(tools);
    contents()->addWidget(words_, 1);
    contents()->addWidget(note_);
    connect(search_, &QLineEdit::textChanged, this, &WordPicker::showWords);
    connect(words_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        const int entry = item->data(Qt::UserRole).toInt();
        if (item->checkState() == Qt::Checked) {
            ticked_.insert(entry);
        } else {
            ticked_.erase(entry);
        }
        showCount();
    });
    showWords();
    fillMostOfWindow();
    search_->setFocus();
}

void WordPicker::showWords() {
    constexpr int mostShown = 1000; // A list may have a million.
    constexpr std::size_t mostAtAGlance = 50;
    const QString sought = search_->text().trimmed();
    std::vector<int> entries = offered_;
    if (entries.size() > mostAtAGlance) {
        std::ranges::stable_partition(entries, [this](int entry) { return ticked_.contains(entry); });
    }
    words_->clear();
    showsAll_ = true;
    for (const int index : entries) {
        const words::Entry& entry = list_->entries[index];
        const QString word = toQString(text::withoutLetterBreaks(entry.word));
        if (!word.contains(sought, Qt::CaseInsensitive)) {
            continue;
        }
        if (words_->count() == mostShown) {
            showsAll_ = false;
            break;
        }
        words_->addWord(index,
                        entry.clue.empty() ? word : word + QStringLiteral("  ·  ") + toQString(entry.clue),
                        ticked_.contains(index));
    }
    showCount();
}

void WordPicker::tickAllShown() {
    for (int row = 0; row < words_->count(); ++row) {
        ticked_.insert(words_->item(row)->data(Qt::UserRole).toInt());
    }
    showWords();
}

void WordPicker::showCount() {
    const int count = static_cast<int>(ticked_.size());
    use_->setEnabled(sheetCountRange.contains(count));
    QString text = tr("Words ticked: %L1.").arg(count);
    if (count > sheetCountRange.most) {
        text += u' ' + tr("A sheet has at most %L1.").arg(sheetCountRange.most);
    } else if (!showsAll_) {
        text += u' ' + tr("The list goes on. Type above to find other words.");
    }
    showNote(*note_, {text, count > sheetCountRange.most ? Tone::Bad : Tone::Plain});
}

} // namespace guesswork::ui
