#include "io/files.h"

#include "io/error.h"
#include "io/text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace stonestep {
namespace {

[[noreturn]] void failToWrite(const QSaveFile &file, const QString &reason)
{
    throw Error(say(Tr::tr("Cannot write %1: %2."), QDir::toNativeSeparators(file.fileName()), reason));
}

} // namespace

QByteArray readFile(const QString &path, int megabyteLimit)
{
    const qint64 limit = megabyteLimit * kMegabyte;
    const bool isStandardInput = path == u"-";
    const QString name = isStandardInput ? Tr::tr("the standard input") : QDir::toNativeSeparators(path);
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

FileBatch::FileBatch() = default;
FileBatch::~FileBatch() = default;

void FileBatch::add(const QString &path, const QByteArray &bytes)
{
    QSaveFile &file = *m_files.emplace_back(std::make_unique<QSaveFile>(path));
    if (!file.open(QIODevice::WriteOnly))
        failToWrite(file, file.errorString());
    // commit() alone would install a file that a full disk cut short, and Qt gives no reason for that.
    if (file.write(bytes) != bytes.size() || !file.flush())
        failToWrite(file, Tr::tr("Only part of it could be written. The disk may be full"));
}

void FileBatch::commit()
{
    for (const auto &file : m_files) {
        if (!file->commit())
            failToWrite(*file, file->errorString());
    }
}

void writeFile(const QString &path, const QByteArray &bytes)
{
    FileBatch batch;
    batch.add(path, bytes);
    batch.commit();
}

QString endingOf(const QString &path)
{
    return QFileInfo(path).suffix().toLower();
}

} // namespace stonestep
