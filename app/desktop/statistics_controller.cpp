#include "app/desktop/statistics_controller.h"

#include "app/desktop/background_job.h"
#include "app/storage/result_log.h"
#include "ui/statistics/statistics_dialog.h"

namespace guesswork::desktop {

void showStatistics(QWidget& window, const AnyRules& inView) {
    auto* dialog = new ui::StatisticsDialog(inView, &window);
    auto* reading = new BackgroundJob(dialog);
    const auto read = [dialog, reading] {
        reading->start([](const std::stop_token&) { return loadStatistics(); },
                       [dialog](const tl::expected<Statistics, QString>& loaded) {
                           loaded ? dialog->showStatistics(*loaded) : dialog->showNotRead(loaded.error());
                       });
    };
    QObject::connect(dialog, &ui::StatisticsDialog::resetWanted, dialog, [dialog, read] {
        const Written written = appendReset();
        written ? read() : dialog->showNotReset(written.error());
    });
    read();
    dialog->open();
}

} // namespace guesswork::desktop
