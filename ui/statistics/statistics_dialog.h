#pragma once

#include "core/records/statistics.h"
#include "ui/widgets/dialog.h"

class QComboBox;
class QLabel;

namespace guesswork::ui {

class TallyCard;

/// Shows the results under one rule set, separately for games with and without hints.
class StatisticsDialog : public Dialog {
    Q_OBJECT
public:
    StatisticsDialog(const AnyRules& inView, QWidget* parent);

    void showStatistics(const Statistics& statistics);
    void showNotRead(const QString& reason);
    void showNotReset(const QString& reason);

Q_SIGNALS:
    void resetWanted();

private:
    void offerRules();
    void showChosenRules();
    void showProblem(const QString& problem);
    void askToReset();

    AnyRules inView_;
    std::vector<Record> records_; ///< One for each item of `rules_`.
    QComboBox* rules_;
    TallyCard* unaided_;
    TallyCard* hinted_;
    QLabel* note_;
    QPushButton* reset_;
};

} // namespace guesswork::ui
