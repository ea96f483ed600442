#include "app/storage/transactions.h"

#include <sqlite3.h>

#include <system_error>

namespace guesswork::desktop {

Database::Fault faultOf(const SQLite::Exception& error) {
    using enum Database::Fault::Kind;
    const auto inSystemsWords = [](std::errc reason) { // They are in the user's language.
        return QString::fromLocal8Bit(std::make_error_code(reason).message().c_str());
    };
    switch (error.getErrorCode()) {
    case SQLITE_CORRUPT:
    case SQLITE_NOTADB:
    case SQLITE_ERROR: // A table or a column is missing.
        return {Damaged, QString::fromUtf8(error.what())};
    case SQLITE_FULL: return {Failed, inSystemsWords(std::errc::no_space_on_device)};
    case SQLITE_READONLY: return {Failed, inSystemsWords(std::errc::permission_denied)};
    default: return {Failed, QString::fromUtf8(error.what())};
    }
}

} // namespace guesswork::desktop
