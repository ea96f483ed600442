#pragma once

#include "ui/classroom/comparison.h"

#include <QCoreApplication>

class QLocale;

namespace guesswork::ui {

/// Formats a comparison of strategies as text.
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
    /// One row per strategy, as a spreadsheet in `locale` expects: with a decimal comma, cells are separated
    /// by semicolons.
    static QByteArray csv(const Comparison& comparison, const QLocale& locale);
};

} // namespace guesswork::ui
