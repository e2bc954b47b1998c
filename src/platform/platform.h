#pragma once

#include <filesystem>
#include <optional>
#include <string>

/// What standard C++ and Qt cannot tell. Each operating system has one file that answers it.
namespace stonestep::platform {

bool errorsGoToTerminal();

/// Memory that is about to be written from its start on, to be given back with std::free(). Null if there is
/// not enough.
void *allocateForFilling(std::size_t bytes);

/// A text that is the same for every name of one file, and differs between files. Nothing if there is no
/// such file.
std::optional<std::string> identityOf(const std::filesystem::path &path);
std::optional<std::string> identityOfStandardInput();

} // namespace stonestep::platform
