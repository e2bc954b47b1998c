#include "model/source_json.h"

#include "model/json_fields.h"
#include "problems/problem_file.h"

#include <QCryptographicHash>

namespace stonestep {

QJsonValue toJson(const ProblemSource &source)
{
    if (source == ProblemSource{.id = source.id})
        return source.id;
    QJsonObject json;
    for (const auto &[key, text] : {std::pair{"id", source.id},
                                    {"file", source.file},
                                    {"recurrence", source.recurrence},
                                    {"name", source.name}}) {
        if (!text.isEmpty())
            json[key] = text;
    }
    if (source.firstIndex != 0)
        json["firstIndex"] = source.firstIndex;
    return json;
}

ProblemSource sourceFromJson(const QJsonValue &json)
{
    if (json.isString())
        return {.id = json.toString()};
    constexpr int kLongestText = kProblemMegabytes << 20;
    JsonFields fields(json);
    ProblemSource source;
    fields.read("id", source.id, kLongestText);
    fields.read("file", source.file, kLongestText);
    fields.read("recurrence", source.recurrence, kLongestText);
    fields.read("name", source.name, kLongestText);
    fields.read("firstIndex", source.firstIndex, 1);
    fields.finish();
    return source;
}

QString fingerprintOf(const ProblemSource &source)
{
    const QStringList parts{source.id, source.file, source.recurrence, source.name,
                            QString::number(source.firstIndex)};
    const QByteArray bytes = parts.join(QChar::Null).replace("\r\n", "\n").toUtf8();
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(8).toHex());
}

ProblemSource originalOf(const ProblemSource &source)
{
    return source.id.isEmpty() && source.file.isEmpty() ? source : ProblemSource{source.id, source.file};
}

} // namespace stonestep
