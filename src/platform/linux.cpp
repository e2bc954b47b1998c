#include "platform/platform.h"

#include <cstdlib>

#include <sys/mman.h>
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

void *allocateForFilling(std::size_t bytes)
{
    // With small pages, a large table spends most of its fill on page faults.
    constexpr std::size_t kHugePage = std::size_t{2} << 20;
    if (bytes < 4 * kHugePage)
        return std::malloc(bytes);
    const std::size_t whole = (bytes + kHugePage - 1) / kHugePage * kHugePage;
    void *const memory = std::aligned_alloc(kHugePage, whole);
    if (memory)
        madvise(memory, whole, MADV_HUGEPAGE);
    return memory;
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
