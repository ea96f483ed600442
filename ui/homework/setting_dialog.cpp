#include "ui/homework/setting_dialog.h"

#include "core/words/selection.h"
#include "ui/hangman/hangman_text.h"
#include "ui/memo/parts/memo_text.h"
#include "ui/memo/parts/tray.h"
#include "ui/paper/sheet_choices.h"
#include "ui/pegs/symbol_art.h"
#include "ui/puzzles/puzzle_text.h"
#include "ui/widgets/screen_reader.h"
#include "ui/widgets/strings.h"
#include "ui/words/word_checklist.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QSpinBox>

#include <map>

namespace guesswork::ui {

SettingDialog::SettingDialog(BoardId inView, const memo::Rules& inPlay, words::ListPointer list,
                             const words::WordFilter& filter, const homework::Look& first, QWidget* parent)
    : Dialog(tr("Set homework"), QDialogButtonBox::NoButton, parent), list_(std::move(list)), filter_(filter),
      title_(new QLineEdit(this)), kind_(new QComboBox(this)), rules_(new QComboBox(this)),
      level_(new QComboBox(this)), count_(new QSpinBox(this)), hints_(new QComboBox(this)),
      picture_(new QComboBox(this)), letters_(new QComboBox(this)), fileKind_(new QComboBox(this)),
      class_(new QComboBox(this)), words_(new WordChecklist(this)), secrets_(new QPlainTextEdit(this)),
      note_(paragraph({}, this)),
      save_(buttons()->addButton(tr("Save the file…"), QDialogButtonBox::ActionRole)) {
    buttons()->addButton(tr("Close"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    save_->setDefault(true);
    for (const memo::NamedRules& set : memo::ruleSets) {
        offered_.push_back(set.rules);
    }
    if (std::ranges::count(offered_, inPlay) == 0) {
        offered_.push_back(inPlay);
    }
    buildForm();
    picture_->setCurrentIndex(first.flower ? 1 : 0);
    letters_->setCurrentIndex(first.lowerCase ? 1 : 0);
    rules_->setCurrentIndex(static_cast<int>(std::ranges::find(offered_, inPlay) - offered_.begin()));
    kind_->setCurrentIndex(static_cast<int>(infoOf(inView).tab));
    count_->setValue(kind() == Kind::Words ? usualCount(SheetKind::Words, *list_) : homework::usualItems);
    pickAgain();
    for (const QComboBox* box : {kind_, rules_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &SettingDialog::pickAgain);
    }
    connect(count_, &QSpinBox::valueChanged, this, &SettingDialog::takeCount);
    connect(words_, &QListWidget::itemChanged, this, &SettingDialog::check);
    connect(secrets_, &QPlainTextEdit::textChanged, this, &SettingDialog::check);
    connect(title_, &QLineEdit::textEdited, this, [this] { hasUnsavedEdits_ = true; });
    // Without the focus, they were only picked again.
    connect(words_, &QListWidget::itemChanged, this, [this] { hasUnsavedEdits_ |= words_->hasFocus(); });
    connect(secrets_, &QPlainTextEdit::textChanged, this,
            [this] { hasUnsavedEdits_ |= secrets_->hasFocus(); });
    connect(save_, &QPushButton::clicked, this, &SettingDialog::saveWanted);
    fillMostOfWindow();
    title_->setFocus();
}

void SettingDialog::buildForm() {
    const QString source = toQString(filter_.topic ? list_->topics.at(*filter_.topic) : list_->name);
    title_->setMaxLength(homework::longestTitle);
    title_->setPlaceholderText(tr("Homework"));
    kind_->addItems({source.isEmpty() ? tr("Words") : tr("Words of “%1”").arg(source), tr("Memo secrets"),
                     tr("Puzzles")});
    for (const memo::Rules& rules : offered_) {
        rules_->addItem(MemoText::rulesName(rules));
    }
    for (const solver::NamedDifficulty& level : solver::difficulties) {
        level_->addItem(PuzzleText::levelName(level.difficulty));
    }
    count_->setRange(homework::itemsRange.least, homework::itemsRange.most);
    count_->setKeyboardTracking(false); // Typing 12 must not first cut the choice down to 1.
    hints_->addItems({tr("With hints"), tr("Without hints")});
    picture_->addItems({tr("Gallows"), tr("Flower")});
    letters_->addItems({tr("Capitals: A B C"), tr("Small: a b c")});
    fileKind_->addItems({tr("A web page, for any device"), tr("A SCORM package, for Moodle"),
                         tr("A file for Guesswork alone")});
    secrets_->setObjectName("secrets");
    secrets_->setAccessibleName(tr("Memo secrets"));
    secrets_->setTabChangesFocus(true);
    note_->setObjectName("note");

    auto* form = new QGridLayout;
    int place = 0;
    const auto add = [&](const char* name, const QString& label, QWidget* field) {
        field->setObjectName(QLatin1String(name));
        field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        addField(*form, place / 2, place % 2, label, field);
        ++place;
    };
    add("title", tr("Title"), title_);
    add("hints", tr("Hints"), hints_);
    add("kind", tr("Task"), kind_);
    add("count", tr("How many"), count_);
    add("homeworkRules", tr("Rules"), rules_);
    add("level", tr("Level"), level_);
    add("picture", tr("Picture"), picture_);
    add("letters", tr("Letters"), letters_);
    add("fileKind", tr("Save as"), fileKind_);
    add("homeworkClass", tr("Class"), class_);
    form->setColumnStretch(1, 2);
    contents()->addLayout(form);
    contents()->addWidget(words_, 100);
    contents()->addWidget(secrets_, 100);
    contents()->addWidget(note_);
    contents()->addStretch(1);
    again_ = buttons()->addButton(tr("Pick others"), QDialogButtonBox::ResetRole);
    again_->setAutoDefault(false);
    connect(again_, &QPushButton::clicked, this, &SettingDialog::pickAgain);
}

void SettingDialog::offerClasses(const QStringList& names, int chosen) {
    class_->addItems(names);
    class_->setCurrentIndex(chosen);
    class_->setVisible(names.size() > 1);
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->buddy() == class_) {
            label->setVisible(names.size() > 1);
        }
    }
}

int SettingDialog::chosenClass() const {
    return class_->currentIndex();
}

SettingDialog::Kind SettingDialog::kind() const {
    return static_cast<Kind>(kind_->currentIndex());
}

const memo::Rules& SettingDialog::memoRules() const {
    return offered_.at(rules_->currentIndex());
}

QString SettingDialog::title() const {
    return title_->text().trimmed().isEmpty() ? title_->placeholderText() : title_->text().simplified();
}

bool SettingDialog::allowsHints() const {
    return hints_->currentIndex() == 0;
}

homework::Look SettingDialog::look() const {
    return kind() == Kind::Words
               ? homework::Look{picture_->currentIndex() == 1, letters_->currentIndex() == 1}
               : homework::Look();
}

homework::FileKind SettingDialog::fileKind() const {
    return static_cast<homework::FileKind>(fileKind_->currentIndex());
}

void SettingDialog::showFields() {
    const std::map<const QWidget*, bool> applies{{rules_, kind() != Kind::Words},
                                                 {level_, kind() == Kind::Puzzles},
                                                 {picture_, kind() == Kind::Words},
                                                 {letters_, kind() == Kind::Words}};
    for (QLabel* label : findChildren<QLabel*>()) {
        if (QWidget* field = label->buddy(); applies.contains(field)) {
            label->setVisible(applies.at(field));
            field->setVisible(applies.at(field));
        }
    }
    words_->setVisible(kind() == Kind::Words);
    secrets_->setVisible(kind() == Kind::Secrets);
    again_->setVisible(kind() != Kind::Puzzles);
}

void SettingDialog::pickAgain() {
    showFields();
    if (kind() == Kind::Words) {
        constexpr int mostOffered = 1000;
        std::vector<int> entries = words::pickEntries(*list_, filter_, mostOffered, random_);
        const int ticked = std::min(count_->value(), static_cast<int>(entries.size()));
        std::sort(entries.begin() + ticked, entries.end()); // The others stay in the list's order.
        words_->clear();
        for (const int index : entries) {
            const words::Entry& entry = list_->entries[index];
            const QString clue =
                (entry.image == 0 ? QString() : tr("(picture)") + u' ') + toQString(entry.clue);
            words_->addWord(index,
                            toQString(entry.word) + (clue.isEmpty() ? clue : QStringLiteral("  ·  ") + clue),
                            words_->count() < ticked);
        }
    } else if (kind() == Kind::Secrets) {
        QStringList lines;
        for (const memo::Code& secret :
             homework::randomSecrets(memoRules(), count_->value(), random_).secrets) {
            lines << lettersOf(secret, memoRules());
        }
        secrets_->setPlainText(lines.join(u'\n'));
    }
    check();
}

/// What the teacher has ticked or typed stays, as far as it fits.
void SettingDialog::takeCount(int count) {
    if (kind() == Kind::Words) {
        words_->tickAsMany(count, random_);
    } else if (kind() == Kind::Secrets) {
        QStringList lines = secretLines();
        for (const memo::Code& secret : homework::randomSecrets(memoRules(), count, random_).secrets) {
            if (const QString line = lettersOf(secret, memoRules()); !lines.contains(line)) {
                lines << line;
            }
        }
        secrets_->setPlainText(lines.mid(0, count).join(u'\n'));
    }
    check();
}

QStringList SettingDialog::secretLines() const {
    return secrets_->toPlainText().split(u'\n').filter(QRegularExpression(QStringLiteral("\\S")));
}

tl::expected<homework::Items, QString> SettingDialog::typedSecrets() const {
    homework::Secrets set{memoRules(), {}};
    int number = 0;
    for (const QString& line : secrets_->toPlainText().split(u'\n')) {
        ++number;
        memo::Draft draft(set.rules.pegs);
        const QString typed = line.simplified().remove(u' ');
        const bool fits = std::ranges::all_of(typed, [&](QChar letter) {
            const auto symbol = symbolTyped(letter, set.rules);
            return symbol && draft.add(*symbol);
        });
        if (fits && draft.code() && !memo::faultOf(*draft.code(), set.rules)) {
            set.secrets.push_back(*draft.code());
        } else if (!typed.isEmpty()) {
            return tl::unexpected(tr("Line %1 is not a secret under these rules.").arg(number));
        }
    }
    return set;
}

tl::expected<std::variant<homework::Items, PuzzleOrder>, QString> SettingDialog::order() const {
    if (kind() == Kind::Puzzles) {
        return PuzzleOrder{memoRules(), static_cast<solver::Difficulty>(level_->currentIndex()),
                           count_->value()};
    }
    const auto items =
        kind() == Kind::Secrets
            ? typedSecrets()
            : homework::Items(homework::Words{
                  filter_.rules, words::listOfEntries(*list_, words_->ticked(), {}, filter_.digraphs)});
    if (!items) {
        return tl::unexpected(items.error());
    }
    if (const int size = homework::Homework{{}, {}, *items}.size(); !homework::itemsRange.contains(size)) {
        return tl::unexpected(tr("Choose from %1 to %2. Now there are %3.")
                                  .arg(homework::itemsRange.least)
                                  .arg(homework::itemsRange.most)
                                  .arg(size));
    }
    return *items;
}

void SettingDialog::check() {
    if (kind() != Kind::Puzzles) {
        const QSignalBlocker quiet(count_);
        count_->setValue(
            static_cast<int>(kind() == Kind::Words ? std::ssize(words_->ticked()) : secretLines().size()));
    }
    const auto ordered = order();
    save_->setEnabled(ordered.has_value());
    QStringList colours;
    for (int index = 0; index < memoRules().symbols && memoRules().board == memo::Board::Colours; ++index) {
        const auto symbol = static_cast<memo::Symbol>(index);
        colours << letterOf(symbol, memoRules()) + QStringLiteral(": ") + PegText::name(symbol, memoRules());
    }
    const std::array notes{
        tr("Words ticked: %1. Rules: %2. For other words or rules, choose them in the class’s lesson first.")
            .arg(QString::number(words_->ticked().size()), HangmanText::rulesName(filter_.rules)),
        (tr("Each line is a secret. You can type your own.") + u' ' + colours.join(QStringLiteral(", ")))
            .trimmed(),
        tr("The puzzles are made when you save. A pupil has %n answer(s) for each.", nullptr,
           homework::answersToAPuzzle)};
    showNote(*note_, ordered ? Message{notes.at(kind_->currentIndex()), Tone::Soft}
                             : Message{ordered.error(), Tone::Bad});
}

void SettingDialog::showMessage(const Message& message) {
    showNote(*note_, message);
    announce(*this, message.text);
    if (message.tone == Tone::Good) {
        hasUnsavedEdits_ = false;
    }
}

void SettingDialog::reject() {
    if (!hasUnsavedEdits_) {
        Dialog::reject();
        return;
    }
    askFirst(this,
             {tr("Give up your changes?"), tr("They have not been kept."), tr("Give them up"),
              tr("Go on editing")},
             [this] { Dialog::reject(); });
}

} // namespace guesswork::ui
