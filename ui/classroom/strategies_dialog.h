#pragma once

#include "ui/classroom/comparison.h"
#include "ui/widgets/dialog.h"

class QLabel;

namespace guesswork::ui {

class StrategyChart;

/// Shows a comparison of strategies while it runs, with buttons to cancel or save it.
class StrategiesDialog : public Dialog {
    Q_OBJECT
public:
    explicit StrategiesDialog(QWidget* parent);

    void showComparison(const Comparison& comparison);
    void showSaved();
    void showNotSaved(const QString& path, const QString& reason);

Q_SIGNALS:
    void cancelWanted();
    void pictureWanted();
    void numbersWanted();

private:
    QLabel* subject_;
    StrategyChart* chart_;
    QLabel* note_;
    QPushButton* savePicture_;
    QPushButton* saveNumbers_;
    QPushButton* cancel_;
};

} // namespace guesswork::ui
