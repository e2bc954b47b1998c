#pragma once

#include "keeping/store.h"
#include "problems/problem.h"

namespace stonestep {

/// The problems and recurrences that the user has opened, pasted or written.
class OwnProblems : public QObject
{
    Q_OBJECT

public:
    struct Kept {
        ProblemSource source{};
        QString name{};
        QString path{};        ///< Of the file that it was read from or saved to, if any.
        QStringList earlier{}; ///< The fingerprints of what it was before it was edited.
    };

    explicit OwnProblems(Store &store);

    /// The oldest first.
    const QList<Kept> &all() const { return m_all; }
    std::optional<Kept> find(const ProblemSource &source) const;

    /// It takes the place of what its file held before, and of the problem that it was `editedFrom`, unless
    /// that lives on in a file of its own. Returns the fingerprints of those whose place it has taken.
    QStringList keep(const Problem &problem, const QString &path = {},
                     const std::optional<ProblemSource> &editedFrom = {});
    void forget(const ProblemSource &source);

signals:
    void changed();

private:
    void discard(const ProblemSource &source);
    void read();

    Store &m_store;
    QList<Kept> m_all;
};

} // namespace stonestep
