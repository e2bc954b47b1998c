#pragma once

#include <QStringList>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

class QKeySequence;

/// What differs between systems. CMakeLists.txt says which folders answer it on each.
namespace stonestep::platform {

/// The words after the program's name. Call it before anything is printed.
QStringList commandLine(int argc, char **argv);

enum class Stream { Output, Errors };
/// Returns whether all of the text was taken.
bool print(Stream stream, const QString &text);
bool errorsGoToTerminal();

/// Lets a QGuiApplication that is made after this draw text without a display.
void prepareToPaintUnseen();

/// Handles events until the last window closes, and returns the exit status. In a browser it returns at once,
/// and `program`, which owns the application and its window, lives on.
int runWindow(const std::shared_ptr<void> &program);

/// Memory that is about to be written from its start on, to be given back with std::free(). Null if there is
/// not enough.
void *allocateForFilling(std::size_t bytes);

/// A text that is the same for every name of one file, and differs between files. Nothing if there is no
/// such file.
std::optional<std::string> identityOf(const std::filesystem::path &path);
std::optional<std::string> identityOfStandardInput();

/// A path as the user would write it.
QString shownPath(const QString &path);

/// The capital letter, digit or sign that a US keyboard has where the key is that is being pressed.
std::optional<char> usKeyAt(std::uint32_t scanCode);

/// The key itself, unless the system has its own use for it. Then its replacements, if it has any.
QList<QKeySequence> keysInPlaceOf(const QKeySequence &key);

/// Asks the desktop not to blank or lock the screen for as long as the result is held. Neither asking nor
/// letting go waits for the desktop, and nothing happens if it does not answer.
[[nodiscard]] std::shared_ptr<void> keepScreenAwake(const std::string &reason);

} // namespace stonestep::platform
