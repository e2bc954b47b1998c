#include "platform/platform.h"

#include <cstdio>

#include <sys/stat.h>
#include <unistd.h>

namespace stonestep::platform {
namespace {

std::string identityIn(const struct stat &status)
{
    return std::to_string(status.st_dev) + ':' + std::to_string(status.st_ino);
}

} // namespace

QStringList commandLine(int argc, char **argv)
{
    QStringList words;
    for (int index = 1; index < argc; ++index)
        words << QString::fromLocal8Bit(argv[index]);
    return words;
}

bool print(Stream stream, const QString &text)
{
    std::FILE *const file = stream == Stream::Output ? stdout : stderr;
    const QByteArray bytes = text.toUtf8();
    return std::fwrite(bytes.data(), 1, bytes.size(), file) == static_cast<std::size_t>(bytes.size()) &&
           std::fflush(file) == 0;
}

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void prepareToPaintUnseen()
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // The desktop's plugins may want a display, whatever the platform.
    for (const char *name : {"QT_QPA_PLATFORMTHEME", "QT_QPA_GENERIC_PLUGINS", "QT_IM_MODULE"})
        qunsetenv(name);
}

std::optional<std::string> identityOf(const std::filesystem::path &path)
{
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? std::optional(identityIn(status)) : std::nullopt;
}

std::optional<std::string> identityOfStandardInput()
{
    struct stat status{};
    return fstat(STDIN_FILENO, &status) == 0 ? std::optional(identityIn(status)) : std::nullopt;
}

} // namespace stonestep::platform
