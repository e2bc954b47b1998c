#include "lessons/problem_draft.h"

#include "base/text.h"
#include "io/files.h"
#include "problems/problem_file.h"

#include <QFileInfo>

namespace stonestep {
namespace {

/// With the line ends that an editor gives back.
QString textOfFile(const QString &path)
{
    return readTextFile(path, kProblemMegabytes).replace("\r\n", "\n");
}

} // namespace

ProblemDraft ProblemDraft::open(const QString &path)
{
    const QString text = textOfFile(path);
    return {text, text, QFileInfo(path).absoluteFilePath(), text};
}

ProblemDraft ProblemDraft::fromJson(const QJsonValue &json)
{
    return {json["text"].toString(), json["saved"].toString(), json["path"].toString(),
            json["shown"].toString()};
}

QJsonObject ProblemDraft::toJson() const
{
    return {{"text", text}, {"saved", saved}, {"path", path}, {"shown", shown}};
}

bool ProblemDraft::hasChangedOnDisk() const
{
    if (!QFile::exists(path))
        return false;
    const std::optional<QString> onDisk = unlessRefused([&] { return textOfFile(path); });
    return onDisk != saved && onDisk != text;
}

void ProblemDraft::save(const QString &to)
{
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > kProblemMegabytes * kMegabyte)
        throw Error(say(Tr::tr("A problem file can have at most %1 MB."), kProblemMegabytes));
    writeFile(to, bytes);
    saved = text;
    path = to;
}

QString problemTemplate()
{
    return textOfFile(":/templates/problem.toml");
}

} // namespace stonestep
