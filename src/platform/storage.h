#pragma once

#include <QStringList>

#include <memory>
#include <optional>

namespace stonestep::platform {

/// Texts by name, which outlast the program and are shared by all of the user's windows.
class Storage
{
public:
    virtual ~Storage() = default;

    virtual QStringList names() const = 0;
    /// Nothing if it has gone, or cannot be read now.
    virtual std::optional<QByteArray> read(const QString &name) const = 0;
    /// Writes all of it or nothing. Returns why it failed; empty if it did not.
    virtual QString write(const QString &name, const QByteArray &bytes) = 0;
    virtual void remove(const QString &name) = 0;
    /// Where the user can find it.
    virtual QString placeOf(const QString &name) const = 0;

    /// Letters and digits that stand for this window. A tab that is reloaded keeps them.
    virtual QString window() const = 0;
    /// False unless that window is known to be open.
    virtual bool isOpen(const QString &window) const = 0;
};

/// The browser's storage for this page. Null on a desktop.
std::unique_ptr<Storage> pageStorage();

} // namespace stonestep::platform
