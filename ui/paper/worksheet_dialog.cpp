#include "ui/paper/worksheet_dialog.h"

#include "ui/memo/parts/memo_text.h"
#include "ui/painting/canvas.h"
#include "ui/paper/sheet_text.h"
#include "ui/widgets/strings.h"

#include <QComboBox>
#include <QGridLayout>
#include <QPushButton>
#include <QSpinBox>

namespace guesswork::ui {
namespace {

/// `items` must be in the order of the values of `Enum`.
template <typename Enum>
QComboBox* choiceBox(const QStringList& items, Enum current, QWidget* parent) {
    auto* box = new QComboBox(parent);
    box->addItems(items);
    box->setCurrentIndex(static_cast<int>(current));
    return box;
}

bool isMemo(const AnyRules& rules) {
    return std::holds_alternative<memo::Rules>(rules);
}

/// Fill-in sheets depend on a rule set's word lengths, but not on its misses.
AnyRules asUsedBy(SheetKind kind, const AnyRules& rules) {
    const auto* wordRules = std::get_if<hangman::Rules>(&rules);
    const bool anyWord = wordRules != nullptr && wordRules->set == hangman::RuleSet::Classic;
    return kind == SheetKind::Words && anyWord ? hangman::Rules::classic() : rules;
}

} // namespace

WorksheetDialog::WorksheetDialog(const SheetChoices& first, const std::vector<AnyRules>& inPlay,
                                 const words::WordList& list, QWidget* parent)
    : SheetDialog(tr("Worksheets"), parent), inPlay_(inPlay), chosen_(first.rules),
      listName_(toQString(list.name)),
      kind_(choiceBox({tr("Code puzzles"), tr("Blank boards"), tr("Words")}, first.kind, this)),
      rules_(new QComboBox(this)), level_(choiceBox({SheetText::level(solver::Difficulty::Easy),
                                                     SheetText::level(solver::Difficulty::Medium),
                                                     SheetText::level(solver::Difficulty::Hard)},
                                                    first.level, this)),
      picture_(choiceBox({tr("Gallows"), tr("Flower")}, first.flower, this)),
      letters_(choiceBox({tr("Capitals: A B C"), tr("Small: a b c")}, first.lowerCase, this)),
      count_(new QSpinBox(this)),
      paper_(choiceBox({QStringLiteral("A4"), tr("US Letter")}, first.paper, this)),
      task_(choiceBox({tr("Fill in"), tr("With a word bank"), tr("Anagrams"), tr("Word search")}, first.task,
                      this)),
      //: Where the answer key goes: into a file and a print job of its own, or after the pupil's pages
      key_(choiceBox({tr("By itself"), tr("After the sheet")}, 0, this)),
      words_(tool("chooseWords", tr("Choose the words…"), &WorksheetDialog::wordsWanted)),
      another_(tool("another", {}, &WorksheetDialog::anotherWanted)) {
    addBesideButtons(tool("earlierSheets", tr("Earlier sheets…"), &WorksheetDialog::earlierWanted));
    for (const SheetKind each : {SheetKind::Puzzles, SheetKind::Boards, SheetKind::Words}) {
        counts_.at(static_cast<int>(each)) = usualCount(each, list);
    }
    count_->setRange(sheetCountRange.least, sheetCountRange.most);
    count_->setValue(first.count);

    buildForm();
    offerRules();
    kind_->setFocus();

    connect(kind_, &QComboBox::currentIndexChanged, this, [this](int index) {
        const QSignalBlocker quiet(count_);
        count_->setValue(counts_.at(index));
        offerRules();
    });
    connect(rules_, &QComboBox::currentIndexChanged, this, [this](int index) {
        chosen_ = offered_.at(index);
        showWhatApplies();
    });
    connect(count_, &QSpinBox::valueChanged, this, [this](int count) {
        counts_.at(kind_->currentIndex()) = count;
        Q_EMIT choicesChanged();
    });
    for (const QComboBox* box : {kind_, rules_, level_, picture_, letters_, paper_, task_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &WorksheetDialog::choicesChanged);
    }
    connect(key_, &QComboBox::currentIndexChanged, this, [this](int index) { keepKeyApart(index == 0); });
}

QPushButton* WorksheetDialog::tool(const char* name, const QString& caption,
                                   void (WorksheetDialog::*signal)()) {
    auto* button = new QPushButton(caption, this);
    button->setObjectName(QLatin1String(name));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, signal);
    return button;
}

void WorksheetDialog::setCount(int count) {
    if (count == count_->value()) {
        Q_EMIT choicesChanged();
    }
    count_->setValue(count);
}

QWidget* WorksheetDialog::captioned(const char* name, const QString& caption, QWidget* field) {
    auto* group = new QWidget(this);
    auto* label = new QLabel(caption, group);
    label->setBuddy(field);
    field->setObjectName(QLatin1String(name));
    field->setAccessibleName(caption);
    // The longest item must not widen the dialog past the window.
    group->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* column = new QVBoxLayout(group);
    column->setSpacing(qRound(em(this) * 0.15));
    column->addWidget(label);
    column->addWidget(field);
    return group;
}

void WorksheetDialog::buildForm() {
    form_ = new QGridLayout;
    form_->addWidget(captioned("sheet", tr("Sheet"), kind_), 0, 0);
    form_->addWidget(captioned("task", tr("Task"), task_), 0, 1);
    form_->addWidget(captioned("sheetRules", tr("Rules"), rules_), 1, 0, 1, 2);
    form_->addWidget(captioned("count", tr("How many"), count_), 2, 0);
    form_->addWidget(captioned("level", tr("Level"), level_), 2, 1);
    form_->addWidget(captioned("picture", tr("Picture"), picture_), 2, 1); // No sheet has both.
    form_->addWidget(captioned("paper", tr("Paper"), paper_), 3, 0);
    form_->addWidget(captioned("letters", tr("Letters"), letters_), 3, 1);
    form_->addWidget(captioned("key", SheetText::answerKey(), key_), 4, 0);
    form_->addWidget(another_, 4, 1, Qt::AlignBottom);
    form_->addWidget(words_, 5, 0, 1, 2, Qt::AlignLeft);
    form_->setColumnStretch(0, 1);
    form_->setColumnStretch(1, 1);
    arrangeWith(form_, 0);
}

SheetKind WorksheetDialog::kind() const {
    return static_cast<SheetKind>(kind_->currentIndex());
}

SheetChoices WorksheetDialog::choices() const {
    return {kind(),
            offered_.at(rules_->currentIndex()),
            static_cast<solver::Difficulty>(level_->currentIndex()),
            count_->value(),
            static_cast<Paper>(paper_->currentIndex()),
            picture_->currentIndex() == 1,
            letters_->currentIndex() == 1,
            static_cast<WordTask>(task_->currentIndex())};
}

QString WorksheetDialog::nameOf(const AnyRules& rules) const {
    if (isMemo(rules)) {
        return MemoText::rulesName(std::get<memo::Rules>(rules));
    }
    const auto& wordRules = std::get<hangman::Rules>(rules);
    const bool sixLetters = wordRules.set == hangman::RuleSet::Penjat;
    if (kind() == SheetKind::Boards) {
        return sixLetters ? tr("A word of six letters, %n miss(es)", nullptr, wordRules.misses)
                          : tr("Any word, %n miss(es)", nullptr, wordRules.misses);
    }
    if (!listName_.isEmpty()) {
        return tr("Any word of “%1”").arg(listName_);
    }
    return sixLetters ? tr("Words of six letters") : tr("Words of any length");
}

std::vector<AnyRules> WorksheetDialog::rulesOnOffer() const {
    if (kind() == SheetKind::Words && !listName_.isEmpty()) {
        return {hangman::Rules::classic()};
    }
    std::vector<AnyRules> all;
    all.reserve(memo::ruleSets.size());
    for (const memo::NamedRules& set : memo::ruleSets) {
        all.emplace_back(set.rules);
    }
    all.insert(all.end(), {hangman::Rules::penjat(), hangman::Rules::classic()});
    for (const AnyRules& rules : inPlay_) {
        if (std::ranges::count(all, asUsedBy(kind(), rules)) == 0) {
            all.push_back(rules);
        }
    }
    std::ranges::stable_partition(all, isMemo);
    std::erase_if(all, [this](const AnyRules& rules) {
        return kind() == (isMemo(rules) ? SheetKind::Words : SheetKind::Puzzles);
    });
    return all;
}

void WorksheetDialog::offerRules() {
    const QSignalBlocker quiet(rules_);
    offered_ = rulesOnOffer();
    rules_->clear();
    for (const AnyRules& rules : offered_) {
        rules_->addItem(nameOf(rules));
    }
    rules_->setMaxVisibleItems(rules_->count());

    std::vector<AnyRules> preferred = inPlay_;
    preferred.insert(preferred.begin(), chosen_);
    for (const AnyRules& rules : preferred) {
        if (const auto found = std::ranges::find(offered_, asUsedBy(kind(), rules));
            found != offered_.end()) {
            rules_->setCurrentIndex(static_cast<int>(found - offered_.begin()));
            break;
        }
    }
    showWhatApplies();
}

void WorksheetDialog::showWhatApplies() {
    const bool boards = kind() == SheetKind::Boards;
    level_->parentWidget()->setVisible(!boards);
    picture_->parentWidget()->setVisible(boards && !isMemo(choices().rules));
    letters_->parentWidget()->setVisible(!isMemo(choices().rules));
    key_->parentWidget()->setVisible(!boards);
    const bool hasTask = kind() == SheetKind::Words;
    task_->parentWidget()->setVisible(hasTask);
    form_->addWidget(kind_->parentWidget(), 0, 0, 1, hasTask ? 1 : 2);
    words_->setVisible(hasTask);
    another_->setVisible(!boards);
    another_->setText(kind() == SheetKind::Words ? tr("Shuffle again") : tr("New puzzles"));
}

} // namespace guesswork::ui
