#pragma once

#include "ui/classroom/comparison.h"

#include <QCoreApplication>

class QLocale;

namespace guesswork::ui {

/// A comparison of strategies, put into words and numbers.
class StrategyText {
    Q_DECLARE_TR_FUNCTIONS(StrategyText)
public:
    static QString title();
    /// The rules, and how many secrets they allow.
    static QString subject(const Comparison& comparison);

    static QString name(solver::Strategy strategy);
    static QString idea(solver::Strategy strategy);
    static QString mean(const Trial& trial);
    /// Why there is no result. Empty if there is one.
    static QString status(const Trial& trial);

    static QString guessesHeading();
    static QString meanHeading();
    static QString worstHeading();
    static QString barsLegend();
    static QString bestMark();

    /// All that the chart shows, for a screen reader: a line for each strategy.
    static QString description(const Comparison& comparison);
    /// A row for each strategy, as a spreadsheet in `locale` expects it: where decimals take a comma,
    /// semicolons part the cells.
    static QByteArray csv(const Comparison& comparison, const QLocale& locale);
};

} // namespace guesswork::ui
