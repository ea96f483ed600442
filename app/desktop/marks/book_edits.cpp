#include "app/desktop/marks/book_edits.h"

#include "core/play/homework.h"
#include "ui/widgets/strings.h"

namespace guesswork::desktop {

using markbook::Filing;
using markbook::KeptReceipt;
using markbook::PupilId;
using markbook::ReceiptId;

namespace {

QString nameInBook(const markbook::Book& book, PupilId pupil) {
    const auto row = std::ranges::find(book.rows, pupil, &markbook::Row::id);
    return row == book.rows.end() ? QString() : ui::toQString(row->name);
}

/// Another window may have deleted them.
bool isGone(const Filing& filing, PupilId pupil) {
    return pupil != markbook::nobody && !filing.pupils.contains(pupil);
}

} // namespace

BookEdits::Edit BookEdits::addPupils(const ClassId& classId, const std::vector<std::string>& names) {
    return [classId, names](Filing& filing) -> ui::Message {
        const std::map<PupilId, markbook::Pupil> before = filing.pupils;
        filing.addListed(classId, names);
        const auto added = static_cast<int>(filing.pupils.size() - before.size());
        if (added == 0) {
            return {tr("They are all in the class already.")};
        }
        QString text = tr("%n pupil(s) added.", nullptr, added);
        std::set<std::string> seen;
        for (const auto& [id, pupil] : filing.pupils) { // The new ones come last.
            if (pupil.classId == classId && !seen.insert(homework::nameKey(pupil.name)).second &&
                !before.contains(id)) {
                text += u' ' + tr("More than one is now called “%1”.").arg(ui::toQString(pupil.name));
                break;
            }
        }
        return {text, ui::Tone::Good};
    };
}

BookEdits::Edit BookEdits::answer(const markbook::Book& book, ReceiptId receipt, PupilId pupil) {
    return [receipt, pupil, classId = book.classId, shownAs = nameInBook(book, pupil)](Filing& filing) {
        const auto found = filing.receipts.find(receipt);
        if (found == filing.receipts.end() || found->second.pupil != markbook::nobody ||
            isGone(filing, pupil)) {
            return ui::Message();
        }
        filing.answer(receipt, pupil == markbook::nobody ? filing.add(classId, found->second.name) : pupil);
        return whereItWent(filing, found->second, shownAs);
    };
}

BookEdits::Edit BookEdits::move(const markbook::Book& book, ReceiptId receipt, PupilId pupil) {
    return [receipt, pupil, classId = book.classId, shownAs = nameInBook(book, pupil)](Filing& filing) {
        const auto found = filing.receipts.find(receipt);
        if (found == filing.receipts.end() || isGone(filing, pupil)) {
            return ui::Message();
        }
        const QString left = whatItLeaves(filing, found->second);
        filing.move(receipt, pupil == markbook::nobody ? filing.add(classId, found->second.name) : pupil);
        return ui::Message{whereItWent(filing, found->second, shownAs).text + left};
    };
}

QString BookEdits::whatItLeaves(const Filing& filing, const KeptReceipt& receipt) {
    const auto pupil = filing.pupils.find(receipt.pupil);
    const KeptReceipt* rival = filing.rivalOf(receipt);
    if (pupil == filing.pupils.end() || rival == nullptr || rival->received < receipt.received) {
        return {};
    }
    return u' ' + tr("The other receipt of %1 counts now, with a mark of %2.")
                      .arg(ui::toQString(pupil->second.name), QString::number(rival->score.value().solved));
}

ui::Message BookEdits::whereItWent(const Filing& filing, const KeptReceipt& receipt, const QString& shownAs) {
    const QString from = ui::toQString(receipt.name);
    if (shownAs.isEmpty()) {
        return {tr("The receipt from “%1” went to a new pupil.").arg(from)};
    }
    const KeptReceipt* rival = filing.rivalOf(receipt);
    if (rival == nullptr) {
        return {tr("The receipt from “%1” went to %2.").arg(from, shownAs)};
    }
    const QString theirMark = QString::number(rival->score.value().solved);
    if (rival->received < receipt.received) {
        return {tr("The receipt from “%1” is a second one for %2, whose mark stays %3.")
                    .arg(from, shownAs, theirMark)};
    }
    return {tr("The receipt from “%1” came first, so the mark for %2 is now %3, in place of %4.")
                .arg(from, shownAs, QString::number(receipt.score.value().solved), theirMark)};
}

BookEdits::Edit BookEdits::remove(ReceiptId receipt) {
    return [receipt](Filing& filing) -> ui::Message {
        const auto gone = filing.receipts.extract(receipt);
        if (!gone) {
            return {};
        }
        const auto pupil = filing.pupils.find(gone.mapped().pupil);
        const std::string& name = pupil != filing.pupils.end() ? pupil->second.name : gone.mapped().name;
        return {tr("The receipt from “%1” is removed.").arg(ui::toQString(name)) +
                whatItLeaves(filing, gone.mapped())};
    };
}

BookEdits::Edit BookEdits::removeStrays() {
    return [](Filing& filing) -> ui::Message {
        std::erase_if(filing.receipts, [](const auto& each) { return !each.second.score; });
        return {tr("The receipts are removed.")};
    };
}

} // namespace guesswork::desktop
