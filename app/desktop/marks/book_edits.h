#pragma once

#include "app/desktop/marks/book_keeper.h"

#include <QCoreApplication>

namespace guesswork::desktop {

/// What a teacher does to the mark book. Each edit tells what really came of it, since another window may
/// have changed the book a moment before. To give a receipt to nobody is to give it to a new pupil.
class BookEdits {
    Q_DECLARE_TR_FUNCTIONS(BookEdits)
public:
    using Edit = BookKeeper::Edit;

    static Edit addPupils(const ClassId& classId, const std::vector<std::string>& names);
    static Edit answer(const markbook::Book& book, markbook::ReceiptId receipt, markbook::PupilId pupil);
    static Edit move(const markbook::Book& book, markbook::ReceiptId receipt, markbook::PupilId pupil);
    static Edit remove(markbook::ReceiptId receipt);
    /// Those whose homework is not known.
    static Edit removeStrays();

private:
    /// Before a receipt leaves its pupil: a sentence to add if another of theirs will count in its place.
    static QString whatItLeaves(const markbook::Filing& filing, const markbook::KeptReceipt& receipt);
    /// `shownAs` is the book's name for the pupil, such as "Sam (2)". It is empty for a new one.
    static ui::Message whereItWent(const markbook::Filing& filing, const markbook::KeptReceipt& receipt,
                                   const QString& shownAs);
};

} // namespace guesswork::desktop
