#pragma once

#include <QString>

#include <functional>
#include <stdexcept>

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
QString failureOf(const std::function<void()> &work);

} // namespace stonestep
