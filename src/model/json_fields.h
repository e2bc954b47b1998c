#pragma once

#include "base/names.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>
#include <set>

namespace stonestep {

/// Reads the keys of an object into fields, which keep their defaults where a key is absent. All of it throws
/// InputError, naming the key.
class JsonFields
{
public:
    static constexpr int kLargestNumber = 999'999'999;

    explicit JsonFields(const QJsonValue &json);

    QJsonValue::Type typeOf(const QString &key) const { return m_unread.value(key).type(); }
    std::optional<QJsonValue> take(const QString &key, QJsonValue::Type type, const QString &expected);
    std::optional<QString> text(const QString &key);
    std::optional<QJsonArray> list(const QString &key);
    std::optional<QJsonValue> object(const QString &key);

    void read(const QString &key, QString &field, int longest);
    void read(const QString &key, bool &field);
    void read(const QString &key, int &field, int largest = kLargestNumber);

    template <typename Enum>
    void read(const QString &key, Enum &field)
    {
        if (const auto id = text(key))
            field = fromId<Enum>(*id, key);
    }

    template <typename Enum>
    void read(const QString &key, std::set<Enum> &field)
    {
        if (const auto ids = list(key)) {
            field.clear();
            for (const auto &id : *ids)
                field.insert(fromId<Enum>(id.toString(), key));
        }
    }

    /// Refuses any key that has not been read: a misspelt one would otherwise pass for an absent one.
    void finish() const;

private:
    QJsonObject m_unread;
};

} // namespace stonestep
