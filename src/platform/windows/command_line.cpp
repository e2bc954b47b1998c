#include "platform/platform.h"
#include "platform/windows/console.h"

#include <QDir>

#include <windows.h>

#include <shellapi.h>

namespace stonestep::platform {
namespace {

/// The paths that fit a pattern with forward slashes, in order. Any part of it may have wildcards.
QStringList pathsLike(const QString &pattern)
{
    const auto wildcard =
        std::ranges::find_if(pattern, [](QChar each) { return each == u'*' || each == u'?'; });
    if (wildcard == pattern.end())
        return QFileInfo::exists(pattern) ? QStringList{pattern} : QStringList();
    const QString folder = pattern.left(pattern.lastIndexOf(u'/', wildcard - pattern.begin()) + 1);
    QString part = pattern.mid(folder.size()).section(u'/', 0, 0);
    const QString rest = pattern.mid(folder.size() + part.size());
    part.replace("[", "[[]"); // Brackets are special only to Qt.

    QStringList paths;
    for (const QString &name : QDir(folder).entryList({part}, QDir::AllEntries | QDir::NoDotAndDotDot))
        paths << pathsLike(folder + name + rest);
    return paths;
}

/// Windows' shells leave wildcards to the program. A word that fits no file stays as it is.
QStringList expanded(const QString &word)
{
    const bool isPattern = word.contains(u'*') || word.contains(u'?');
    const QStringList paths = isPattern ? pathsLike(QDir::fromNativeSeparators(word)) : QStringList();
    return paths.isEmpty() ? QStringList{word} : paths;
}

} // namespace

QStringList commandLine(int, char **)
{
    connectStandardStreams();
    // The arguments of main() have lost every letter that is not in the system's code page.
    int count = 0;
    wchar_t **const arguments = CommandLineToArgvW(GetCommandLineW(), &count);
    QStringList words;
    for (int index = 1; index < count; ++index)
        words << expanded(QString::fromWCharArray(arguments[index]));
    LocalFree(static_cast<void *>(arguments));
    return words;
}

} // namespace stonestep::platform
