#pragma once

#include "keeping/outbox.h"

#include <QHash>

namespace stonestep {

/// One state of a piece of work. It never changes once it is made.
struct Version {
    QString piece{};
    qint64 time = 0;  ///< In milliseconds since 1970; 0 for no version.
    QString window{}; ///< That made it.
    QJsonObject content{};

    /// In the storage.
    QString name() const;
};

/// A piece of work is named by its kind, which is one word, and by what it is about.
QString pieceOf(const QString &kind, const QString &subject);

/// Keeps all of a user's work, for all of their windows at once.
///
/// A window holds one version of each piece that it uses. A change is a new version, which replaces only the
/// one that it was made from. So two windows that change one piece leave two versions, with no lock between
/// them, and neither replaces what it has not shown.
class Store : public QObject
{
    Q_OBJECT

public:
    /// Without a storage, the work lasts only as long as this object.
    explicit Store(std::unique_ptr<platform::Storage> storage);

    /// The version that this window holds: at first the newest that it has made, or else the newest of all.
    /// Empty if there is none.
    Version get(const QString &piece);
    /// Holds this in place of the version that was held.
    void put(const QString &piece, const QJsonObject &content);
    /// Holds this, and keeps the version that was held as well. No piece gets two equal versions this way.
    void putBeside(const QString &piece, const QJsonObject &content);
    void take(const Version &version) { replace(version, version.content); }
    void discard(const Version &version);
    /// Discards all but the newest versions of a kind.
    void keepNewest(const QString &kind, int count);

    /// Of one piece, or of all pieces of a kind. The newest comes first.
    QList<Version> versions(const QString &pieceOrKind);
    bool holds(const Version &version) const { return m_held.value(version.piece).name() == version.name(); }
    bool isOwn(const Version &version) const { return version.window == m_window; }
    /// Whether another window, which is known to be open, has made it.
    bool isInUse(const Version &version) const;

    /// Takes up what other windows have done. A piece that this one has only read follows them. One that it
    /// has changed stays as it is, and is written again if they have replaced it.
    void catchUp();

    Outbox &outbox() { return m_outbox; }

signals:
    /// Other windows have changed something. Whoever shows a piece must get it again.
    void changed();

private:
    /// Without their contents.
    QList<Version> listed(const QString &start) const;
    QStringList namesOfOthers() const;
    void replace(const Version &parent, const QJsonObject &content);

    Outbox m_outbox;
    QString m_window;
    qint64 m_latestTime = 0;
    QHash<QString, Version> m_held; ///< By piece.
    QStringList m_othersSeen;
};

} // namespace stonestep
