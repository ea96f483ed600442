#include "app/desktop/play/dictionaries.h"

#include "app/storage/files.h"
#include "core/text/language.h"
#include "core/words/reading/dictionary.h"

#include <QFile>
#include <QStandardPaths>

namespace guesswork::desktop {
namespace {

std::vector<std::filesystem::path> dictionaryFiles(const std::string& language) {
    std::vector<std::filesystem::path> files;
    for (const std::string& name : text::languageOfLocale(language) ? text::language(language).dictionaries
                                                                    : std::vector<std::string>()) {
        const QString own =
            dataPath(QString::fromStdString(name)); // Windows has no dictionaries of this kind.
        const QString path = QFile::exists(own) ? own
                                                : QStandardPaths::locate(QStandardPaths::GenericDataLocation,
                                                                         QString::fromStdString(name));
        if (!path.isEmpty()) {
            files.push_back(toPath(path));
        }
    }
    return files;
}

} // namespace

words::ListPointer systemDictionary(const std::string& language) {
    for (const std::filesystem::path& file : dictionaryFiles(language)) {
        if (auto list = words::readDictionary(file, language)) {
            return list;
        }
    }
    return nullptr;
}

void SpellCheckers::prepare(const std::string& language) {
    if (!checkers_.contains(language)) {
        std::vector<std::filesystem::path> files = dictionaryFiles(language);
        std::erase_if(files, [](const std::filesystem::path& file) { return file.extension() != ".dic"; });
        checkers_[language] = std::async(std::launch::async, [files] { return words::SpellChecker(files); });
    }
}

bool SpellCheckers::accepts(const std::string& language, const std::string& phrase) {
    prepare(language);
    return checkers_.at(language).get().accepts(phrase);
}

} // namespace guesswork::desktop
