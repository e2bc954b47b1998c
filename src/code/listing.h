#pragma once

#include "base/names.h"
#include "code/mark.h"
#include "dp/solution.h"
#include "steps/step.h"

namespace stonestep {

enum class Language { Python, Cpp, Java, JavaScript };
/// The id is the ending of its source files.
QList<Name<Language>> namesOf(Language);

/// A whole program that solves one row by one method and fill order, printed from the recurrence's tree.
class Listing
{
public:
    /// Any text will do: each is made into a name that the language takes.
    struct Names {
        QString function; ///< "stone_game"
        QString row;      ///< "stones"; empty for the recurrence's own.
    };

    Listing() = default;
    Listing(const Instance &instance, Plan plan, Language language, const Names &names);

    const QStringList &lines() const { return m_lines; }
    QString code() const;
    /// The line that a step runs, or -1. The solution is that of the listing's instance.
    int lineOf(const Step &step, const Solution &solution) const;
    /// The last line of the work on one cell, so that a view can keep all of that in sight.
    int lastLineOfCell() const;
    /// The values of the variables on a line, or nothing if they are not in play at this step.
    QString noteAt(int line, const Step &step, const Solution &solution) const;

private:
    int find(const std::function<bool(const Mark &)> &isWanted) const;
    int lineInCell(const Step &step, const Solution &solution) const;
    QString noteInCell(int line, const Step &step, const Solution &solution) const;

    QStringList m_lines;
    std::vector<Mark> m_marks; ///< For each line.
    Method m_method = Method::BottomUp;
};

} // namespace stonestep
