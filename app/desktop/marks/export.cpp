#include "app/desktop/marks/export.h"

#include "app/desktop/play/background_job.h"
#include "app/storage/table_file.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/file_formats.h"

#include <QCoreApplication>

namespace guesswork::desktop {
namespace {

struct MarksExport {
    Q_DECLARE_TR_FUNCTIONS(MarksExport)
public:
    static QString title() { return tr("Export the marks"); }
    static QString saved(const QString& path) { return tr("Saved as “%1”.").arg(QFileInfo(path).fileName()); }
    static QString failed(const QString& why) { return tr("The file could not be written: %1").arg(why); }
};

} // namespace

void exportMarks(QWidget& parent, const QString& name, std::vector<Table> tables, std::string csv,
                 const std::function<void(const ui::Message&)>& tell) {
    QFileDialog* chooser = ui::saveDialog(MarksExport::title(), name, QStringLiteral("xlsx"), &parent);
    ui::offerFormats(*chooser, {{QStringLiteral("Excel"), QStringLiteral("xlsx")},
                                {QStringLiteral("CSV"), QStringLiteral("csv")}});
    const auto write = [&parent, chooser, tell, sheets = std::move(tables),
                        text = std::move(csv)](const QString& path) {
        auto* job = new BackgroundJob(&parent);
        job->start(
            [path, sheets, text, isCsv = ui::formatOf(*chooser, path) == u"csv"](const std::stop_token&) {
                return isCsv ? writeAtomically(path, text) : writeWorkbook(path, sheets);
            },
            [job, path, tell](const Written& written) {
                job->deleteLater();
                tell(written ? ui::Message{MarksExport::saved(path), ui::Tone::Good}
                             : ui::Message{MarksExport::failed(written.error()), ui::Tone::Bad});
            });
    };
    QObject::connect(chooser, &QFileDialog::fileSelected, &parent, write);
    chooser->open();
}

} // namespace guesswork::desktop
