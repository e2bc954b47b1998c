#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <stdexcept>
#include <tuple>

namespace stonestep {

/// A failure with a message for the user. Caught where the user's request came in.
class Error : public std::runtime_error
{
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

/// What the user gave or asked for is at fault.
class InputError : public Error
{
public:
    using Error::Error;
};

QString outOfMemoryMessage();

/// Runs `work`. Returns the message of its Error, or of running out of memory; nothing if it succeeds.
[[nodiscard]] QString failureOf(const std::function<void()> &work);

/// Runs `work`, and says whether it got to its end without an InputError. Any other failure, such as running
/// out of memory, says nothing about the input and is passed on.
[[nodiscard]] bool isAccepted(const std::function<void()> &work);

/// The same for work that may be left undone. Gives its result, if it has one, as an optional.
template <typename Work>
auto unlessRefused(const Work &work)
{
    if constexpr (std::is_void_v<decltype(work())>) {
        std::ignore = isAccepted(work);
    } else {
        std::optional<decltype(work())> result;
        std::ignore = isAccepted([&] { result = work(); });
        return result;
    }
}

} // namespace stonestep
