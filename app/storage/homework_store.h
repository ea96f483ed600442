#pragma once

#include "app/storage/files.h"
#include "core/play/homework.h"

#include <QLockFile>

namespace guesswork::desktop {

/// Keeps one pupil's moves at one homework, as a receipt of what has been done so far.
class HomeworkStore {
public:
    HomeworkStore(const homework::Homework& homework, const std::string& pupil);

    /// Two windows would each give the pupil a first try.
    [[nodiscard]] bool isOpenElsewhere() const { return isOpenElsewhere_; }
    /// No moves if there is no file. None if the file cannot be read, or is not of this homework.
    [[nodiscard]] std::optional<homework::Work> load(const homework::Homework& homework) const;
    [[nodiscard]] Written save(const homework::Homework& homework, const homework::Work& work) const;
    [[nodiscard]] const QString& path() const { return path_; }

private:
    std::string pupil_;
    QString path_;
    QLockFile lock_;
    bool isOpenElsewhere_ = false;
};

} // namespace guesswork::desktop
