#pragma once

#include "platform/storage.h"
#include "platform/threads.h"

#include <QJsonObject>
#include <QMap>
#include <QTimer>

#include <mutex>

namespace stonestep {

/// A storage of JSON objects that shows each change at once, and makes it a moment later on another thread,
/// so that a slow disk delays no key. What cannot be written stays here, and is tried again with the next.
class Outbox : public QObject
{
    Q_OBJECT

public:
    /// Without a storage, all stays in memory.
    explicit Outbox(std::unique_ptr<platform::Storage> storage);
    /// Waits until the changes are made.
    ~Outbox() override;

    QStringList names() const;
    /// Empty if it has gone. What is no JSON object is set aside.
    QJsonObject read(const QString &name);
    /// `replaced` is removed only once this has been written.
    void write(const QString &name, const QJsonObject &content, const QString &replaced = {});
    void remove(const QString &name);
    /// Removes it only once all that is waiting has been written.
    void removeAfterWrites(const QString &name);
    /// Starts on the changes now.
    void flush();

    /// Makes a copy, for a person to look at, of something that cannot be used whole.
    bool setAside(const QString &name);
    /// Where such copies were put, since the last call.
    QStringList takeSetAside() { return std::exchange(m_setAside, {}); }

    const platform::Storage *storage() const { return m_storage.get(); }

signals:
    void failed(const QString &reason);

private:
    struct Write {
        QJsonObject content;
        QStringList replaced;
    };

    struct Changes {
        QStringList removals;
        QMap<QString, Write> writes;
        QStringList lastRemovals;
    };

    Changes waiting() const;
    void change(const std::function<void(Changes &)> &edit);
    void flushSoon();
    void deliver();

    std::unique_ptr<platform::Storage> m_storage;
    QStringList m_setAside;
    QTimer m_delay;
    mutable std::mutex m_guard; ///< Of m_waiting.
    Changes m_waiting;
    platform::Workers m_writer{platform::Workers::Count::One};
};

} // namespace stonestep
