#pragma once

#include "app/desktop/files.h"
#include "core/words/raw_list.h"
#include "ui/words/shelf_dialog.h"

#include <QDir>

#include <span>

namespace guesswork::desktop {

/// The user's lists, a file each in the platform's data folder. It holds no state, so any thread may use it.
class ListStore {
public:
    ListStore();

    /// In the order of their names.
    [[nodiscard]] QList<ui::ShelfItem> lists() const;
    [[nodiscard]] words::ReadResult load(const QString& id) const;
    /// Replaces the list `id` or, if that is empty, adds a list unless the very same one is there. Gives its
    /// id.
    [[nodiscard]] tl::expected<QString, QString> keep(QString id, std::string_view name,
                                                      std::string_view language,
                                                      std::span<const words::Entry> entries) const;

    /// Sets the list aside, where restore() finds it until purge().
    [[nodiscard]] Written remove(const QString& id) const;
    [[nodiscard]] Written restore(const QString& id) const;
    void purge(const QString& id) const;

private:
    [[nodiscard]] QString pathOf(const QString& id) const;
    [[nodiscard]] QString asidePathOf(const QString& id) const;

    QString folder_;
};

} // namespace guesswork::desktop
