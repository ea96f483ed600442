#pragma once

#include "app/storage/record_tables.h"

#include <QFileInfo>

/// Runs work on the tables of a database file, and turns what it throws into a result.
namespace guesswork::desktop {

Database::Fault faultOf(const SQLite::Exception& error);

template <typename T, typename Work>
Database::Result<T> catchingFaults(const Work& work) {
    try {
        return work();
    } catch (const SQLite::Exception& error) {
        return tl::unexpected(faultOf(error));
    } catch (const Database::Fault& fault) {
        return tl::unexpected(fault);
    }
}

/// Gives an empty T if there are no records yet.
template <typename T, typename Read>
Database::Result<T> readTables(const QString& path, const Read& read) {
    return catchingFaults<T>([&] {
        if (!QFileInfo::exists(path)) {
            return T();
        }
        RecordTables tables(path, RecordTables::Access::Read);
        return tables.hasTables() ? read(tables) : T();
    });
}

template <typename Change>
Database::Result<void> changeTables(const QString& path, const Change& change) {
    return catchingFaults<void>([&] {
        RecordTables tables(path, RecordTables::Access::Write);
        change(tables);
        tables.commit();
        return Database::Result<void>();
    });
}

} // namespace guesswork::desktop
