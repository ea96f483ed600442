#include "ui/words/import_dialog.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/strings.h"
#include "ui/words/draft_model.h"
#include "ui/words/list_text.h"
#include "ui/words/question_row.h"
#include "ui/words/text_table.h"

#include <QComboBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>

namespace guesswork::ui {

ImportDialog::ImportDialog(const std::string& language, words::ReadOptions options, QWidget* parent)
    : Dialog(tr("Words from a file"), QDialogButtonBox::Cancel, parent), name_(new QLineEdit(this)),
      language_(languageBox(language, this)), column_(new QComboBox(this)), clueColumn_(new QComboBox(this)),
      separator_(new QComboBox(this)), encoding_(new QComboBox(this)), sheet_(new QComboBox(this)),
      header_(new Button("header", Button::Look::TickBox, this)),
      swap_(new Button("swap", Button::Look::Plain, this)), byHand_(new QWidget(this)),
      more_(new Button("more", Button::Look::Plain, this)), asking_(new QVBoxLayout),
      summary_(paragraph({}, this)), model_(new DraftModel(this)), words_(new QTableView(this)),
      keep_(new Button("keep", Button::Look::TickBox, this)),
      play_(buttons()->addButton(tr("Play"), QDialogButtonBox::AcceptRole)), options_(std::move(options)) {
    summary_->setObjectName("summary");
    words_->setObjectName("words");
    words_->setAccessibleName(tr("Words to play"));
    words_->setModel(model_);
    words_->setSelectionMode(QTableView::SingleSelection);
    words_->setEditTriggers(QTableView::DoubleClicked | QTableView::SelectedClicked |
                            QTableView::EditKeyPressed);
    styleTable(*words_);
    words_->horizontalHeader()->setStretchLastSection(false);
    words_->horizontalHeader()->setSectionResizeMode(DraftModel::ClueColumn, QHeaderView::Stretch);
    words_->setColumnWidth(DraftModel::ProblemColumn, qRound(em(this) * 21));
    keep_->setCaption(tr("Keep it in my lists"));
    keep_->setChecked(true);
    play_->setDefault(true);
    fillEncodings();
    buildForm();
    contents()->addLayout(asking_);
    contents()->addWidget(summary_);
    contents()->addWidget(words_, 1);
    addBesideButtons(keep_);
    addBesideButtons(more_);
    more_->setCaption(tr("Other ways to read it…"));
    more_->hide();
    showLayout({});
    fillMostOfWindow();
    words_->setFocus(); // So that Enter starts the game.
    connectChoices();
}

void ImportDialog::buildForm() {
    name_->setObjectName("name");
    column_->setObjectName("column");
    clueColumn_->setObjectName("clueColumn");
    separator_->setObjectName("separator");
    encoding_->setObjectName("encoding");
    sheet_->setObjectName("sheet");
    header_->setCaption(tr("The first row is a header"));
    swap_->setCaption(tr("Swap words and clues"));
    auto* form = new QGridLayout;
    addField(*form, 0, 0, tr("Name"), name_);
    addField(*form, 0, 1, tr("Language"), language_);
    contents()->addLayout(form);

    form = new QGridLayout(byHand_);
    form->setContentsMargins({});
    addField(*form, 0, 0, tr("Words in"), column_);
    addField(*form, 0, 1, tr("Clues in"), clueColumn_);
    addField(*form, 1, 0, tr("Encoding"), encoding_);
    addField(*form, 1, 0, tr("Sheet"), sheet_); // A workbook has no encoding to choose.
    for (QComboBox* box : {column_, clueColumn_, separator_, encoding_, sheet_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    addField(*form, 1, 1, tr("Words end"), separator_);
    form->addWidget(header_, 2, 0, 1, 2, Qt::AlignLeft);
    form->addWidget(swap_, 2, 2, 1, 2, Qt::AlignRight);
    contents()->addWidget(byHand_);
}

words::ReadOptions ImportDialog::readOptions() const {
    words::ReadOptions options = options_;
    for (const QuestionRow* row : questions_) {
        if (row->answer() != nullptr) {
            options.take(row->question(), *row->answer());
        }
    }
    return options;
}

void ImportDialog::choose(const std::function<void()>& change) {
    hasChosenByHand_ = true;
    options_ = readOptions();
    options_.tables.clear(); // They would overrule what is chosen now.
    keepQuestions(0);
    change();
    readAgain();
}

void ImportDialog::readAgain() {
    earlier_ = draft().rowCount() > 0 ? draft() : earlier_;
    Q_EMIT choicesChanged();
}

void ImportDialog::keepQuestions(qsizetype count) {
    while (questions_.size() > count) {
        delete questions_.takeLast();
    }
    for (QuestionRow* row : std::as_const(questions_)) {
        row->setCompact(row != questions_.back() || !byHand_->isHidden());
    }
}

void ImportDialog::ask(const words::Question& question) {
    auto* row = new QuestionRow(question, this);
    connect(row, &QuestionRow::answered, this, [this, row] {
        keepQuestions(questions_.indexOf(row) + 1);
        readAgain();
    });
    questions_ << row;
    asking_->addWidget(row);
    showByHand(hasChosenByHand_);
}

void ImportDialog::showByHand(bool isShown) {
    byHand_->setVisible(isShown);
    more_->setVisible(!isShown);
    keepQuestions(questions_.size());
}

void ImportDialog::connectChoices() {
    const auto whenPicked = [this](QComboBox* box, const std::function<void(const QVariant&)>& take) {
        connect(box, &QComboBox::activated, this, [=, this] { choose([&] { take(box->currentData()); }); });
    };
    whenPicked(column_, [this](const QVariant& column) {
        options_.choices.column = column.toInt();
        options_.choices.clueColumn = options_.choices.clueColumn == options_.choices.column
                                          ? std::nullopt
                                          : options_.choices.clueColumn;
    });
    whenPicked(clueColumn_, [this](const QVariant& column) {
        options_.choices.clueColumn = column.toInt();
        const bool wordsStay = column_->currentData() != column && column_->currentData() != words::everyCell;
        options_.choices.column = wordsStay ? std::optional(column_->currentData().toInt()) : std::nullopt;
    });
    whenPicked(separator_, [this](const QVariant& separator) {
        options_.choices = {.separator = static_cast<words::Separator>(separator.toInt())};
    });
    whenPicked(encoding_,
               [this](const QVariant& name) { options_.encoding = name.toString().toStdString(); });
    whenPicked(sheet_, [this](const QVariant& sheet) { options_ = {.sheet = sheet.toInt()}; });
    connect(header_, &Button::clicked, this,
            [this] { choose([this] { options_.choices.hasHeader = !header_->isChecked(); }); });
    connect(swap_, &Button::clicked, this, [this] {
        choose([this] {
            options_.choices.column = clueColumn_->currentData().toInt();
            options_.choices.clueColumn = column_->currentData().toInt();
        });
    });
    connect(language_, &QComboBox::activated, this, [this] {
        chosenLanguage_ = language_->currentData().toString().toStdString();
        readAgain();
    });
    connect(more_, &Button::clicked, this, [this] {
        showByHand(true);
        words_->setFocus();
    });
    connect(keep_, &Button::clicked, this, [this] { keep_->setChecked(!keep_->isChecked()); });
    connect(model_, &DraftModel::dataChanged, this, &ImportDialog::showSummary);
}

void ImportDialog::fillEncodings() {
    encoding_->addItem(tr("Unicode, or as the file says"));
    const auto add = [this](const QString& region, std::initializer_list<const char*> names) {
        for (const char* name : names) {
            const QLatin1String encoding(name);
            encoding_->addItem(QStringLiteral("%1 (%2)").arg(region, encoding), encoding);
        }
    };
    add(tr("Western European"), {"windows-1252", "ISO-8859-15", "macintosh"});
    add(tr("Central European"), {"windows-1250", "ISO-8859-2", "IBM852"});
    add(tr("Cyrillic"), {"windows-1251", "KOI8-R"});
    add(tr("Greek"), {"windows-1253"});
    add(QStringLiteral("Unicode"), {"UTF-8", "UTF-16LE", "UTF-16BE"});
}

void ImportDialog::showReading() {
    showNote(*summary_, {tr("Reading…")});
    play_->setEnabled(false);
    model_->setDraft({});
}

void ImportDialog::showResult(const PreviewResult& result) {
    using enum words::ImportFault::Reason;
    showReading();
    if (!result) {
        showNote(*summary_, {ListText::fault(result.error()), Tone::Bad});
        if (result.error().reason == WrongEncoding || result.error().reason == UnknownEncoding) {
            encoding_->setFocus();
        }
        return;
    }
    if (!name_->isModified()) {
        name_->setText(toQString(result->list->name));
    }
    language_->setCurrentIndex(language_->findData(toQString(result->list->language)));
    model_->setDraft(words::DraftList(*result, earlier_ ? &*earlier_ : nullptr));
    showLayout(result->layout);
    if (!result->layout.questions.empty() &&
        (questions_.isEmpty() || questions_.back()->answer() != nullptr)) {
        ask(result->layout.questions.front());
    }
    showSummary();
}

void ImportDialog::showLayout(const words::Layout& layout) {
    const auto fill = [&](QComboBox& box, const QString& none, int current) {
        box.clear();
        for (const words::Column& column : layout.columns) {
            box.addItem(tr("Column %1: %2").arg(column.number).arg(toQString(column.label)), column.number);
        }
        box.addItem(none, 0);
        box.setCurrentIndex(std::max(0, box.findData(current)));
        showField(&box, layout.columns.size() > 1 || layout.wordColumn == words::everyCell);
    };
    fill(*column_, tr("Every cell"), layout.wordColumn);
    fill(*clueColumn_, tr("No clues"), layout.clueColumn);
    swap_->setVisible(layout.wordColumn != words::everyCell && layout.clueColumn != words::noClues);
    header_->setVisible(layout.hasHeader.has_value() && (layout.columns.size() > 1 || *layout.hasHeader));
    header_->setChecked(layout.hasHeader.value_or(false));

    sheet_->clear();
    for (const words::Sheet& sheet : layout.sheets) {
        sheet_->addItem(toQString(sheet.name), sheet_->count() + 1);
    }
    sheet_->setCurrentIndex(layout.sheet - 1);
    showField(sheet_, layout.sheets.size() > 1);
    showField(encoding_, layout.sheets.empty());

    separator_->clear();
    for (const words::Separator separator : layout.separators) {
        separator_->addItem(ListText::separator(separator), static_cast<int>(separator));
    }
    showField(separator_, layout.separators.size() > 1);
}

void ImportDialog::showField(QWidget* field, bool isOfUse) {
    field->setVisible(isOfUse);
    for (QLabel* label : findChildren<QLabel*>()) {
        if (label->buddy() == field) {
            label->setVisible(isOfUse);
        }
    }
}

void ImportDialog::showSummary() {
    const words::Sifted& sifted = draft().sifted();
    const int ticked = draft().tickedCount();
    QStringList sentences{tr("%Ln word(s) to play.", nullptr, ticked)};
    if (ticked < draft().rowCount()) {
        sentences << tr("Skipped: %L1.").arg(draft().rowCount() - ticked)
                  << tr("Tick a word to play it, or double-click to mend it.");
    }
    if (!sifted.layout.unread.empty()) {
        sentences << tr("Not every column is used.");
    }
    if (std::ranges::count(sifted.layout.sheets, false, &words::Sheet::isEmpty) > 1) {
        sentences << tr("This file has other sheets too.");
    }
    if (sifted.omissions.hiddenRows > 0) {
        sentences << tr("Hidden rows are left out.");
    }
    if (sifted.omissions.hiddenColumns > 0) {
        sentences << tr("Hidden columns are left out.");
    }
    if (sifted.omissions.errorValues > 0) {
        sentences << tr("Cells that show an error are left out.");
    }
    showNote(*summary_, {sentences.join(u' '), ticked == 0 ? Tone::Bad : Tone::Plain});
    words_->setColumnHidden(DraftModel::ProblemColumn,
                            sifted.skipped.empty() && ticked == draft().rowCount());
    play_->setEnabled(ticked > 0);
}

const words::DraftList& ImportDialog::draft() const {
    return model_->draft();
}

QString ImportDialog::name() const {
    return name_->text();
}

bool ImportDialog::wantsItKept() const {
    return keep_->isChecked();
}

} // namespace guesswork::ui
