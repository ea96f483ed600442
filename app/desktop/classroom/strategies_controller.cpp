#include "app/desktop/classroom/strategies_controller.h"

#include "app/desktop/play/background_job.h"
#include "app/storage/files.h"
#include "ui/classroom/strategies_dialog.h"
#include "ui/classroom/strategy_chart.h"
#include "ui/classroom/strategy_text.h"
#include "ui/widgets/dialog.h"

#include <QBuffer>
#include <QLocale>

namespace guesswork::desktop {
namespace {

using solver::Strategy;
using ui::Comparison;
using ui::StrategiesDialog;
using ui::Trial;

constexpr std::array quickestFirst{Strategy::MostParts, Strategy::Knuth, Strategy::Entropy,
                                   Strategy::ExpectedSize, Strategy::Optimal};

QByteArray asPng(const Comparison& comparison) {
    QBuffer png;
    ui::pictureOf(comparison).save(&png, "PNG");
    return png.data();
}

QByteArray asCsv(const Comparison& comparison) {
    // A spreadsheet follows the system's way with numbers, whatever the language of this program.
    return ui::StrategyText::csv(comparison, QLocale::system());
}

/// Runs the trials one after another. It belongs to its dialog.
class StrategiesController : public QObject {
    Q_DECLARE_TR_FUNCTIONS(StrategiesController)
public:
    StrategiesController(StrategiesDialog& dialog, const memo::Rules& rules)
        : QObject(&dialog), dialog_(dialog), comparison_{rules, {}} {
        for (const Strategy strategy : quickestFirst) {
            comparison_.trials.push_back({strategy});
        }
        connect(&dialog, &StrategiesDialog::cancelWanted, this, &StrategiesController::cancel);
        connect(&dialog, &StrategiesDialog::pictureWanted, this,
                [this] { save(tr("Save the picture"), QStringLiteral("png"), asPng); });
        connect(&dialog, &StrategiesDialog::numbersWanted, this,
                [this] { save(tr("Save the numbers"), QStringLiteral("csv"), asCsv); });
        runNext();
    }

private:
    using Result = tl::expected<solver::TreeTotals, solver::SolveFault>;

    void runNext() {
        const auto next = std::ranges::find_if(comparison_.trials, &Trial::isPending);
        if (next != comparison_.trials.end()) {
            next->state = Trial::State::Running;
            next->progress.secrets = comparison_.secrets();
            const auto work = [this, rules = comparison_.rules,
                               strategy = next->strategy](const std::stop_token& stop) {
                const auto report = [&](const solver::SolveProgress& progress) {
                    QMetaObject::invokeMethod(this, [this, progress] { takeProgress(progress); });
                };
                return solver::solve(rules, strategy, {.stop = stop, .onProgress = report})
                    .map(solver::totalsOf);
            };
            solving_.start(work, [this](const Result& result) { takeResult(result); });
        }
        dialog_.showComparison(comparison_);
    }

    /// Null once all are over, which a late report may find after Cancel.
    Trial* running() {
        const auto found = std::ranges::find(comparison_.trials, Trial::State::Running, &Trial::state);
        return found == comparison_.trials.end() ? nullptr : &*found;
    }

    void takeProgress(const solver::SolveProgress& progress) {
        if (Trial* trial = running()) {
            trial->progress = progress;
            dialog_.showComparison(comparison_);
        }
    }

    void takeResult(const Result& result) {
        Trial& trial = *running();
        // The result of a stopped job is dropped, so a fault here is a refusal.
        trial.state = result ? Trial::State::Finished : Trial::State::Refused;
        trial.totals = result.value_or(solver::TreeTotals{});
        runNext();
    }

    void cancel() {
        solving_.cancel();
        comparison_ = comparison_.stopped();
        dialog_.showComparison(comparison_);
    }

    void save(const QString& title, const QString& suffix, QByteArray (*encode)(const Comparison&)) {
        //: The name offered for a saved file
        QFileDialog* chooser = ui::saveDialog(title, tr("strategies"), suffix, &dialog_);
        const auto write = [this, encode](const QString& path) {
            const Written written = writeAtomically(path, encode(comparison_.stopped()).toStdString());
            written ? dialog_.showSaved() : dialog_.showNotSaved(path, written.error());
        };
        // Queued, so that the chooser is gone before any notice opens.
        connect(chooser, &QFileDialog::fileSelected, this, write, Qt::QueuedConnection);
        chooser->open();
    }

    StrategiesDialog& dialog_;
    Comparison comparison_;
    BackgroundJob solving_; ///< Waits for its job when destroyed, so that the job may post to this.
};

} // namespace

void compareStrategies(QWidget& window, const memo::Rules& rules) {
    auto* dialog = new StrategiesDialog(&window);
    new StrategiesController(*dialog, rules);
    dialog->open();
}

} // namespace guesswork::desktop
