#include "keeping/store.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QSet>
#include <QTest>

#include <atomic>

using namespace stonestep;

namespace {

/// What several windows share.
struct Disk {
    std::mutex guard;
    QMap<QString, QByteArray> files;
    std::atomic<bool> isFull = false;
};

class DiskStorage final : public platform::Storage
{
public:
    DiskStorage(Disk &disk, QString window) : m_disk(disk), m_window(std::move(window)) {}

    QStringList names() const override
    {
        const std::scoped_lock lock(m_disk.guard);
        return m_disk.files.keys();
    }

    std::optional<QByteArray> read(const QString &name) const override
    {
        const std::scoped_lock lock(m_disk.guard);
        return m_disk.files.contains(name) ? std::optional(m_disk.files.value(name)) : std::nullopt;
    }

    QString write(const QString &name, const QByteArray &bytes) override
    {
        const std::scoped_lock lock(m_disk.guard);
        if (m_disk.isFull)
            return "Full";
        m_disk.files[name] = bytes;
        return {};
    }

    void remove(const QString &name) override
    {
        const std::scoped_lock lock(m_disk.guard);
        m_disk.files.remove(name);
    }

    QString placeOf(const QString &name) const override { return name; }
    QString window() const override { return m_window; }
    bool isOpen(const QString &) const override { return false; }

private:
    Disk &m_disk;
    QString m_window;
};

std::unique_ptr<Store> windowOn(Disk &disk, const QString &name)
{
    return std::make_unique<Store>(std::make_unique<DiskStorage>(disk, name));
}

void edit(Store &store, const QString &text)
{
    store.put(store.get("note").piece, {{"text", text}});
}

QStringList textsOn(Disk &disk)
{
    QStringList texts;
    for (const Version &version : windowOn(disk, "reader")->versions("note"))
        texts << version.content["text"].toString();
    texts.sort();
    return texts;
}

} // namespace

class TestStore : public QObject
{
    Q_OBJECT

private slots:
    void aChangeReplacesOnlyWhatItWasMadeFrom()
    {
        Disk disk;
        edit(*windowOn(disk, "a"), "start");
        const auto slow = windowOn(disk, "b");
        QCOMPARE(slow->get("note").content["text"].toString(), "start");
        slow->catchUp();
        edit(*windowOn(disk, "c"), "quick");
        QCOMPARE(textsOn(disk), QStringList{"quick"});
        edit(*slow, "slow");
        slow->outbox().flush();
        QTRY_COMPARE(textsOn(disk), (QStringList{"quick", "slow"}));
        QCOMPARE(windowOn(disk, "c")->get("note").content["text"].toString(), "quick");
    }

    void aFailedWriteKeepsTheOlderVersionAndIsTriedAgain()
    {
        Disk disk;
        disk.files["old"] = "{}";
        edit(*windowOn(disk, "a"), "start");
        auto store = windowOn(disk, "b");
        QString reason;
        connect(&store->outbox(), &Outbox::failed, this, [&](const QString &text) { reason = text; });
        disk.isFull = true;
        edit(*store, "one");
        edit(*store, "two");
        store->outbox().removeAfterWrites("old");
        QTRY_COMPARE(reason, "Full");
        QCOMPARE(textsOn(disk), QStringList{"start"});
        QCOMPARE(disk.files.size(), 2);
        QCOMPARE(store->versions("note").first().content["text"].toString(), "two");

        disk.isFull = false;
        store.reset();
        QCOMPARE(textsOn(disk), QStringList{"two"});
        QCOMPARE(disk.files.size(), 1);
    }

    void aDamagedVersionIsSetAside()
    {
        Disk disk;
        edit(*windowOn(disk, "a"), "whole");
        disk.files["note.99999999999999.b.json"] = "{cut";
        QCOMPARE(textsOn(disk), QStringList{"whole"});
        QCOMPARE(disk.files.value("note.99999999999999.b.json.damaged"), "{cut");
    }

    void onlyTheNewestOfAKindAreKept()
    {
        Disk disk;
        const auto store = windowOn(disk, "a");
        for (const char *subject : {"1", "2", "3"})
            store->put(pieceOf("note", subject), {{"text", subject}});
        store->put(pieceOf("notebook", "4"), {{"text", "4"}});
        store->keepNewest("note", 2);
        store->outbox().flush();
        QTRY_COMPARE(textsOn(disk), (QStringList{"2", "3"}));
        QCOMPARE(store->versions("notebook").size(), 1);
    }

    /// Each edit adds a number to the list that its window holds, so each number must be in some version.
    void noOrderOfWindowsLosesAnEdit()
    {
        for (quint32 seed = 1; seed <= 20; ++seed) {
            QRandomGenerator random(seed);
            Disk disk;
            std::array<std::unique_ptr<Store>, 3> windows;
            int edits = 0;
            for (int turn = 0; turn < 300; ++turn) {
                std::unique_ptr<Store> &window = windows.at(random.bounded(3));
                const int deed = random.bounded(10);
                if (!window || deed == 0) {
                    window = windowOn(disk, QString::number(turn));
                } else if (deed < 3) {
                    window->catchUp();
                } else if (deed < 6) {
                    window->outbox().flush();
                } else {
                    QJsonArray list = window->get("note").content.value("list").toArray();
                    window->put("note", {{"list", list << edits++}});
                }
            }
            windows = {};
            QSet<int> kept;
            for (const Version &version : windowOn(disk, "reader")->versions("note")) {
                for (const QJsonValue number : version.content["list"].toArray())
                    kept << number.toInt();
            }
            QCOMPARE(kept.size(), edits);
        }
    }
};

QTEST_GUILESS_MAIN(TestStore)
#include "test_store.moc"
