#include "core/zip_file.h"

#include <minizip/unzip.h>
#include <minizip/zip.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace guesswork {
namespace {

std::streambuf& bufferAt(voidpf stream) {
    return *static_cast<std::streambuf*>(stream);
}

/// Has minizip read or write `buffer` in place of a file.
template <std::ios::openmode Direction>
zlib_filefunc64_def accessTo(std::streambuf& buffer) {
    zlib_filefunc64_def access{};
    access.opaque = &buffer;
    access.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; };
    access.zclose_file = access.zerror_file = [](voidpf, voidpf) { return 0; };
    access.zread_file = [](voidpf, voidpf stream, void* bytes, uLong size) {
        std::istream reader(&bufferAt(stream)); // It turns a failure of the disk into a short read.
        return static_cast<uLong>(
            reader.read(static_cast<char*>(bytes), static_cast<std::streamsize>(size)).gcount());
    };
    access.zwrite_file = [](voidpf, voidpf stream, const void* bytes, uLong size) {
        std::ostream writer(&bufferAt(stream));
        return writer.write(static_cast<const char*>(bytes), static_cast<std::streamsize>(size)) ? size : 0;
    };
    access.ztell64_file = [](voidpf, voidpf stream) {
        return static_cast<ZPOS64_T>(bufferAt(stream).pubseekoff(0, std::ios::cur, Direction));
    };
    access.zseek64_file = [](voidpf, voidpf stream, ZPOS64_T offset, int origin) {
        const auto from = origin == ZLIB_FILEFUNC_SEEK_SET   ? std::ios::beg
                          : origin == ZLIB_FILEFUNC_SEEK_CUR ? std::ios::cur
                                                             : std::ios::end;
        return bufferAt(stream).pubseekoff(static_cast<std::streamoff>(offset), from, Direction) < 0 ? -1L
                                                                                                     : 0L;
    };
    return access;
}

} // namespace

std::optional<ZipFile> ZipFile::at(const std::filesystem::path& path) {
    const auto file = std::make_shared<std::filebuf>();
    return file->open(path, std::ios::in | std::ios::binary) != nullptr ? from(file) : std::nullopt;
}

std::optional<ZipFile> ZipFile::of(std::string_view bytes) {
    return from(std::make_shared<std::stringbuf>(std::string(bytes), std::ios::in));
}

std::optional<ZipFile> ZipFile::from(const std::shared_ptr<std::streambuf>& source) {
    zlib_filefunc64_def access = accessTo<std::ios::in>(*source);
    unzFile opened = unzOpen2_64("", &access);
    if (opened == nullptr) {
        return std::nullopt;
    }
    ZipFile file;
    file.zip_.reset(opened, [source](unzFile zip) { unzClose(zip); });
    std::string name(UINT16_MAX, '\0');
    int status = unzGoToFirstFile(opened);
    for (; status == UNZ_OK; status = unzGoToNextFile(opened)) {
        unz_file_info64 about{};
        unz64_file_pos place{};
        if (unzGetCurrentFileInfo64(opened, &about, name.data(), UINT16_MAX, nullptr, 0, nullptr, 0) !=
                UNZ_OK ||
            unzGetFilePos64(opened, &place) != UNZ_OK) {
            return std::nullopt;
        }
        file.parts_.push_back({name.substr(0, about.size_filename), about.uncompressed_size,
                               place.pos_in_zip_directory, place.num_of_file});
    }
    return status == UNZ_END_OF_LIST_OF_FILE ? std::optional(std::move(file)) : std::nullopt;
}

std::optional<std::string> ZipFile::unpacked(const Part& part) const {
    const unz64_file_pos place{part.offset, part.number};
    if (unzGoToFilePos64(zip_.get(), &place) != UNZ_OK || unzOpenCurrentFile(zip_.get()) != UNZ_OK) {
        return std::nullopt;
    }
    std::string bytes(part.size, '\0');
    const int read = unzReadCurrentFile(zip_.get(), bytes.data(), static_cast<unsigned>(bytes.size()));
    const bool isSound = unzCloseCurrentFile(zip_.get()) == UNZ_OK; // This compares the checksum.
    return isSound && read == std::ssize(bytes) ? std::optional(std::move(bytes)) : std::nullopt;
}

std::optional<std::string> zipped(std::span<const std::pair<std::string, std::string_view>> parts) {
    constexpr uLong madeOnUnix = 0x031E;
    constexpr uLong utf8Names = 1U << 11U;
    constexpr int memoryLevel = 8;
    zip_fileinfo about{};
    about.tmz_date.tm_mday = 1;
    about.external_fa = 0100600U << 16U;
    std::stringbuf memory(std::ios::out);
    zlib_filefunc64_def access = accessTo<std::ios::out>(memory);
    zipFile zip = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &access);
    const bool areAdded = std::ranges::all_of(parts, [&](const auto& part) {
        const auto& [name, bytes] = part;
        return zipOpenNewFileInZip4(zip, name.c_str(), &about, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                                    Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, memoryLevel, Z_DEFAULT_STRATEGY,
                                    nullptr, 0, madeOnUnix, utf8Names) == ZIP_OK &&
               zipWriteInFileInZip(zip, bytes.data(), static_cast<unsigned>(bytes.size())) == ZIP_OK &&
               zipCloseFileInZip(zip) == ZIP_OK;
    });
    return zipClose(zip, nullptr) == ZIP_OK && areAdded ? std::optional(std::move(memory).str())
                                                        : std::nullopt;
}

} // namespace guesswork
