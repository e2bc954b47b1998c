#include "io/files.h"

#include "base/error.h"
#include "base/text.h"
#include "platform/page.h"
#include "platform/platform.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>
#include <QUuid>

namespace stonestep {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void failToWrite(const QString &path, const QString &reason)
{
    throw Error(say(Tr::tr("Cannot write %1: %2."), platform::shownPath(path), reason));
}

fs::path nativePath(const QString &path)
{
    return QFileInfo(path).filesystemFilePath();
}

/// The same file, in a folder whose path has no links.
QFileInfo inRealFolder(const QString &path)
{
    const QFileInfo file(QDir::current().absoluteFilePath(path));
    const QString folder = QFileInfo(file.path()).canonicalFilePath();
    return folder.isEmpty() ? file : QFileInfo(QDir(folder), file.fileName());
}

/// Where the path's symbolic links lead, whether or not a file is there. A circle of links gives a link.
QString targetOf(const QString &path)
{
    // MinGW's std::filesystem knows neither links nor paths on a server.
    constexpr int kMostLinks = 40;
    QFileInfo target = inRealFolder(path);
    for (int links = 0; links < kMostLinks && target.isSymbolicLink(); ++links)
        target = inRealFolder(target.symLinkTarget());
    return target.filePath();
}

QString identityOf(const QString &path)
{
    const auto identity =
        path == u"-" ? platform::identityOfStandardInput() : platform::identityOf(nativePath(path));
    return identity ? QString::fromStdString(*identity) : targetOf(path);
}

/// `path` is the name that the user gave.
void openAndWrite(QFileDevice &file, const QByteArray &bytes, const QString &path)
{
    if (!file.isOpen() && !file.open(QIODevice::WriteOnly))
        failToWrite(path, file.errorString());
    // QSaveFile would install a file that a full disk cut short, and Qt gives no reason for that.
    if (file.write(bytes) != bytes.size() || !file.flush())
        failToWrite(path, Tr::tr("Only part of it could be written. The disk may be full"));
}

QString hiddenNameBeside(const QString &target)
{
    return QFileInfo(target).dir().filePath(u'.' + QUuid::createUuid().toString(QUuid::Id128));
}

/// Unlike QFile::rename(), it replaces what is there.
std::error_code moveFile(const QString &from, const QString &to)
{
    std::error_code error;
    fs::rename(nativePath(from), nativePath(to), error);
    return error;
}

/// Writes a hidden file beside `target`, with its permissions, and returns its name.
QString writeBeside(const QString &target, const QByteArray &bytes, const QString &path)
{
    const QFileInfo old(target);
    QSaveFile file(hiddenNameBeside(target));
    if (file.open(QIODevice::WriteOnly) && old.exists())
        file.setPermissions(old.permissions());
    openAndWrite(file, bytes, path);
    if (!file.commit())
        failToWrite(path, file.errorString());
    return file.fileName();
}

/// A new file that waits beside its place. It ends with keep() or undo().
class Replacement
{
public:
    Replacement(const QString &target, const QByteArray &bytes, const QString &path)
        : m_target(target), m_path(path), m_draft(writeBeside(target, bytes, path))
    {
    }

    /// Without this, the old file is replaced in one step, and is gone.
    void setOldFileAside()
    {
        if (!QFileInfo(m_target).isFile())
            return;
        const QString aside = hiddenNameBeside(m_target);
        move(m_target, aside);
        m_old = aside;
    }

    void install()
    {
        move(m_draft, m_target);
        m_draft.clear();
    }

    void keep() const
    {
        if (!m_old.isEmpty())
            QFile::remove(m_old);
    }

    /// Returns a sentence if the old file could not be put back.
    QString undo() const
    {
        QFile::remove(m_draft.isEmpty() ? m_target : m_draft);
        if (m_old.isEmpty() || !moveFile(m_old, m_target))
            return {};
        return u' ' +
               say(Tr::tr("The old %1 is now %2."), platform::shownPath(m_path), platform::shownPath(m_old));
    }

private:
    void move(const QString &from, const QString &to) const
    {
        if (const std::error_code error = moveFile(from, to))
            failToWrite(m_path, say(Tr::tr("%1. If another program has it open, close it there"),
                                    QString::fromStdString(error.message())));
    }

    QString m_target;
    QString m_path;
    QString m_draft;
    QString m_old;
};

} // namespace

QByteArray readFile(const QString &path, int megabyteLimit)
{
    const qint64 limit = megabyteLimit * kMegabyte;
    const bool isStandardInput = path == u"-";
    const QString name = isStandardInput ? Tr::tr("the standard input") : platform::shownPath(path);
    QFile file(path);
    if (!(isStandardInput ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly)))
        throw InputError(say(Tr::tr("Cannot read %1: %2."), name, file.errorString()));

    // A pipe has no size, and gives only what has arrived so far: it is read to its end, or just past the
    // limit.
    QByteArray bytes;
    for (qsizetype before = -1; file.size() <= limit && before < bytes.size() && bytes.size() <= limit;) {
        before = bytes.size();
        bytes += file.read(kMegabyte);
    }
    if (file.size() > limit || bytes.size() > limit)
        throw InputError(
            say(Tr::tr("Cannot read %1: it is larger than the limit of %2 MB."), name, megabyteLimit));
    return bytes;
}

QString readTextFile(const QString &path, int megabyteLimit)
{
    return QTextStream(readFile(path, megabyteLimit)).readAll();
}

bool isSameFile(const QString &one, const QString &other)
{
    return identityOf(one) == identityOf(other);
}

void FileBatch::add(const QString &path, const QByteArray &bytes)
{
    std::error_code error;
    const bool isStream = fs::is_other(nativePath(path), error);
    const QFileInfo target(isStream ? path : targetOf(path));
    if (!isStream && target.isSymbolicLink())
        failToWrite(path, Tr::tr("It is a link that leads back to itself"));
    if (target.isDir())
        failToWrite(path, Tr::tr("It is a folder"));
    if (!target.dir().exists())
        failToWrite(path, Tr::tr("Its folder does not exist"));
    if (target.exists() && !target.isWritable())
        failToWrite(path, Tr::tr("It is read-only"));

    QString &earlierPath = m_pathsByIdentity[identityOf(path)];
    if (!earlierPath.isEmpty())
        throw InputError(say(Tr::tr("%1 and %2 are two names of one file. Choose another name."),
                             platform::shownPath(earlierPath), platform::shownPath(path)));
    earlierPath = path;
    m_files.append({path, target.filePath(), isStream, bytes});
}

void FileBatch::commit()
{
    std::vector<Replacement> replacements;
    QString failure = failureOf([&] {
        for (const File &file : m_files) {
            if (!file.isStream)
                replacements.emplace_back(file.target, file.bytes, file.path);
        }
        for (Replacement &replacement : replacements) {
            if (m_files.size() > 1)
                replacement.setOldFileAside();
            replacement.install();
        }
        // What a stream has taken cannot be taken back, so it comes last.
        for (const File &file : m_files) {
            if (QFile stream(file.target); file.isStream)
                openAndWrite(stream, file.bytes, file.path);
        }
    });
    if (!failure.isEmpty()) {
        for (const Replacement &replacement : replacements)
            failure += replacement.undo();
        throw Error(failure);
    }
    for (const Replacement &replacement : replacements)
        replacement.keep();
    QStringList paths;
    for (const File &file : m_files)
        paths << file.path;
    if (platform::page() && !paths.isEmpty() && !platform::page()->deliver(paths))
        throw Error(Tr::tr("The browser did not start the download. The page around Stonestep may forbid "
                           "downloads: open Stonestep in a tab of its own."));
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    FileBatch batch;
    batch.add(path, bytes);
    batch.commit();
}

void removeFile(const QString &path)
{
    if (QFile file(path); !file.remove())
        throw Error(say(Tr::tr("Cannot remove %1: %2."), platform::shownPath(path), file.errorString()));
}

QString endingOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

} // namespace stonestep
