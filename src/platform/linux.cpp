#include "platform/platform.h"

#include <sys/stat.h>
#include <unistd.h>

namespace stonestep::platform {
namespace {

std::string identityIn(const struct stat &status)
{
    return std::to_string(status.st_dev) + ':' + std::to_string(status.st_ino);
}

} // namespace

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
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
