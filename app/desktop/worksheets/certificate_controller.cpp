#include "app/desktop/worksheets/certificate_controller.h"

#include "app/desktop/worksheets/sheet_delivery.h"
#include "ui/paper/certificate.h"
#include "ui/paper/certificate_dialog.h"
#include "ui/theme/fonts.h"
#include "ui/widgets/strings.h"

namespace guesswork::desktop {

void openCertificate(QWidget& window, const OverviewView& view) {
    ui::addSchoolFont();
    auto* dialog = new ui::CertificateDialog(&window);
    auto* delivery = new SheetDelivery(*dialog);
    delivery->setParent(dialog);
    const QDate today = QDate::fromString(ui::toQString(toIsoDate(view.today)), Qt::ISODate);
    const auto show = [dialog, delivery, today, progress = view.progress] {
        delivery->show([name = dialog->name(), page = ui::paper::Certificate::of(dialog->name(), progress,
                                                                                 today, dialog->paperSize())](
                           const std::stop_token&) { return Worksheet::ofPage(page, name); });
    };
    QObject::connect(dialog, &ui::CertificateDialog::changed, delivery, show);
    show();
    dialog->open();
}

} // namespace guesswork::desktop
