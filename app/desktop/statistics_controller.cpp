#include "app/desktop/statistics_controller.h"

#include "app/desktop/play/background_job.h"
#include "app/storage/result_log.h"
#include "ui/statistics/statistics_dialog.h"

namespace guesswork::desktop {

void showStatistics(QWidget& window, const AnyRules& inView, const std::function<void()>& waitForLog) {
    auto* dialog = new ui::StatisticsDialog(inView, &window);
    auto* reading = new BackgroundJob(dialog);
    const auto read = [=] {
        reading->start(
            [waitForLog](const std::stop_token&) {
                waitForLog();
                return loadStatistics();
            },
            [dialog](const tl::expected<Statistics, QString>& loaded) {
                loaded ? dialog->showStatistics(*loaded) : dialog->showNotRead(loaded.error());
            });
    };
    QObject::connect(dialog, &ui::StatisticsDialog::resetWanted, dialog, [dialog, read] {
        const Written written = appendToLog(Reset());
        written ? read() : dialog->showNotReset(written.error());
    });
    read();
    dialog->open();
}

} // namespace guesswork::desktop
