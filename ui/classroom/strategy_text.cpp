#include "ui/classroom/strategy_text.h"

#include "ui/memo/parts/memo_text.h"

#include <QLocale>

namespace guesswork::ui {
namespace {

using solver::Strategy;

QString textCell(QString text) {
    return u'"' + text.replace(u'"', QStringLiteral("\"\"")) + u'"';
}

} // namespace

QString StrategyText::title() {
    return tr("Compare strategies");
}

QString StrategyText::subject(const Comparison& comparison) {
    //: %1 names the rules
    return tr("%1. Secrets: %L2.").arg(MemoText::rulesInFull(comparison.rules)).arg(comparison.secrets());
}

QString StrategyText::name(Strategy strategy) {
    switch (strategy) {
    case Strategy::Knuth: return tr("Play safe (Knuth)");
    case Strategy::MostParts: return tr("Most groups");
    case Strategy::ExpectedSize: return tr("Fewest left");
    case Strategy::Entropy: return tr("Most information");
    case Strategy::Optimal: return tr("Perfect play");
    }
    return {};
}

QString StrategyText::idea(Strategy strategy) {
    switch (strategy) {
    case Strategy::Knuth: return tr("Keeps the biggest group small.");
    case Strategy::MostParts: return tr("Seeks the most kinds of marks.");
    case Strategy::ExpectedSize: return tr("Leaves few codes on average.");
    case Strategy::Entropy: return tr("Splits the codes most evenly.");
    case Strategy::Optimal: return tr("Looks ahead to the very end.");
    }
    return {};
}

QString StrategyText::mean(const Trial& trial) {
    return QLocale().toString(trial.mean(), 'f', 3);
}

QString StrategyText::status(const Trial& trial) {
    switch (trial.state) {
    case Trial::State::Finished: return {};
    case Trial::State::Waiting: return tr("Waiting for its turn.");
    case Trial::State::Stopped: return tr("Stopped before it had played every secret.");
    case Trial::State::Refused:
        return tr("Not tried: with more than %L1 secrets it would take far too long.")
            .arg(solver::mostCodesForOptimal);
    case Trial::State::Running: break;
    }
    // No secret is solved during the long search for the first guess, so show the steps as progress.
    if (const qint64 millions = trial.progress.steps / 1'000'000;
        trial.progress.solved == 0 && millions > 0) {
        return tr("Choosing the first guess. Steps so far: %L1 million.").arg(millions);
    }
    return tr("Secrets played: %L1 of %L2.").arg(trial.progress.solved).arg(trial.progress.secrets);
}

QString StrategyText::guessesHeading() {
    return tr("Guesses needed");
}

QString StrategyText::meanHeading() {
    //: The average number of guesses; heads a narrow column
    return tr("Mean");
}

QString StrategyText::worstHeading() {
    //: The most guesses that any secret took; heads a narrow column
    return tr("Worst");
}

QString StrategyText::barsLegend() {
    return tr("Each bar counts the secrets that took that many guesses to find.");
}

QString StrategyText::bestMark() {
    //: Under the lowest mean; keep it short
    return tr("best");
}

QString StrategyText::description(const Comparison& comparison) {
    QStringList lines;
    for (const Trial& trial : comparison.trials) {
        QStringList sentences{name(trial.strategy) + u':', idea(trial.strategy)};
        sentences << (trial.isFinished()
                          ? tr("Mean: %1. Worst case: %2.").arg(mean(trial)).arg(trial.totals.worst())
                          : status(trial));
        if (comparison.isBest(trial)) {
            sentences << tr("This is the best mean.");
        }
        for (int guesses = 1; guesses <= trial.totals.worst(); ++guesses) {
            sentences << tr("Secrets found in %n guess(es): %L1.", nullptr, guesses)
                             .arg(trial.totals.histogram[guesses - 1]);
        }
        lines << sentences.join(u' ');
    }
    return lines.join(u'\n');
}

QByteArray StrategyText::csv(const Comparison& comparison, const QLocale& locale) {
    const bool decimalComma = locale.decimalPoint() == u',';
    const QChar separator = decimalComma ? u';' : u',';
    const int mostGuesses = comparison.mostGuesses();

    QStringList header{tr("Strategy"),      tr("Rules"),   tr("Secrets"),
                       tr("Total guesses"), meanHeading(), worstHeading()};
    for (int guesses = 1; guesses <= mostGuesses; ++guesses) {
        header << tr("Found at guess %1").arg(guesses);
    }
    header << tr("Note");
    std::ranges::transform(header, header.begin(), textCell);

    // The byte order mark tells a spreadsheet that this is UTF-8.
    QString table = QChar(QChar::ByteOrderMark) + header.join(separator) + QStringLiteral("\r\n");
    for (const Trial& trial : comparison.trials) {
        QStringList row{textCell(name(trial.strategy)), textCell(MemoText::rulesInFull(comparison.rules))};
        if (const solver::TreeTotals& totals = trial.totals; trial.isFinished()) {
            row << QString::number(totals.secrets) << QString::number(totals.total)
                << QString::number(trial.mean(), 'f', 4).replace(u'.', decimalComma ? u',' : u'.')
                << QString::number(totals.worst());
            for (int index = 0; index < mostGuesses; ++index) {
                row << QString::number(index < totals.worst() ? totals.histogram[index] : 0);
            }
        }
        row.resize(header.size() - 1);
        row << textCell(status(trial));
        table += row.join(separator) + QStringLiteral("\r\n");
    }
    return table.toUtf8();
}

} // namespace guesswork::ui
