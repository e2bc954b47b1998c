#include "model/json_fields.h"

namespace stonestep {

JsonFields::JsonFields(const QJsonValue &json) : m_unread(json.toObject())
{
    if (!json.isObject())
        throw InputError(Tr::tr("An object in { } was expected."));
}

std::optional<QJsonValue> JsonFields::take(const QString &key, QJsonValue::Type type, const QString &expected)
{
    QJsonValue value = m_unread.take(key);
    if (value.isUndefined())
        return std::nullopt;
    if (value.type() != type)
        throw InputError(say(Tr::tr("“%1” must be %2."), key, expected));
    return value;
}

std::optional<QString> JsonFields::text(const QString &key)
{
    const auto value = take(key, QJsonValue::String, Tr::tr("text in quotes"));
    return value ? std::optional(value->toString()) : std::nullopt;
}

std::optional<QJsonArray> JsonFields::list(const QString &key)
{
    const auto value = take(key, QJsonValue::Array, Tr::tr("a list in [ ]"));
    return value ? std::optional(value->toArray()) : std::nullopt;
}

std::optional<QJsonValue> JsonFields::object(const QString &key)
{
    return take(key, QJsonValue::Object, Tr::tr("an object in { }"));
}

void JsonFields::read(const QString &key, QString &field, int longest)
{
    field = text(key).value_or(field);
    if (field.size() > longest)
        throw InputError(say(Tr::tr("“%1” is longer than the limit of %2 characters."), key, longest));
}

void JsonFields::read(const QString &key, bool &field)
{
    field = take(key, QJsonValue::Bool, Tr::tr("true or false")).value_or(field).toBool();
}

void JsonFields::read(const QString &key, int &field, int largest)
{
    const QString expected = say(Tr::tr("a whole number from 0 to %1"), grouped(largest));
    field = take(key, QJsonValue::Double, expected).value_or(field).toInt(-1);
    if (field < 0 || field > largest)
        throw InputError(say(Tr::tr("“%1” must be %2."), key, expected));
}

void JsonFields::finish() const
{
    if (!m_unread.isEmpty())
        throw InputError(
            say(Tr::tr("“%1” is not a key that belongs here."), m_unread.begin().key().left(40)));
}

} // namespace stonestep
