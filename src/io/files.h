#pragma once

#include <QByteArray>
#include <QMap>
#include <QStringList>

namespace stonestep {

constexpr qint64 kMegabyte = qint64{1024} * 1024;

/// Reads a file, or standard input for "-". Throws InputError; a file over the limit is left unread.
QByteArray readFile(const QString &path, int megabyteLimit);

/// The same, as text: UTF-8, or UTF-16 with a byte-order mark.
QString readTextFile(const QString &path, int megabyteLimit);

/// Whether both names lead to one file, by whatever links, even if that file does not exist yet. "-" is the
/// standard input.
bool isSameFile(const QString &one, const QString &other);

/// Files that appear together on commit(). Until then they are held in memory, and after a failure to write
/// or replace any of them, all older files are as they were. A symbolic link is written through, and a FIFO
/// or a device is written to.
class FileBatch
{
public:
    /// Throws Error if the file is plainly not writable, or is in the batch under another name.
    void add(const QString &path, const QByteArray &bytes);
    /// Has one file open at a time. In a browser the files are then downloaded. Throws Error.
    void commit();

private:
    struct File {
        QString path;
        QString target; ///< Where the links of `path` lead.
        bool isStream = false;
        QByteArray bytes;
    };

    QList<File> m_files;
    QMap<QString, QString> m_pathsByIdentity;
};

/// A batch of one.
void writeFile(const QString &path, const QByteArray &bytes);

/// Removes the link itself, where the path is one. Throws Error.
void removeFile(const QString &path);

/// The ending of a file's name, in lower case and without the dot.
QString endingOf(const QString &path);

} // namespace stonestep
