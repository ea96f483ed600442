#pragma once

#include "app/storage/files.h"
#include "core/words/raw_list.h"
#include "ui/words/my_lists_dialog.h"

#include <QCoreApplication>
#include <QDir>

#include <memory>
#include <span>

class QLockFile;

namespace guesswork::desktop {

/// The user's lists, a file each in the platform's data folder. It holds no state, so any thread may use it.
class ListStore {
    Q_DECLARE_TR_FUNCTIONS(ListStore)
public:
    struct Kept {
        QString id;
        QString copyName = {}; ///< If it had to be kept beside another window's version.
    };
    enum class Removal { SetAside, ChangedMeanwhile, GoneAlready };

    ListStore();

    /// In the order of their names.
    [[nodiscard]] QList<ui::KeptListInfo> lists() const;
    [[nodiscard]] words::ReadResult load(const QString& id) const;
    /// Adds a list, unless the very same one is there. Gives its id.
    [[nodiscard]] tl::expected<QString, QString> add(std::string_view name, std::string_view language,
                                                     std::span<const words::Entry> entries,
                                                     const words::Images& images = {}) const;
    /// Replaces the list `id` if it is still as it was `opened`. If not, `edited` is added beside it.
    [[nodiscard]] tl::expected<Kept, QString> replace(const QString& id, const words::RawList& opened,
                                                      const words::RawList& edited) const;

    /// Sets the list aside, where restore() finds it until purge(), if it has the `stamp` that lists() gave.
    [[nodiscard]] tl::expected<Removal, QString> remove(const QString& id, const QString& stamp) const;
    [[nodiscard]] Written restore(const QString& id) const;
    void purge(const QString& id) const;

    /// Adds a list's file from a backup, under its own id if that is free and otherwise beside the list that
    /// has it. False if it was here already.
    [[nodiscard]] tl::expected<bool, QString> addFile(const QString& id, const std::string& bytes) const;

private:
    /// Keeps other windows from changing a list between a look at it and what is then done to it.
    [[nodiscard]] tl::expected<std::unique_ptr<QLockFile>, QString> lock() const;
    [[nodiscard]] QString nameForCopyOf(const QString& name) const;
    [[nodiscard]] QString pathOf(const QString& id) const;
    [[nodiscard]] QString asidePathOf(const QString& id) const;

    QString folder_;
};

} // namespace guesswork::desktop
