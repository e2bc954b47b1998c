// A browser runs no programs, and the window does not offer to there.
#include "platform/child_process.h"

#include <system_error>

namespace stonestep::platform {

struct ChildProcess::Handles {
};

std::vector<std::string> ChildProcess::shellCommand(const std::string &)
{
    return {};
}

std::string ChildProcess::pythonName()
{
    return {};
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): other systems need their own copy.
ChildProcess::ChildProcess(std::vector<std::string>)
{
    throw std::system_error(std::make_error_code(std::errc::function_not_supported));
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::write(const std::string &) {}

void ChildProcess::closeInput() {}

void ChildProcess::wait(std::chrono::milliseconds) {}

} // namespace stonestep::platform
