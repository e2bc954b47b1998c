#pragma once

#include "code/listing.h"

#include <QSet>

namespace stonestep {

/// Hands out names that a language takes, and that clash with nothing else in the program.
class Identifiers
{
public:
    explicit Identifiers(Language language) : m_language(language) {}

    /// A name that nothing else has or will have.
    QString unique(const QString &wish);
    /// A name that may come again, once it is no longer among the `live` ones.
    QString local(const QString &wish, const QStringList &live);
    /// "left sum" as left_sum or as leftSum.
    QString fromWords(const QString &words) const;

private:
    QString firstFree(const QString &wish, const std::function<bool(const QString &)> &isTaken) const;

    Language m_language;
    QSet<QString> m_unique;
    QSet<QString> m_locals;
};

} // namespace stonestep
