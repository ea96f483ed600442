#pragma once

#include "core/records/marking.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/label.h"

class QMimeData;
class QPlainTextEdit;

namespace guesswork::ui {

class TextTable;

/// Takes in receipts, and shows the pupils by items.
class MarkingDialog : public Dialog {
    Q_OBJECT
public:
    MarkingDialog(homework::Homework homework, QWidget* parent);

    void read(std::string_view text, const QString& source);
    /// Adds a line to the problems, such as a file that could not be read.
    void report(const QString& problem);
    void showMessage(const Message& message);
    [[nodiscard]] const homework::Marking& marking() const { return marking_; }

Q_SIGNALS:
    void filesWanted();
    void fileDropped(const QString& path);
    void exportWanted();

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void take(const QMimeData& given);
    void refresh();
    void replay();

    homework::Marking marking_;
    int pastes_ = 0;
    Label* invitation_;
    TextTable* table_;
    QLabel* hardest_;
    QLabel* note_;
    QPlainTextEdit* problems_;
    QPushButton* replay_;
    QPushButton* export_;
};

} // namespace guesswork::ui
