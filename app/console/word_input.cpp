#include "app/console/word_input.h"

#include "app/console/list_report.h"
#include "core/text/language.h"
#include "core/utf8_path.h"
#include "core/words/built_in.h"
#include "core/words/reading/reading.h"

#include <fmt/format.h>

namespace guesswork::console {

std::string describeImportFault(const words::ImportFault& fault) {
    switch (fault.reason) {
        using enum words::ImportFault::Reason;
    case Unreadable: return "it cannot be read: " + fault.detail;
    case TooLarge: return fmt::format("it is larger than the limit of {} MiB", words::mostMebibytes);
    case TooManyEntries: return "it has more than the limit of one million entries";
    case OldOfficeFile:
        return "it is an old .xls or .doc file, or has a password: save it as .xlsx or .docx, without a "
               "password";
    case RichText: return "it is an RTF document: save it as .docx or .odt";
    case Pdf:
        return "it is a PDF: copy its words into a text file, or use the document that it was made from";
    case AnkiPackage: return "it is an Anki package: in Anki, export the deck as \"Notes in Plain Text\"";
    case Homework: return "it is homework, whose answers stay hidden: open it in the window to play it";
    case OtherArchive:
        return "it is a zip file, but no .xlsx, .ods, .docx or .odt: unpack it, or export its words as CSV";
    case DamagedArchive:
        return "it is a workbook or document that is damaged or has a password: save it again";
    case UnknownEncoding:
        return fmt::format("there is no encoding \"{}\": name another with --encoding", fault.detail);
    case WrongEncoding:
        return fmt::format("line {} is not {} text: name the file's encoding with --encoding, such as "
                           "windows-1250, windows-1252 or UTF-16LE",
                           fault.number, fault.detail);
    case BrokenXml: return fmt::format("its XML is broken in line {}", fault.number);
    case BrokenJson: return fmt::format("its JSON is broken in line {}", fault.number);
    case NoSuchTable: return fmt::format("it has no such table: the last is table {}", fault.number);
    case NoSuchSheet: return fmt::format("it has no such sheet: the last is sheet {}", fault.number);
    case NotKvtml:
        return "it is XML, but no document or KVTML word list: paste its words into a text file, or save it "
               "as "
               "CSV";
    case NoSuchColumn: return fmt::format("it has no such column: the last is column {}", fault.number);
    case NotAKeptList: return "it is a Guesswork list that is damaged, or needs a newer Guesswork";
    case Empty: break;
    }
    return "it is empty: it holds no words";
}

std::string describe(const hangman::SecretFault& fault) {
    using enum hangman::SecretFault::Reason;
    switch (fault.reason) {
    case NoLetters: return "has no letters";
    case NotALetter: return fmt::format("holds \"{}\", which is not a letter", fault.character);
    case NotInAlphabet: return fmt::format("holds \"{}\", which is not in the alphabet", fault.character);
    case TooShort: return "is only one letter";
    case TooLong: return fmt::format("is longer than {} characters", hangman::classicLength.most);
    case NotSixLetters: break;
    }
    return fmt::format("has {} letters, not six", fault.letters);
}

words::Sifted siftedFrom(const ListFlags& flags) {
    if (!flags.file) {
        return {words::builtInWords(flags.language.empty() ? text::defaultLanguage : flags.language), {}};
    }
    auto raw = words::readFile(pathFromUtf8(*flags.file), flags.reading);
    if (!raw) {
        throw Fault(*flags.file + ": " + describeImportFault(raw.error()));
    }
    const std::string language = words::languageFor(*raw, flags.language, text::defaultLanguage);
    return words::sift(std::move(*raw), language);
}

void expectWords(const words::Sifted& sifted, const ListFlags& flags) {
    if (sifted.list->entries.empty()) {
        throw Fault(flags.file.value_or("") + ": it holds no words that can be played");
    }
}

std::shared_ptr<const words::WordList> listFrom(const ListFlags& flags, std::ostream& err) {
    const words::Sifted sifted = siftedFrom(flags);
    err << reportOn(sifted, flags.reading);
    expectWords(sifted, flags);
    return sifted.list;
}

} // namespace guesswork::console
