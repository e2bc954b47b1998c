#pragma once

#include "base/names.h"
#include "recurrence/place.h"

#include <QJsonObject>

#include <memory>
#include <optional>

namespace stonestep {

constexpr qsizetype kLongestShownText = 4000;

/// A table of a TOML file, whose keys are taken one by one. Everything here throws RecurrenceError with the
/// place in the file, so that an editor can mark it.
class TomlTable
{
public:
    /// A text, and where in the file its first character stands.
    struct Text {
        QString text;
        Place place;

        /// Runs `read`, and turns a place within the text into its place in the file.
        void locating(const std::function<void()> &read) const;
    };

    static TomlTable parse(const QString &text);

    Place place() const;
    /// Of the key, or of the table if it has no such key.
    Place placeOf(const QString &key) const;
    QStringList keys() const;

    // Each gives nothing, or an empty list, if the key is absent.
    std::optional<Text> text(const QString &key);
    /// One text or a list of them.
    QList<Text> texts(const QString &key);
    /// A text, or a list of texts and of pairs of texts. A lone text has an empty first half.
    QList<std::pair<Text, Text>> pairs(const QString &key);
    std::optional<bool> flag(const QString &key);
    std::optional<qint64> number(const QString &key, qint64 least, qint64 most);
    std::optional<std::pair<qint64, qint64>> range(const QString &key, qint64 least, qint64 most);
    /// An absent table is an empty one.
    TomlTable table(const QString &key);
    QList<TomlTable> tables(const QString &key);
    QJsonObject toJson() const;

    template <typename Enum>
    Enum choice(const QString &key, Enum fallback)
    {
        if (const std::optional<Text> id = text(key))
            id->locating([&] { fallback = fromId<Enum>(id->text, key); });
        return fallback;
    }

    /// For a text that is shown: no more of it than can be laid out at once. Cutting it is a slip.
    Text shortened(Text text) const;
    /// A fault that leaves the file usable. All tables of a file share them.
    void addSlip(Place place, const QString &cause) const;
    const std::vector<RecurrenceError> &slips() const;

    /// A misspelt key would otherwise pass for an absent one.
    void finish() const;

private:
    struct Source;

    explicit TomlTable(std::shared_ptr<const Source> source) : m_source(std::move(source)) {}

    std::shared_ptr<const Source> m_source;
    QStringList m_asked;
};

} // namespace stonestep
