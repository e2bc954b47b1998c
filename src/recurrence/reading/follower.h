#pragma once

#include "recurrence/reading/definitions.h"

#include <QMap>
#include <QStringList>

namespace stonestep {

/// Works out what a stretch of a program comes to, as one value, without running it. All of it throws
/// RecurrenceError.
class Follower
{
public:
    /// What each variable holds. A cell that is stored under a name is at that name with "[]" after it.
    using Values = QMap<QString, Syntax>;

    /// What the program's cells are.
    struct Subject {
        QString table{};               ///< Or the function that calls itself.
        std::vector<Syntax> indices{}; ///< The names of the two.
        QStringList parameters{};      ///< All of the function's, the indices among them.
        QSet<QString> memos{};
    };

    /// Where the lines stand.
    enum class Part {
        Setup, ///< What cannot be followed there only spoils the names that it touches.
        Cell,
        Helper, ///< Its variables get no names.
    };

    /// Both outlive it.
    Follower(const Subject &subject, Definitions &definitions, Part part)
        : m_subject(subject), m_definitions(definitions), m_part(part)
    {
    }

    /// What the variables hold after these lines.
    Values follow(const Lines &lines, Values values);
    /// The key of what is returned.
    static QString returned() { return "return"; }

    const QStringList &assumptions() const { return m_assumptions; }
    /// What the first call of the function passes for each parameter.
    const Values &firstArguments() const { return m_firstArguments; }

private:
    using Rest = std::vector<const Line *>; ///< The next line comes last.

    Values followRest(Rest rest, Values values);
    void assign(const Line &line, Values &values);
    void store(const Line &line, const Syntax &value, Values &values);
    void loop(const Line &line, Values &values);
    Syntax valueAfterLoop(const QString &key, const Values &before, const Syntax &afterRound,
                          const Syntax &range, Place place);
    bool takePrefixSums(const Line &line, Values &values) const;
    void effect(const Line &line, Values &values);
    void checkReturn(const Syntax &value, const Values &values) const;
    /// The lines that run when the cell is not in the memo; null if this is no test of a memo.
    const Lines *linesOnMiss(const Line &branch, const Syntax &condition, const Values &values);
    Values merged(const Syntax &condition, const Values &one, const Values &other);

    Syntax valueOf(const Syntax &syntax, const Values &values);
    Syntax callOfTable(const Syntax &call);
    bool isOwnCell(const Syntax &applied) const;
    bool usesMemo(const Syntax &syntax) const;
    void spend(const Syntax &value);

    const Subject &m_subject;
    Definitions &m_definitions;
    Part m_part;
    QMap<QString, int> m_timesAssigned;
    QStringList m_assumptions;
    Values m_firstArguments;
    QString m_memoReturned;
    QString m_loopVariable;
    int m_loops = 0;    ///< That are open.
    int m_branches = 0; ///< The same.
    qsizetype m_work = 0;
};

} // namespace stonestep
