#pragma once

#include "app/storage/files.h"

#include <QLockFile>

namespace guesswork::desktop {

/// One numbered file of saved games. A window holds the lock of its slot, so two never write one file.
class SaveSlot {
public:
    /// Those that have a file, the one that was saved last first.
    static std::vector<int> inUse();
    static QString folder();

    explicit SaveSlot(int number);

    /// False if another window has it.
    [[nodiscard]] bool lock();
    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] const QString& path() const { return path_; }
    [[nodiscard]] std::optional<std::string> read() const;

private:
    int number_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
};

} // namespace guesswork::desktop
