#include "app/storage/homework_store.h"

#include "core/formats/homework/receipt.h"
#include "core/hash.h"
#include "core/records/marking.h"
#include "core/words/reading/reading.h"

#include <QFileInfo>

namespace guesswork::desktop {

HomeworkStore::HomeworkStore(const homework::Homework& homework, const std::string& pupil)
    : pupil_(pupil), path_(dataPath(QStringLiteral("homework/%1-%2.txt")
                                        .arg(homework.id, 0, 16)
                                        .arg(fnv1a(homework::nameKey(pupil)), 0, 16))),
      lock_(path_ + QStringLiteral(".lock")) {
    lock_.setStaleLockTime(0); // It is stale only once its program has ended.
    // Where nothing can be written, save() says so.
    isOpenElsewhere_ = makeFolder(QFileInfo(path_).path()) && !lock_.tryLock(0) &&
                       lock_.error() == QLockFile::LockFailedError;
}

std::optional<homework::Work> HomeworkStore::load(const homework::Homework& homework) const {
    if (!QFileInfo::exists(path_)) {
        return homework::Work{pupil_, {}};
    }
    const auto found = findReceipts(words::bytesOf(toPath(path_)).value_or(""), homework);
    const bool isWhole = found.size() == 1 && !found.front().fault && mark(homework, found.front().work);
    return isWhole ? std::optional(found.front().work) : std::nullopt;
}

Written HomeworkStore::save(const homework::Homework& homework, const homework::Work& work) const {
    return makeFolder(QFileInfo(path_).path()).and_then([&] {
        return writeAtomically(path_, toReceipt(homework, work) + '\n');
    });
}

} // namespace guesswork::desktop
