#pragma once

#include "recurrence/reading/line.h"

#include <QSet>

namespace stonestep {

/// The named values that following a program has given rise to. A variable that is given several values has a
/// name for each.
class Definitions
{
public:
    /// No definition gets one of these names.
    explicit Definitions(QSet<QString> reserved) : m_taken(std::move(reserved)) {}

    /// Returns the name that it has got.
    Syntax define(const Line &line, const Syntax &value);
    /// A name with parameters.
    void defineHelper(const Line &function, const Syntax &value);
    /// What a name that has been defined stands for; anything else as it is.
    const Syntax &meaningOf(const Syntax &syntax) const;
    /// The statements for those that `users` need, directly or not. Adds the lines that they are from.
    std::vector<Syntax> neededBy(const std::vector<Syntax> &users, QSet<int> &lines) const;

private:
    struct Entry {
        QString wish;
        Syntax statement;
        int firstLine = 0;
        int lastLine = 0;

        QString name() const
        {
            return statement.parts[0].kind == Syntax::Kind::Name ? statement.parts[0].text : wish;
        }
    };

    QSet<QString> m_taken;
    std::vector<Entry> m_entries;
};

} // namespace stonestep
