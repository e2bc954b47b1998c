// stonestep.com. A shell neither waits for a window program nor takes its exit status, and it prefers .com to
// .exe. So this console program runs the .exe of its own name, and waits.

#include "platform/windows/job_object.h"

#include <cstdio>
#include <string>
#include <system_error>

namespace {

std::wstring windowProgram()
{
    constexpr DWORD kLongestPath = 32768;
    std::wstring path(kLongestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
    return path.substr(0, path.rfind(L'.')) + L".exe";
}

int runToItsEnd(const std::wstring &program)
{
    // What the window opens, such as a PDF viewer, may outlive it.
    stonestep::platform::JobObject job(JOB_OBJECT_LIMIT_SILENT_BREAKAWAY_OK);
    STARTUPINFOW startup{};
    startup.dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK;
    startup.hStdInput = GetStdHandle(STD_INPUT_HANDLE);
    startup.hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE);
    startup.hStdError = GetStdHandle(STD_ERROR_HANDLE);
    std::wstring line = GetCommandLineW();
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, EXTENDED_STARTUPINFO_PRESENT,
                        nullptr, nullptr, job.startingInside(startup), &started))
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
    WaitForSingleObject(started.hProcess, INFINITE);
    DWORD status = 1;
    GetExitCodeProcess(started.hProcess, &status);
    return static_cast<int>(status);
}

} // namespace

int main()
{
    try {
        return runToItsEnd(windowProgram());
    } catch (const std::exception &error) {
        std::fprintf(stderr, "stonestep.exe: %s\n", error.what());
        return 1;
    }
}
