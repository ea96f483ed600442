#include "app/desktop/worksheets/earlier_sheets.h"

#include "app/desktop/worksheets/sheet_delivery.h"
#include "app/storage/sheet_store.h"
#include "ui/paper/earlier_sheets_dialog.h"

namespace guesswork::desktop {
namespace {

/// The dialog owns it.
class EarlierSheets : public QObject {
    Q_DECLARE_TR_FUNCTIONS(EarlierSheets)
public:
    explicit EarlierSheets(ui::EarlierSheetsDialog& dialog);

private:
    using Kept = Database::Result<std::vector<saving::KeptSheet>>;

    void list(std::function<Kept()> read);
    void show(const std::string& id);

    ui::EarlierSheetsDialog& dialog_;
    SheetDelivery delivery_;
    BackgroundJob listing_;
};

EarlierSheets::EarlierSheets(ui::EarlierSheetsDialog& dialog)
    : QObject(&dialog), dialog_(dialog), delivery_(dialog) {
    connect(&dialog, &ui::EarlierSheetsDialog::chosen, this, &EarlierSheets::show);
    connect(&dialog, &ui::EarlierSheetsDialog::forgetWanted, this, [this](const std::string& id) {
        list([id] { return SheetStore().forget(id).and_then([] { return SheetStore().all(); }); });
    });
    list([] { return SheetStore().all(); });
}

void EarlierSheets::list(std::function<Kept()> read) {
    listing_.start(
        [read = std::move(read)](const std::stop_token&) { return read(); },
        [this](const Kept& kept) {
            if (kept) {
                dialog_.showSheets(*kept);
            } else {
                dialog_.showMessage(
                    {tr("The file of your earlier sheets cannot be used: %1").arg(kept.error().reason),
                     ui::Tone::Bad});
            }
        });
}

void EarlierSheets::show(const std::string& id) {
    delivery_.show([id](const std::stop_token& stop) -> tl::expected<Worksheet, QString> {
        if (auto sheet = SheetStore().sheet(id)) {
            return Worksheet::of(std::move(*sheet), stop);
        }
        return tl::unexpected(tr("This sheet is damaged, or has been forgotten in another window."));
    });
}

} // namespace

void openEarlierSheets(QWidget& parent) {
    auto* dialog = new ui::EarlierSheetsDialog(&parent);
    new EarlierSheets(*dialog);
    dialog->open();
}

} // namespace guesswork::desktop
