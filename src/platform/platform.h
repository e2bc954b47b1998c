#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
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

/// The capital letter, digit or sign that a US keyboard has where the key with this scan code is.
std::optional<char> usKeyAt(std::uint32_t scanCode);

/// Asks the desktop not to blank or lock the screen for as long as the result is held. Neither asking nor
/// letting go waits for the desktop, and nothing happens if it does not answer.
[[nodiscard]] std::shared_ptr<void> keepScreenAwake(const std::string &reason);

} // namespace stonestep::platform
