#include "ui/words/list_editor.h"

#include "core/words/sifting.h"
#include "ui/widgets/label.h"
#include "ui/widgets/strings.h"
#include "ui/words/entries_model.h"
#include "ui/words/entries_view.h"
#include "ui/words/list_text.h"
#include "ui/words/picture_dialog.h"
#include "ui/words/picture_files.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace guesswork::ui {

ListEditor::ListEditor(words::RawList list, QWidget* parent)
    : Dialog(tr("My own words"), QDialogButtonBox::Cancel, parent),
      name_(new QLineEdit(toQString(list.name), this)), language_(languageBox(list.language, this)),
      model_(new EntriesModel(std::move(list), this)), view_(new EntriesView(model_, this)),
      note_(paragraph({}, this)) {
    name_->setObjectName("name");
    name_->setPlaceholderText(tr("My list"));
    note_->setObjectName("note");
    view_->setAccessibleName(tr("Words and clues"));

    auto* form = new QGridLayout;
    addField(*form, 0, 0, tr("Name"), name_);
    addField(*form, 0, 1, tr("Language"), language_);
    contents()->addLayout(form);
    auto* top = new QHBoxLayout;
    contents()->addLayout(top);
    top->addWidget(note_, 1);
    QPushButton* offer = addTool(*top, {}, [this] {
        view_->finishEditing();
        model_->takeAllOffers();
        view_->setFocus();
    });
    offer->setObjectName("offeredPictures");
    contents()->addWidget(view_, 1);
    auto* tools = new QHBoxLayout;
    contents()->addLayout(tools);
    addTool(*tools, tr("Paste"), [this] { view_->paste(); });
    addTool(*tools, tr("Remove word"), [this] { view_->removeSelected(); });
    addTool(*tools, tr("Add a picture…"), [this] { choosePicture(); });
    QPushButton* undo = addTool(*tools, tr("Undo"), [this] { view_->undo(); });
    tools->addStretch();

    QPushButton* play = buttons()->addButton(tr("Keep and play"), QDialogButtonBox::ActionRole);
    play->setDefault(true);
    connect(play, &QPushButton::clicked, this, [this] { keep(true); });
    connect(buttons()->addButton(tr("Keep"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { keep(false); });

    const auto refresh = [this, undo, offer] {
        undo->setEnabled(model_->history().canUndo());
        const int offered = model_->offerCount();
        offer->setText(tr("Add %n suggested picture(s)", nullptr, offered));
        offer->setVisible(offered > 0);
        showNote(*note_,
                 {tr("Type a word and press Enter, or paste a whole list, from a spreadsheet too.") + u' ' +
                  (model_->showsTiles() ? tr("If a coloured tile is really two letters, click it.")
                                        : tr("Drop a picture on a word to make it the clue."))});
    };
    connect(&model_->history(), &QUndoStack::canUndoChanged, undo, &QWidget::setEnabled);
    connect(model_, &EntriesModel::dataChanged, this, refresh);
    connect(language_, &QComboBox::activated, this,
            [this] { model_->setLanguage(language_->currentData().toString().toStdString()); });
    connect(view_, &EntriesView::editorOpened, undo, [undo] { undo->setEnabled(true); });
    connect(view_, &EntriesView::pictureWanted, this, &ListEditor::choosePicture);
    connect(view_, &EntriesView::refused, this, &ListEditor::showProblem);
    refresh();
    fillMostOfWindow();
    view_->setFocus();
}

words::RawList ListEditor::list() const {
    words::RawList list;
    list.name = (name_->text().trimmed().isEmpty() ? name_->placeholderText() : name_->text()).toStdString();
    list.language = language_->currentData().toString().toStdString();
    list.entries = model_->entries();
    list.images = model_->images();
    return list;
}

void ListEditor::choosePicture() {
    view_->finishEditing();
    const int row = view_->currentIndex().row();
    auto* dialog = new PictureDialog(model_->index(row, EntriesModel::WordColumn).data().toString(),
                                     model_->language(), this);
    connect(dialog, &PictureDialog::chosen, this, [this, row](const words::NamedPicture& picture) {
        model_->setEmoji(row, picture.emoji, picture.language == model_->language() ? picture.name : "");
        view_->setFocus();
    });
    connect(dialog, &PictureDialog::fileWanted, this, &ListEditor::choosePictureFiles);
    dialog->open();
}

void ListEditor::choosePictureFiles() {
    QFileDialog* dialog = fileDialog(tr("Choose a picture"), this);
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilter(PictureFiles::nameFilter());
    connect(dialog, &QFileDialog::filesSelected, this,
            [this](const QStringList& paths) { view_->addPictures(view_->currentIndex().row(), paths); });
    dialog->open();
}

void ListEditor::showProblem(const QString& problem) {
    showNote(*note_, {problem, Tone::Bad});
}

void ListEditor::keep(bool thenPlay) {
    view_->finishEditing();
    const auto& entries = model_->entries();
    if (entries.size() > words::mostEntries) {
        showProblem(ListText::fault({words::ImportFault::Reason::TooManyEntries}));
    } else if (std::ranges::all_of(entries, [language = language_->currentData().toString().toStdString()](
                                                const words::Entry& entry) {
                   return words::whySkipped(entry, language).has_value();
               })) {
        showProblem(tr("Add at least one word that can be played."));
    } else {
        Q_EMIT keepWanted(thenPlay);
    }
}

void ListEditor::reject() {
    view_->finishEditing();
    if (!model_->history().isClean()) {
        askFirst(this,
                 {tr("Give up your changes?"), tr("They have not been kept."), tr("Give them up"),
                  tr("Go on editing")},
                 [this] { Dialog::reject(); });
    } else {
        Dialog::reject();
    }
}

} // namespace guesswork::ui
