#pragma once

#include "ui/actions/actions.h"
#include "ui/classroom/marks_table.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"

namespace guesswork::ui {

class Button;

/// The Classroom page's card for homework: the chosen class's marks, and what is to be done about them.
class MarkBookPanel : public Panel {
    Q_OBJECT
public:
    MarkBookPanel(const Actions& actions, QWidget* parent);

    /// Null shows no marks, as while another class's are being read.
    void showBook(BookPointer book);
    /// Those of the place in the table.
    void showHardest(const QStringList& words);
    /// For a screen that the class may be looking at. The marks then need a press.
    void cover();
    void refresh();

    [[nodiscard]] MarksTable& table() const { return *table_; }
    /// What to do next. Empty until there is homework.
    [[nodiscard]] QString advice() const;

Q_SIGNALS:
    void adviceChanged();
    void filesWanted();
    void exportWanted();
    /// With nobody, the receipt is from a new pupil.
    void answered(const markbook::Doubt& doubt, markbook::PupilId pupil);
    void receiptRejected(const markbook::Doubt& doubt);
    void straysRejected();
    void lessonWanted();
    void homeworkWanted();

protected:
    void arrange() override;
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] bool showsMarks() const { return book_ && !isCovered_ && !book_->columns.empty(); }
    /// The one that is asked now. There must be one.
    [[nodiscard]] const markbook::Doubt& doubt() const;
    void showQuestion();
    void showFoot();
    void acceptOffer();
    void offerOthers(QMenu& menu);
    void arrangeSteps(QRectF area);

    BookPointer book_;
    QStringList hardWords_;
    bool isCovered_ = false;
    QList<markbook::ReceiptId> putOff_; ///< They are asked about last, in this order.
    QRectF questionBar_;
    QList<QRectF> stepNumbers_;
    Label* title_;
    Button* open_;
    Button* export_;
    Button* paste_;
    Button* set_;
    Label* question_;
    Button* yes_;
    Button* other_;
    MarksTable* table_;
    Label* hardest_;
    Button* toLesson_;
    Button* toHomework_;
    Button* uncover_;
    QList<Label*> steps_;
};

/// A Label that starts at the left.
Label* leftText(const char* name, qreal size, QFont::Weight weight, QWidget* parent);

} // namespace guesswork::ui
