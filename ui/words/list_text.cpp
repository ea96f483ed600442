#include "ui/words/list_text.h"

#include "core/text/language.h"
#include "ui/hangman/hangman_text.h"
#include "ui/widgets/strings.h"

#include <QComboBox>

namespace guesswork::ui {

QString ListText::fault(const words::ImportFault& fault) {
    const QString detail = toQString(fault.detail);
    switch (fault.reason) {
        using enum words::ImportFault::Reason;
    case Unreadable: return tr("The file cannot be read: %1").arg(detail);
    case TooLarge: return tr("This is larger than the limit of %1 MiB.").arg(words::mostMebibytes);
    case TooManyEntries: return tr("This has more than the limit of one million entries.");
    case OfficeDocument:
    case NotKvtml:
        return tr("This is a workbook or a document, not a word list. Copy its words and paste them into a "
                  "new list, or save it as CSV.");
    case UnknownEncoding:
        return tr("The file names an unknown encoding, “%1”. Choose its encoding, and check that the words "
                  "look right.")
            .arg(detail);
    case WrongEncoding:
        return tr("Line %1 is not %2 text. Choose the file’s encoding, and check that the words look right.")
            .arg(fault.number)
            .arg(detail);
    case BrokenXml: return tr("The file is damaged in line %1.").arg(fault.number);
    case NoSuchColumn: return tr("There is no such column.");
    case Empty: return tr("There are no words in it.");
    case NotAKeptList: break;
    }
    return tr("This list is damaged, or was kept by a newer Guesswork. It has been left as it is.");
}

QString ListText::reason(const words::Skipped& skipped) {
    switch (skipped.reason) {
    case words::Skipped::Reason::Heading: return tr("It looks like a heading.");
    case words::Skipped::Reason::ClueTooLong: return tr("Its clue is too long.");
    case words::Skipped::Reason::Unfit:
        return tr("The dictionary marks it as rude, misspelt or not a whole word.");
    case words::Skipped::Reason::BadWord: break;
    }
    if (skipped.fault.reason == hangman::SecretFault::Reason::NotInAlphabet) {
        return tr("The board has no key for “%1”.").arg(toQString(skipped.fault.character));
    }
    return HangmanText::refusal(skipped.fault);
}

QString ListText::place(int place, words::PlaceUnit unit) {
    return (unit == words::PlaceUnit::Line ? tr("Line %1") : tr("Entry %1")).arg(place);
}

QComboBox* languageBox(const std::string& current, QWidget* parent) {
    auto* box = new QComboBox(parent);
    box->setObjectName("language");
    for (const text::Language& language : text::languages()) {
        box->addItem(toQString(language.name), toQString(language.code));
    }
    box->setCurrentIndex(box->findData(toQString(current)));
    return box;
}

} // namespace guesswork::ui
