#pragma once

#include <filesystem>
#include <optional>
#include <string>

/// What standard C++ and Qt cannot tell. Each operating system has one file that answers it.
namespace stonestep::platform {

bool errorsGoToTerminal();

/// A text that is the same for every name of one file, and differs between files. Nothing if there is no
/// such file.
std::optional<std::string> identityOf(const std::filesystem::path &path);
std::optional<std::string> identityOfStandardInput();

} // namespace stonestep::platform
