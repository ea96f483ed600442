#include "ui/words/import_dialog.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/strings.h"
#include "ui/words/list_text.h"
#include "ui/words/text_table.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace guesswork::ui {

ImportDialog::ImportDialog(const std::string& language, QWidget* parent)
    : Dialog(tr("Words from a file"), QDialogButtonBox::Cancel, parent), name_(new QLineEdit(this)),
      column_(new QComboBox(this)), language_(languageBox(language, this)), encoding_(new QComboBox(this)),
      summary_(paragraph({}, this)), words_(new TextTable("words", {tr("Word"), tr("Clue")}, this)),
      skipped_(new TextTable("skipped", {tr("Where"), tr("Skipped"), tr("Why")}, this)),
      keep_(new Button("keep", Button::Look::TickBox, this)),
      play_(buttons()->addButton(tr("Play"), QDialogButtonBox::AcceptRole)) {
    name_->setObjectName("name");
    column_->setObjectName("column");
    encoding_->setObjectName("encoding");
    summary_->setObjectName("summary");
    words_->setAccessibleName(tr("Words to play"));
    skipped_->setAccessibleName(tr("Skipped"));
    skipped_->setColumnWidth(0, qRound(em(this) * 8));
    keep_->setCaption(tr("Keep it in my lists"));
    keep_->setChecked(true);
    play_->setDefault(true);
    fillEncodings();

    auto* form = new QGridLayout;
    addField(*form, 0, 0, tr("Name"), name_);
    addField(*form, 0, 1, tr("Language"), language_);
    addField(*form, 1, 0, tr("Words in"), column_);
    addField(*form, 1, 1, tr("Encoding"), encoding_);
    for (QComboBox* box : {column_, encoding_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    contents()->addLayout(form);
    contents()->addWidget(summary_);
    contents()->addWidget(words_, 3);
    contents()->addWidget(skipped_, 2);
    addBesideButtons(keep_);
    fillMostOfWindow();
    words_->setFocus(); // So that Enter starts the game.

    connect(keep_, &Button::clicked, this, [this] { keep_->setChecked(!keep_->isChecked()); });
    connect(column_, &QComboBox::activated, this, [this] {
        options_.column = column_->currentData().toInt();
        Q_EMIT choicesChanged();
    });
    connect(language_, &QComboBox::activated, this, [this] {
        chosenLanguage_ = language_->currentData().toString().toStdString();
        Q_EMIT choicesChanged();
    });
    connect(encoding_, &QComboBox::activated, this, [this] {
        options_.encoding = encoding_->currentData().toString().toStdString();
        Q_EMIT choicesChanged();
    });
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
    words_->showRows(0, {});
    skipped_->hide();
}

void ImportDialog::showResult(const PreviewResult& result) {
    using enum words::ImportFault::Reason;
    showReading();
    if (result) {
        showPreview(*result);
    } else {
        showNote(*summary_, {ListText::fault(result.error()), Tone::Bad});
    }
    play_->setEnabled(result && !result->sifted.list->entries.empty());
    if (!result && (result.error().reason == WrongEncoding || result.error().reason == UnknownEncoding)) {
        encoding_->setFocus();
    }
}

void ImportDialog::showPreview(const Preview& preview) {
    const auto& list = preview.sifted.list;
    if (!name_->isModified()) {
        name_->setText(toQString(list->name));
    }
    language_->setCurrentIndex(language_->findData(toQString(list->language)));
    column_->clear();
    for (const words::Column& column : preview.columns) {
        column_->addItem(tr("Column %1: %2").arg(column.number).arg(toQString(column.label)), column.number);
    }
    column_->addItem(tr("Every cell"), words::everyCell);
    column_->setCurrentIndex(std::max(0, column_->findData(preview.wordColumn)));
    column_->setEnabled(preview.columns.size() > 1);

    const auto skipped = std::make_shared<std::vector<words::Skipped>>(preview.sifted.skipped);
    QString summary = tr("%Ln word(s) to play.", nullptr, static_cast<int>(list->entries.size()));
    if (!skipped->empty()) {
        summary += u' ' + tr("Skipped: %L1.").arg(skipped->size());
    }
    showNote(*summary_, {summary, list->entries.empty() ? Tone::Bad : Tone::Plain});
    words_->showRows(list->entries.size(), [list](int row, int column) {
        return toQString(column == 0 ? list->entries[row].word : list->entries[row].clue);
    });
    skipped_->showRows(skipped->size(), [skipped, unit = preview.sifted.placeUnit](int row, int column) {
        const words::Skipped& entry = skipped->at(row);
        return std::array{ListText::place(entry.place, unit), toQString(entry.word), ListText::reason(entry)}
            .at(column);
    });
    skipped_->setVisible(!skipped->empty());
}

QString ImportDialog::name() const {
    return name_->text();
}

bool ImportDialog::wantsItKept() const {
    return keep_->isChecked();
}

} // namespace guesswork::ui
