#include "keeping/outbox.h"

#include "base/text.h"

#include <QJsonDocument>

namespace stonestep {

Outbox::Outbox(std::unique_ptr<platform::Storage> storage) : m_storage(std::move(storage))
{
    m_delay.setSingleShot(true);
    m_delay.callOnTimeout(this, &Outbox::flush);
}

Outbox::~Outbox()
{
    flush();
    m_writer.waitForDone();
}

Outbox::Changes Outbox::waiting() const
{
    const std::scoped_lock lock(m_guard);
    return m_waiting;
}

void Outbox::change(const std::function<void(Changes &)> &edit)
{
    const std::scoped_lock lock(m_guard);
    edit(m_waiting);
}

QStringList Outbox::names() const
{
    // A change stops waiting only after it is made, so in this order none is missed.
    const Changes changes = waiting();
    QStringList names = changes.writes.keys() + (m_storage ? m_storage->names() : QStringList());
    QStringList gone = changes.removals + changes.lastRemovals;
    for (const Write &write : changes.writes)
        gone += write.replaced;
    names.removeIf([&](const QString &name) { return gone.contains(name); });
    names.removeDuplicates();
    return names;
}

QJsonObject Outbox::read(const QString &name)
{
    if (const Changes changes = waiting(); changes.writes.contains(name))
        return changes.writes[name].content;
    const std::optional<QByteArray> bytes = m_storage ? m_storage->read(name) : std::nullopt;
    const QJsonDocument document = QJsonDocument::fromJson(bytes.value_or(QByteArray()));
    if (bytes && !document.isObject() && setAside(name))
        remove(name);
    return document.object();
}

void Outbox::write(const QString &name, const QJsonObject &content, const QString &replaced)
{
    change([&](Changes &changes) {
        Write write{content, changes.writes.take(replaced).replaced};
        if (!replaced.isEmpty())
            write.replaced << replaced;
        changes.writes[name] = write;
    });
    flushSoon();
}

void Outbox::remove(const QString &name)
{
    change([&](Changes &changes) { changes.removals << changes.writes.take(name).replaced << name; });
    flushSoon();
}

void Outbox::removeAfterWrites(const QString &name)
{
    change([&](Changes &changes) { changes.lastRemovals << name; });
    flushSoon();
}

bool Outbox::setAside(const QString &name)
{
    const std::optional<QByteArray> bytes = m_storage ? m_storage->read(name) : std::nullopt;
    if (!bytes)
        return false;
    QString aside = name + ".damaged";
    for (int count = 2; const std::optional<QByteArray> earlier = m_storage->read(aside); ++count) {
        if (earlier == bytes)
            return true;
        aside = say("%1.damaged-%2", name, count);
    }
    if (!m_storage->write(aside, *bytes).isEmpty())
        return false;
    m_setAside << m_storage->placeOf(aside);
    return true;
}

void Outbox::flushSoon()
{
    if (m_storage && !m_delay.isActive())
        m_delay.start(std::chrono::milliseconds(700));
}

void Outbox::flush()
{
    m_delay.stop();
    if (m_storage)
        m_writer.start([this] { deliver(); });
}

void Outbox::deliver()
{
    const Changes changes = waiting();
    const auto removeEach = [this](const QStringList &names) {
        for (const QString &name : names)
            m_storage->remove(name);
    };
    removeEach(changes.removals);
    change([&](Changes &left) { left.removals.remove(0, changes.removals.size()); });

    QString failure;
    for (auto write = changes.writes.begin(); write != changes.writes.end(); ++write) {
        const QByteArray bytes = QJsonDocument(write->content).toJson(QJsonDocument::Compact);
        if (const QString reason = m_storage->write(write.key(), bytes); !reason.isEmpty()) {
            failure = reason;
            continue;
        }
        removeEach(write->replaced);
        change([&](Changes &left) { left.writes.remove(write.key()); });
    }
    if (!failure.isEmpty()) {
        emit failed(failure);
        return;
    }
    removeEach(changes.lastRemovals);
    change([&](Changes &left) { left.lastRemovals.remove(0, changes.lastRemovals.size()); });
}

} // namespace stonestep
