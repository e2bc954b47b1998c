// Under Wine, the tests use the host's Bash and tools. Wine starts a program of the host's, but can neither
// give it pipes nor wait for it, so everything passes through files.

#include "io/files.h"
#include "support/engine/programs.h"

#include <QDir>
#include <QTemporaryDir>
#include <QThread>

#include <windows.h>

namespace stonestep {
namespace {

/// Wine hands its own settings on, and they would mislead the next Wine.
constexpr const char *kRunner = R"sh(
files=${0%/*}
unset DISPLAY WAYLAND_DISPLAY WINE{QT_QPA_PLATFORM,QT_FORCE_STDERR_LOGGING,LOADERNOEXEC,PRELOADRESERVE,SERVERSOCKET}
cd "$1" && PATH=$2:$PATH bash -c "$(<"$files/command")" </dev/null >"$files/output" 2>"$files/errors"
echo $? >"$files/draft"
mv "$files/draft" "$files/status"
)sh";

QString hostPath(const QString &path)
{
    return QDir(path).absolutePath().remove("Z:").replace("C:",
                                                          qEnvironmentVariable("WINEPREFIX") + "/drive_c");
}

} // namespace

Outcome shell(const QString &command, const QString &folder)
{
    const QTemporaryDir files;
    writeFile(files.filePath("command"), command.toUtf8());
    writeFile(files.filePath("run"), kRunner);
    std::wstring line = QString(R"(bash "%1" "%2" "%3")")
                            .arg(hostPath(files.filePath("run")), hostPath(folder),
                                 hostPath(QFileInfo(STONESTEP_PROGRAM).path()))
                            .toStdWString();
    STARTUPINFOW startup{};
    PROCESS_INFORMATION started{};
    if (!CreateProcessW(LR"(Z:\bin\bash)", line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr,
                        &startup, &started))
        return {};
    while (!QFileInfo::exists(files.filePath("status")))
        QThread::msleep(10);
    return {textOfFile(files.filePath("status")).toInt(), textOfFile(files.filePath("output")),
            textOfFile(files.filePath("errors"))};
}

} // namespace stonestep
