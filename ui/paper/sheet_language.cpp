#include "ui/paper/sheet_language.h"

#include <map>
#include <mutex>

namespace guesswork::ui {
namespace {

thread_local const QTranslator* threadsTranslator = nullptr;

const QTranslator* translatorInto(const std::string& language) {
    static std::map<std::string, QTranslator> loaded;
    static std::mutex mutex;
    const std::scoped_lock guard(mutex);
    const auto [entry, isNew] = loaded.try_emplace(language);
    if (isNew) {
        std::ignore = entry->second.load(OwnTranslator::fileOf(QString::fromStdString(language)));
    }
    return entry->second.isEmpty() ? nullptr : &entry->second;
}

} // namespace

InLanguage::InLanguage(const std::string& language)
    : before_(std::exchange(threadsTranslator, translatorInto(language))) {}

InLanguage::~InLanguage() {
    threadsTranslator = before_;
}

QString OwnTranslator::translate(const char* context, const char* source, const char* comment, int n) const {
    return threadsTranslator != nullptr ? threadsTranslator->translate(context, source, comment, n)
                                        : QTranslator::translate(context, source, comment, n);
}

} // namespace guesswork::ui
