// Stonestep is a window program, so that it opens no console of its own. It borrows its parent's.

#include "platform/windows/console.h"

#include "platform/platform.h"

#include <cstdio>
#include <cstdlib>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

namespace stonestep::platform {
namespace {

bool isConsole(HANDLE handle)
{
    DWORD mode = 0;
    return GetConsoleMode(handle, &mode) != 0;
}

bool writeToConsole(HANDLE console, const QString &text)
{
    const std::wstring wide = text.toStdWString();
    DWORD written = 0;
    return WriteConsoleW(console, wide.data(), static_cast<DWORD>(wide.size()), &written, nullptr) != 0;
}

bool writeToFile(HANDLE file, const QByteArray &bytes)
{
    const auto size = static_cast<DWORD>(bytes.size());
    DWORD written = 0;
    if (size == 0 || WriteFile(file, bytes.data(), size, &written, nullptr))
        return written == size;
    // A reader that has seen enough, such as `more`, ends the program without a word, as SIGPIPE does
    // elsewhere.
    const DWORD error = GetLastError();
    if (error == ERROR_NO_DATA || error == ERROR_BROKEN_PIPE || error == ERROR_PIPE_NOT_CONNECTED)
        std::_Exit(EXIT_FAILURE);
    return false;
}

} // namespace

void connectStandardStreams()
{
    std::vector<std::pair<DWORD, HANDLE>> redirected;
    for (const DWORD stream : {STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        if (GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN)
            redirected.emplace_back(stream, GetStdHandle(stream));
    }
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (const auto &[stream, handle] : redirected)
        SetStdHandle(stream, handle);

    // The C library looked for its input before there was a console. From a file, it would stop at Ctrl+Z.
    if (isConsole(GetStdHandle(STD_INPUT_HANDLE)))
        std::freopen("CONIN$", "r", stdin);
    else if (_fileno(stdin) >= 0)
        _setmode(_fileno(stdin), _O_BINARY);
}

bool print(Stream stream, const QString &text)
{
    HANDLE handle = GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    return isConsole(handle) ? writeToConsole(handle, text) : writeToFile(handle, text.toUtf8());
}

bool errorsGoToTerminal()
{
    return isConsole(GetStdHandle(STD_ERROR_HANDLE));
}

} // namespace stonestep::platform
