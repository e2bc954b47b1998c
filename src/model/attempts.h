#pragma once

#include "keeping/store.h"
#include "modes/write/writing.h"

namespace stonestep {

/// What has been written in Write. Each problem has one attempt in the editor, and any number beside it.
class Attempts : public QObject
{
    Q_OBJECT

public:
    enum class Origin {
        User,
        Link,
        Namesake, ///< It belongs to another problem of the same name, such as an earlier form of this one.
    };

    struct Kept {
        Version version;
        Attempt attempt;
        Origin origin = Origin::User;

        QString problemName() const;
        /// Throws InputError.
        SharedProblem problem() const;
    };

    explicit Attempts(Store &store);

    Kept inEditor(const Problem &problem);
    /// The newest first. Those of namesakes are there only while the editor is empty.
    QList<Kept> beside(const Problem &problem);
    /// The newest text of each problem.
    QList<Kept> newest();

    /// For the user's own edits. A link's text becomes theirs once they change it.
    void put(const Problem &problem, const Attempt &attempt);
    /// Puts it in the editor. What was there goes beside it.
    void putBeside(const Problem &problem, const Attempt &attempt, Origin origin = Origin::User);
    /// It goes beside the editor, unless that is empty.
    void addFromLink(const Problem &problem, const QString &text);
    /// For a problem of which only the id is known. It is offered to each problem with that id.
    void addForNamesakes(const QString &id, const Attempt &attempt);
    /// Gives an edited problem the attempt at its earlier form, unless it has one.
    void carryOver(const QString &earlierFingerprint, const Problem &problem);
    void discard(const Kept &kept);

    /// What was last pasted into Check My Work.
    QString pasted();
    void keepPasted(const QString &text);

signals:
    /// By anything but put().
    void changed();

private:
    Store &m_store;
};

} // namespace stonestep
