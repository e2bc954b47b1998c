#include "keeping/store.h"

#include "base/text.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QRegularExpression>

namespace stonestep {

QString Version::name() const
{
    return time == 0 ? QString() : say("%1.%2.%3.json", piece, QString::number(time), window);
}

QString pieceOf(const QString &kind, const QString &subject)
{
    const QByteArray digest = QCryptographicHash::hash(subject.toUtf8(), QCryptographicHash::Sha256);
    return kind + u'.' + QString::fromLatin1(digest.left(8).toHex());
}

Store::Store(std::unique_ptr<platform::Storage> storage)
    : m_outbox(std::move(storage)), m_window(m_outbox.storage() ? m_outbox.storage()->window() : "only"),
      m_othersSeen(namesOfOthers())
{
}

QList<Version> Store::listed(const QString &start) const
{
    static const QRegularExpression parts(R"(^([a-z]+(?:\.[0-9a-f]+)?)\.([1-9]\d{0,17})\.(\w+)\.json$)");
    QList<Version> found;
    for (const QString &name : m_outbox.names()) {
        if (const auto match = parts.match(name); match.hasMatch() && name.startsWith(start))
            found << Version{match.captured(1), match.captured(2).toLongLong(), match.captured(3)};
    }
    std::ranges::sort(found, [](const Version &one, const Version &other) {
        return std::tie(one.time, one.window) > std::tie(other.time, other.window);
    });
    return found;
}

QList<Version> Store::versions(const QString &pieceOrKind)
{
    QList<Version> found = listed(pieceOrKind + u'.');
    for (Version &version : found)
        version.content = m_outbox.read(version.name());
    found.removeIf([](const Version &version) { return version.content.isEmpty(); });
    return found;
}

Version Store::get(const QString &piece)
{
    if (!m_held.contains(piece)) {
        const QList<Version> all = versions(piece);
        const auto own = std::ranges::find(all, m_window, &Version::window);
        m_held[piece] = own != all.end() ? *own : all.value(0, {piece});
    }
    return m_held[piece];
}

void Store::replace(const Version &parent, const QJsonObject &content)
{
    // Clocks differ between computers, and may be put back.
    m_latestTime = std::max({QDateTime::currentMSecsSinceEpoch(), m_latestTime + 1, parent.time + 1});
    const Version next{parent.piece, m_latestTime, m_window, content};
    m_outbox.write(next.name(), content, parent.name());
    m_held[next.piece] = next;
}

void Store::put(const QString &piece, const QJsonObject &content)
{
    if (const Version held = m_held.value(piece, {piece}); held.content != content)
        replace(held, content);
}

void Store::putBeside(const QString &piece, const QJsonObject &content)
{
    const QList<Version> all = versions(piece);
    const auto equal = std::ranges::find(all, content, &Version::content);
    replace(equal != all.end() ? *equal : Version{piece}, content);
}

void Store::discard(const Version &version)
{
    m_outbox.remove(version.name());
    if (holds(version))
        m_held.remove(version.piece);
}

void Store::keepNewest(const QString &kind, int count)
{
    for (const Version &version : listed(kind + u'.').mid(count))
        discard(version);
}

bool Store::isInUse(const Version &version) const
{
    return !isOwn(version) && m_outbox.storage()->isOpen(version.window);
}

QStringList Store::namesOfOthers() const
{
    QStringList names;
    for (const Version &version : listed({})) {
        if (!isOwn(version))
            names << version.name();
    }
    return names;
}

void Store::catchUp()
{
    const QStringList names = m_outbox.names();
    for (const Version &version : std::as_const(m_held)) {
        if (isOwn(version) && !names.contains(version.name()))
            m_outbox.write(version.name(), version.content);
    }
    if (const QStringList others = namesOfOthers(); std::exchange(m_othersSeen, others) == others)
        return;
    m_held.removeIf([this](QHash<QString, Version>::iterator held) { return !isOwn(*held); });
    emit changed();
}

} // namespace stonestep
