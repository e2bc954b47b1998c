#pragma once

#include <QByteArray>
#include <QString>

#include <memory>
#include <vector>

class QSaveFile;

namespace stonestep {

constexpr qint64 kMegabyte = qint64{1024} * 1024;

/// Reads a file, or standard input for "-". Throws InputError; a file over the limit is left unread.
QByteArray readFile(const QString &path, int megabyteLimit);

/// Files that appear together on commit(). Until then, and after any failure, older files stay whole.
class FileBatch
{
public:
    FileBatch();
    ~FileBatch();

    /// Both throw Error.
    void add(const QString &path, const QByteArray &bytes);
    void commit();

private:
    std::vector<std::unique_ptr<QSaveFile>> m_files;
};

/// A batch of one.
void writeFile(const QString &path, const QByteArray &bytes);

/// The ending of a file's name, in lower case and without the dot.
QString endingOf(const QString &path);

} // namespace stonestep
