#include "ui/words/list_text.h"

#include "core/text/language.h"
#include "core/text/world_languages.h"
#include "ui/hangman/hangman_text.h"
#include "ui/widgets/strings.h"
#include "ui/widgets/window_language.h"

#include <QCollator>
#include <QComboBox>

namespace guesswork::ui {

QString ListText::fault(const words::ImportFault& fault) {
    const QString detail = toQString(fault.detail);
    switch (fault.reason) {
        using enum words::ImportFault::Reason;
    case Unreadable: return tr("The file cannot be read: %1").arg(detail);
    case TooLarge: return tr("This is larger than the limit of %1 MiB.").arg(words::mostMebibytes);
    case TooManyEntries: return tr("This has more than the limit of one million entries.");
    case OldOfficeFile:
        return tr("This is an old .xls or .doc file, or it has a password. Open it in your office program, "
                  "and save it as .xlsx or .docx without a password.");
    case RichText:
        return tr("This is an RTF document. Open it in your word processor, and save it as .docx or .odt.");
    case Pdf:
        return tr("This is a PDF. Copy its words and paste them into a new list, or open the document that "
                  "it was made from.");
    case AnkiPackage:
        return tr("This is an Anki package. In Anki, export the deck as “Notes in Plain Text”, and open that "
                  "file.");
    case Homework: return tr("This is homework, so its answers stay hidden. Open it to play it.");
    case DamagedArchive:
        return tr("This file is damaged, or it has a password. Open it in your office program, and save it "
                  "again without a password.");
    case OtherArchive:
    case NotKvtml:
        return tr("Guesswork cannot read this kind of file. Copy its words and paste them into a new list, "
                  "or save it as CSV.");
    case UnknownEncoding:
        return tr("The file names an unknown encoding, “%1”. Choose its encoding, and check that the words "
                  "look right.")
            .arg(detail);
    case WrongEncoding:
        return tr("Line %1 is not %2 text. Choose the file’s encoding, and check that the words look right.")
            .arg(fault.number)
            .arg(detail);
    case BrokenJson:
    case BrokenXml: return tr("The file is damaged in line %1.").arg(fault.number);
    case NoSuchColumn: return tr("There is no such column.");
    case NoSuchTable: return tr("There is no such table.");
    case NoSuchSheet: return tr("There is no such sheet.");
    case Empty: return tr("There are no words in it.");
    case NotAKeptList: break;
    }
    return tr("This list is damaged, or was kept by a newer Guesswork. It has been left as it is.");
}

QString ListText::reason(const words::Skipped& skipped) {
    switch (skipped.reason) {
    case words::Skipped::Reason::Heading: return tr("It looks like a heading.");
    case words::Skipped::Reason::Unlike: return tr("It is unlike the other rows.");
    case words::Skipped::Reason::NoteInside: return tr("It has a note in its middle.");
    case words::Skipped::Reason::RestOfClue: return tr("It has been added to the clue above it.");
    case words::Skipped::Reason::TruthValue:
        return tr("The spreadsheet kept only “true” or “false”. Type the word that was meant.");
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

QString ListText::question(const words::Question& question) {
    switch (question.about) {
        using enum words::Question::About;
    case Depth: return tr("Which lines are the words?");
    case Separator: return tr("Where does each word end?");
    case Header: return tr("Is the first row a header?");
    case Words: return tr("Which are the words to guess?");
    case Clues: break;
    }
    return tr("Which are the clues?");
}

QString ListText::answer(const words::Choices& one) {
    if (one.depth) {
        return one.depth == words::anyDepth ? tr("Every line")
               : one.depth == 1             ? tr("The outermost lines")
                                            : tr("The lines at level %1").arg(*one.depth);
    }
    if (one.separator) {
        return separator(*one.separator);
    }
    if (one.hasHeader) {
        return *one.hasHeader ? tr("Yes, leave it out") : tr("No, play it too");
    }
    if (one.column) {
        return one.column == words::everyCell ? tr("All of them") : tr("Column %1").arg(*one.column);
    }
    return one.clueColumn.value_or(words::noClues) == words::noClues ? tr("No clues")
                                                                     : tr("Column %1").arg(*one.clueColumn);
}

QString ListText::separator(words::Separator separator) {
    switch (separator) {
        using enum words::Separator;
    case Tab: return tr("At a tab");
    case Semicolon: return tr("At a semicolon");
    case Comma: return tr("At a comma");
    case Bar: return tr("At a bar");
    case Dash: return tr("At a dash");
    case Colon: return tr("At a colon");
    case Equals: return tr("At an equals sign");
    case Arrow: return tr("At an arrow");
    case Hash: return tr("At a # sign");
    case Other: return tr("At another sign");
    case Dots: return tr("At a row of dots");
    case Spaces: return tr("At a wide gap");
    case Hyphen: return tr("At a hyphen");
    case Note: return tr("Where the writing changes");
    case Space: return tr("At a space");
    case Number: return tr("At the next number");
    case Cards: return tr("Cards on one line");
    case Line: return tr("Two lines make a pair");
    case BlankLine: return tr("Its clue is on the lines below");
    case None: break;
    }
    return tr("At the end of the line");
}

QString languageName(const std::string& tag) {
    if (text::languageOfLocale(tag) == tag) {
        return toQString(text::language(tag).name);
    }
    const QString name = toQString(text::languageName(tag, windowLanguage()));
    return name.left(1).toUpper() + name.mid(1);
}

QComboBox* languageBox(const std::string& current, QWidget* parent) {
    auto* box = new QComboBox(parent);
    box->setObjectName("language");
    for (const text::Language& language : text::languages()) {
        box->addItem(toQString(language.name), toQString(language.code));
    }
    box->insertSeparator(box->count());
    std::vector<std::pair<QString, QString>> others;
    for (const std::string& tag : text::listLanguages()) {
        if (!text::languageOfLocale(tag)) {
            others.emplace_back(languageName(tag), toQString(tag));
        }
    }
    std::ranges::sort(others,
                      QCollator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale()),
                      &std::pair<QString, QString>::first);
    for (const auto& [name, tag] : others) {
        box->addItem(name, tag);
    }
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setCurrentIndex(box->findData(toQString(current)));
    return box;
}

} // namespace guesswork::ui
