#pragma once

#include "core/records/hard_words.h"
#include "core/records/mark_book.h"
#include "ui/widgets/dialog.h"
#include "ui/widgets/label.h"

class QMenu;

namespace guesswork::ui {

class Button;
class TextTable;

/// One homework of a class: its receipts by its items, and who has not handed in.
class MarksDialog : public Dialog {
    Q_OBJECT
public:
    /// It opens at the receipt of `pupil`, if there is one.
    MarksDialog(const markbook::Book& book, const markbook::Results& results, markbook::PupilId pupil,
                QWidget* parent);

    void showMarks(const markbook::Book& book, const markbook::Results& results);
    void showMessage(const Message& message, bool canUndo);
    [[nodiscard]] const homework::Marking& marking() const { return marking_; }

Q_SIGNALS:
    /// To nobody, it becomes that of a new pupil.
    void moveWanted(const markbook::KeptReceipt& receipt, markbook::PupilId pupil);
    void removalWanted(const markbook::KeptReceipt& receipt);
    void undoWanted();
    void exportWanted();
    /// The menu of the homework itself is about to open, and wants its items.
    void menuOpening(QMenu& menu);

private:
    struct Line {
        QString name;
        markbook::HandedIn work;
    };

    Button* addButton(QBoxLayout& layout, const char* name, const QString& caption);
    [[nodiscard]] const Line* currentLine() const;
    [[nodiscard]] QString cellAt(int row, int column) const;
    void showCurrent();
    void offerPupils(QMenu& menu);
    void replay();

    homework::Marking marking_;
    std::vector<Line> lines_;
    std::vector<std::pair<markbook::PupilId, QString>> pupils_;
    TextTable* table_;
    QLabel* about_;
    QLabel* summary_;
    QLabel* note_;
    Button* replay_;
    Button* move_;
    Button* remove_;
    Button* undo_;
    Button* export_;
};

} // namespace guesswork::ui
