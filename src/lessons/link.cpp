#include "lessons/link.h"

#include "base/error.h"
#include "base/text.h"
#include "io/files.h"
#include "lessons/lesson.h"

#include <QJsonDocument>
#include <QtEndian>

namespace stonestep {
namespace {

constexpr QStringView kStart = u"view=";
/// Within what browsers take in an address, and enough for 10,000 stones of any size.
constexpr qsizetype kLongestFragment = 80'000;
constexpr qsizetype kMostBytes = kMegabyte;
constexpr auto kAlphabet = QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals;

[[noreturn]] void refuseAsDamaged()
{
    throw InputError(Tr::tr("This link is damaged. Part of it may have been cut off: ask for it again."));
}

[[noreturn]] void refuseAsTooLarge()
{
    throw InputError(Tr::tr("This link holds more than a link may. Ask for a lesson file in its place."));
}

QByteArray unpacked(const QString &fragment)
{
    if (fragment.size() > kLongestFragment)
        refuseAsTooLarge();
    const QByteArray packed = QByteArray::fromBase64(fragment.mid(kStart.size()).toLatin1(), kAlphabet);
    if (!fragment.startsWith(kStart) || packed.size() <= qsizetype{sizeof(quint32)})
        refuseAsDamaged();
    // qUncompress() would set aside as much memory as the first four bytes ask for.
    if (qFromBigEndian<quint32>(packed.constData()) > kMostBytes)
        refuseAsTooLarge();
    const QByteArray bytes = qUncompress(packed);
    if (bytes.size() > kMostBytes)
        refuseAsTooLarge();
    return bytes;
}

} // namespace

QString fragmentOf(const Link &link)
{
    QJsonObject json{{"lesson", toJson(Lesson{link.scene})}};
    if (!link.attempt.isEmpty())
        json["attempt"] = link.attempt;
    const QByteArray bytes = QJsonDocument(json).toJson(QJsonDocument::Compact);
    const QString fragment = kStart.toString() + QString::fromLatin1(qCompress(bytes, 9).toBase64(kAlphabet));
    if (bytes.size() > kMostBytes || fragment.size() > kLongestFragment)
        throw InputError(Tr::tr("This is too much for a link. Add the view to a lesson, and send its file."));
    return fragment;
}

Link linkIn(const QString &fragment)
{
    const QJsonObject json = QJsonDocument::fromJson(unpacked(fragment)).object();
    if (!json["lesson"].isObject())
        refuseAsDamaged();
    Lesson lesson;
    try {
        lesson = lessonFromJson(json["lesson"].toObject());
    } catch (const InputError &error) {
        throw InputError(say(Tr::tr("This link cannot be opened. %1"), error.message()));
    }
    if (lesson.size() != 1)
        refuseAsDamaged();
    return {lesson.first(), json["attempt"].toString()};
}

} // namespace stonestep
