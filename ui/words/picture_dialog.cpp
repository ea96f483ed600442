#include "ui/words/picture_dialog.h"

#include "core/text/language.h"
#include "ui/painting/canvas.h"
#include "ui/painting/emoji.h"
#include "ui/widgets/label.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_language.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace guesswork::ui {
namespace {

/// In em.
constexpr qreal choiceSide = 3.2;

/// The list's own if it has built-in words, else the window's.
std::string languageOfNames(const std::string& listLanguage) {
    return text::languageOfLocale(listLanguage).value_or(windowLanguage());
}

} // namespace

PictureDialog::PictureDialog(const QString& word, const std::string& listLanguage, QWidget* parent)
    : Dialog(tr("Choose a picture"), QDialogButtonBox::Cancel, parent),
      language_(languageOfNames(listLanguage)), sought_(new QLineEdit(this)),
      pictures_(new QListWidget(this)),
      nothing_(paragraph(
          tr("No built-in picture has that name. Try another word, or use a file of your own."), this)),
      use_(buttons()->addButton(tr("Use this picture"), QDialogButtonBox::AcceptRole)) {
    sought_->setObjectName("sought");
    nothing_->setObjectName("nothingFound");
    pictures_->setObjectName("pictures");
    pictures_->setAccessibleName(tr("Built-in pictures"));
    pictures_->setFont(sizedFont(font(), em(this), QFont::Normal));
    pictures_->setViewMode(QListView::IconMode);
    pictures_->setMovement(QListView::Static);
    pictures_->setResizeMode(QListView::Adjust);
    pictures_->setIconSize((QSizeF(choiceSide, choiceSide) * em(this)).toSize());
    pictures_->setUniformItemSizes(true);
    use_->setDefault(true);

    auto* form = new QGridLayout;
    addField(*form, 0, 0, tr("Search by name"), sought_);
    contents()->addLayout(form);
    contents()->addWidget(nothing_);
    contents()->addWidget(pictures_, 1);
    auto* file = new QPushButton(tr("From a file…"), this);
    file->setAutoDefault(false);
    addBesideButtons(file);

    connect(file, &QPushButton::clicked, this, [this] {
        reject();
        Q_EMIT fileWanted();
    });
    connect(sought_, &QLineEdit::textEdited, this, &PictureDialog::search);
    connect(pictures_, &QListWidget::doubleClicked, this, &PictureDialog::accept);
    if (!words::findPictures(word.toStdString(), language_).empty()) {
        sought_->setText(toQString(text::withoutLetterBreaks(word.toStdString())));
        sought_->selectAll();
    }
    search();
    fillMostOfWindow();
    sought_->setFocus();
}

void PictureDialog::search() {
    found_ = words::findPictures(sought_->text().toStdString(), language_);
    pictures_->clear();
    for (const words::NamedPicture& picture : found_) {
        QIcon& icon = icons_[picture.emoji];
        if (icon.isNull()) {
            icon = QPixmap::fromImage(emojiPixels(
                toQString(picture.emoji), qRound(pictures_->iconSize().width() * devicePixelRatio())));
        }
        auto* item = new QListWidgetItem(icon, toQString(picture.name), pictures_);
        item->setSizeHint((QSizeF(7.5, choiceSide + 2) * em(this)).toSize());
        item->setToolTip(item->text());
    }
    pictures_->setCurrentRow(0);
    nothing_->setVisible(found_.empty());
    use_->setEnabled(!found_.empty());
}

void PictureDialog::accept() {
    if (const int row = pictures_->currentRow(); row >= 0) {
        Dialog::accept();
        Q_EMIT chosen(found_.at(row));
    }
}

} // namespace guesswork::ui
