#include "keeping/folder_storage.h"

#include "base/error.h"
#include "base/text.h"
#include "io/files.h"
#include "platform/platform.h"

#include <QDir>
#include <QLockFile>
#include <QRandomGenerator>

namespace stonestep {
namespace {

/// Not in the user's folder, which may be on a network: the fate of another computer's lock cannot be known.
QString lockPathOf(const QString &window)
{
    return QDir::temp().filePath(say("stonestep-%1.lock", window));
}

class FolderStorage final : public platform::Storage
{
public:
    explicit FolderStorage(const QString &folder) : m_folder(folder)
    {
        QDir().mkpath(folder);
        m_lock.tryLock();
    }

    QStringList names() const override { return QDir(m_folder).entryList(QDir::Files, QDir::NoSort); }

    std::optional<QByteArray> read(const QString &name) const override
    {
        QFile file(pathOf(name));
        return file.open(QIODevice::ReadOnly) ? std::optional(file.readAll()) : std::nullopt;
    }

    QString write(const QString &name, const QByteArray &bytes) override
    {
        return failureOf([&] { writeFile(pathOf(name), bytes); });
    }

    void remove(const QString &name) override { QFile::remove(pathOf(name)); }

    QString placeOf(const QString &name) const override { return platform::shownPath(pathOf(name)); }

    QString window() const override { return m_window; }

    bool isOpen(const QString &window) const override
    {
        QLockFile lock(lockPathOf(window));
        lock.setStaleLockTime(0); // Stale only when its process has gone.
        // A crash or a full disk can leave a lock that names nobody.
        return !lock.tryLock() && lock.getLockInfo(nullptr, nullptr, nullptr);
    }

private:
    QString pathOf(const QString &name) const { return m_folder + u'/' + name; }

    QString m_folder;
    QString m_window = QString::number(QRandomGenerator::system()->generate64(), 36);
    QLockFile m_lock{lockPathOf(m_window)};
};

} // namespace

std::unique_ptr<platform::Storage> storageIn(const QString &folder)
{
    if (auto ofPage = platform::pageStorage())
        return ofPage;
    return std::make_unique<FolderStorage>(folder);
}

} // namespace stonestep
