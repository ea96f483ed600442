#include "ui/classroom/strategies_dialog.h"

#include "ui/classroom/strategy_chart.h"
#include "ui/classroom/strategy_text.h"
#include "ui/painting/canvas.h"
#include "ui/widgets/label.h"
#include "ui/widgets/screen_reader.h"

#include <QDir>
#include <QPushButton>

namespace guesswork::ui {

StrategiesDialog::StrategiesDialog(QWidget* parent)
    : Dialog(StrategyText::title(), QDialogButtonBox::Close, parent), subject_(paragraph({}, this)),
      chart_(new StrategyChart(this)), note_(new QLabel(this)) {
    contents()->addWidget(subject_);
    contents()->addWidget(chart_, 1);

    auto* tools = new QWidget(this);
    auto* row = new QHBoxLayout(tools);
    row->setContentsMargins({});
    savePicture_ = addTool(*row, tr("Save picture…"), [this] { Q_EMIT pictureWanted(); });
    saveNumbers_ = addTool(*row, tr("Save numbers…"), [this] { Q_EMIT numbersWanted(); });
    note_->setObjectName("saved");
    row->addWidget(note_);
    addBesideButtons(tools);
    for (QPushButton* save : {savePicture_, saveNumbers_}) {
        save->setAutoDefault(true); // Enter presses it while it has the focus.
        connect(save, &QPushButton::clicked, note_, &QLabel::clear);
    }

    buttons()->button(QDialogButtonBox::Close)->setDefault(true);
    cancel_ = buttons()->addButton(tr("Cancel"), QDialogButtonBox::ActionRole);
    connect(cancel_, &QPushButton::clicked, this, &StrategiesDialog::cancelWanted);
    cancel_->setFocus();

    makeRoomForChart({64, 42});
}

void StrategiesDialog::showComparison(const Comparison& comparison) {
    subject_->setText(StrategyText::subject(comparison));
    chart_->showComparison(comparison);
    savePicture_->setVisible(comparison.finished() > 0);
    saveNumbers_->setVisible(comparison.finished() > 0);
    // Move the focus to the results, so that a screen reader reads them, rather than to Close.
    if (!comparison.isRunning() && focusWidget() == cancel_) {
        chart_->setFocus();
    }
    cancel_->setVisible(comparison.isRunning());
}

void StrategiesDialog::showSaved() {
    note_->setText(tr("Saved."));
    announce(*this, note_->text());
}

void StrategiesDialog::showNotSaved(const QString& path, const QString& reason) {
    tell(this, tr("That did not work"), tr("“%1” could not be saved: %2").arg(QDir(path).dirName(), reason));
}

} // namespace guesswork::ui
