#pragma once

#include "app/desktop/play/background_job.h"
#include "app/desktop/worksheets/worksheet.h"
#include "ui/paper/sheet_dialog.h"

namespace guesswork::desktop {

/// Shows a sheet in a dialog, prints or saves it when the dialog asks, and then remembers it.
class SheetDelivery : public QObject {
    Q_DECLARE_TR_FUNCTIONS(SheetDelivery)
public:
    using Make = std::function<tl::expected<Worksheet, QString>(const std::stop_token&)>;

    explicit SheetDelivery(ui::SheetDialog& dialog);

    /// `make` runs on another thread.
    void show(Make make);

private:
    void ifLegible(const std::function<void()>& goOn);
    void choosePrinter(ui::Pages pages);
    void chooseFile();
    void saveBoth(const QString& path);
    void save(const QString& path, const QString& keyPath);
    /// Runs `job` off the window's thread, and shows the message that it returns.
    void deliver(const QString& meanwhile, std::function<ui::Message(const ui::paper::Document&)> job);

    ui::SheetDialog& dialog_;
    Worksheet worksheet_;
    BackgroundJob making_;
    BackgroundJob delivering_;
};

} // namespace guesswork::desktop
