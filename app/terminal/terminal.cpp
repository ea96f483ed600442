#include "app/terminal/terminal.h"

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <iostream>
#include <sstream>

// The programs' manifest makes UTF-8 their code page, but a console has a code page of its own.
namespace guesswork {
namespace {

/// Writes to the console or, given no handle, to a message box.
class WideOutput : public std::stringbuf {
public:
    explicit WideOutput(HANDLE console) : console_(console) {}

protected:
    int sync() override {
        const std::string bytes = str();
        str({});
        std::wstring text(bytes.size(), L'\0');
        text.resize(MultiByteToWideChar(CP_UTF8, 0, bytes.data(), static_cast<int>(bytes.size()), text.data(),
                                        static_cast<int>(text.size())));
        if (text.empty()) {
            return 0;
        }
        const bool shown = console_ == nullptr
                               ? MessageBoxW(nullptr, text.c_str(), L"Guesswork", MB_OK) != 0
                               : WriteConsoleW(console_, text.data(), static_cast<DWORD>(text.size()),
                                               nullptr, nullptr) != 0;
        return shown ? 0 : -1;
    }

private:
    HANDLE console_;
};

class WideInput : public std::streambuf {
protected:
    int_type underflow() override {
        constexpr wchar_t controlZ = 26; // It ends the input.
        std::wstring typed(4096, L'\0');
        DWORD count = 0;
        ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed.data(), static_cast<DWORD>(typed.size()), &count,
                     nullptr);
        if (count == 0 || typed.front() == controlZ) {
            return traits_type::eof();
        }
        line_.resize(3 * count);
        line_.resize(WideCharToMultiByte(CP_UTF8, 0, typed.data(), static_cast<int>(count), line_.data(),
                                         static_cast<int>(line_.size()), nullptr, nullptr));
        setg(line_.data(), line_.data(), line_.data() + line_.size());
        return traits_type::to_int_type(line_.front());
    }

private:
    std::string line_;
};

bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

bool isRedirected(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN && !isConsole(stream);
}

} // namespace

void prepareTerminal() {
    const std::pair<std::ostream*, bool> outputs[]{{&std::cout, isRedirected(STD_OUTPUT_HANDLE)},
                                                   {&std::cerr, isRedirected(STD_ERROR_HANDLE)}};
    AttachConsole(ATTACH_PARENT_PROCESS);
    HANDLE console =
        CreateFileW(L"CONOUT$", GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
    const bool hasConsole = console != INVALID_HANDLE_VALUE;
    // The buffers are never freed, since the streams are flushed once more after main() has returned.
    for (const auto& [stream, redirected] : outputs) {
        if (!redirected) {
            stream->rdbuf(new WideOutput(hasConsole ? console : nullptr));
            stream->setf(hasConsole ? std::ios::unitbuf : std::ios::fmtflags(), std::ios::unitbuf);
        }
    }
    if (isConsole(STD_INPUT_HANDLE)) {
        std::cin.rdbuf(new WideInput);
    }
    for (FILE* file : {stdin, stdout, stderr}) {
        _setmode(_fileno(file), _O_BINARY);
    }
}

} // namespace guesswork
#else
void guesswork::prepareTerminal() {}
#endif
