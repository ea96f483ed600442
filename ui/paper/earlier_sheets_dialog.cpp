#include "ui/paper/earlier_sheets_dialog.h"

#include "ui/painting/canvas.h"
#include "ui/paper/sheet_text.h"
#include "ui/widgets/strings.h"

#include <QDateTime>
#include <QListWidget>
#include <QPushButton>

namespace guesswork::ui {
namespace {

QString linesAbout(const saving::KeptSheet& sheet) {
    const QDate day = QDateTime::fromSecsSinceEpoch(sheet.used).date();
    return SheetText::dotted({SheetText::title(sheet.choices), toQString(sheet.subject)}) +
           QChar::LineSeparator +
           SheetText::dotted(
               {toQString(sheet.label),
                sheet.choices.kind == SheetKind::Boards ? QString() : SheetText::level(sheet.choices.level),
                QLocale().toString(day, QLocale::LongFormat)});
}

} // namespace

EarlierSheetsDialog::EarlierSheetsDialog(QWidget* parent)
    : SheetDialog(tr("Earlier sheets"), parent), list_(new QListWidget(this)) {
    list_->setObjectName("sheets");
    list_->setAccessibleName(windowTitle());
    list_->setFont(sizedFont(font(), em(this), QFont::Normal));
    list_->setAlternatingRowColors(true);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QVBoxLayout;
    column->addWidget(list_, 1);
    forget_ = addTool(*column, tr("Forget this sheet…"), [this] { askToForget(); });
    forget_->setEnabled(false);
    column->setAlignment(forget_, Qt::AlignLeft);
    arrangeWith(column, 5);
    connect(list_, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0) {
            Q_EMIT chosen(sheets_.at(row).id);
        }
    });
    list_->setFocus();
}

void EarlierSheetsDialog::showSheets(std::vector<saving::KeptSheet> sheets) {
    const int row = std::max(0, list_->currentRow());
    list_->clear();
    sheets_ = std::move(sheets);
    for (const saving::KeptSheet& sheet : sheets_) {
        auto* item = new QListWidgetItem(linesAbout(sheet), list_);
        item->setSizeHint({0, qRound(em(this) * 3.3)});
    }
    if (sheets_.empty()) {
        showDocument(nullptr, {tr("The sheets that you print or save will be here.")});
    }
    list_->setCurrentRow(std::min(row, list_->count() - 1));
    forget_->setEnabled(!sheets_.empty());
}

void EarlierSheetsDialog::askToForget() {
    askFirst(this,
             {tr("Forget this sheet?"), tr("You will not be able to print it or its answer key from here."),
              tr("Forget it"), tr("Keep it")},
             [this, id = sheets_.at(list_->currentRow()).id] { Q_EMIT forgetWanted(id); });
}

} // namespace guesswork::ui
