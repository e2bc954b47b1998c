#pragma once

#include "recurrence/syntax.h"

namespace stonestep {

/// One thing that a text says: a line of a recurrence, or a statement of a program.
struct Line {
    enum class Kind {
        Assign,
        If,     ///< The value is its condition.
        Loop,   ///< The value is its range, as a chain, or Unread.
        Return, ///< Also what a sentence gives as the answer.
        Continue,
        Function, ///< The target is its name with its parameters.
        Effect,   ///< A call that is made for what it does.
        Unread,   ///< The value says why.
    };

    Kind kind = Kind::Assign;
    Place place{};
    int lastLine = 0;
    Syntax target{};
    Syntax value{};
    std::optional<Syntax> condition{}; ///< That follows the value of an Assign, as on a board.
    std::vector<Line> body{};
    std::vector<Line> otherwise{};
};
using Lines = std::vector<Line>;

/// Each line, and then the lines inside it. `Group` is Lines, const or not.
template <typename Group, typename Visit>
void forEachLine(Group &lines, const Visit &visit)
{
    for (auto &line : lines) {
        visit(line);
        forEachLine(line.body, visit);
        forEachLine(line.otherwise, visit);
    }
}

/// Stands for a value that cannot be followed. It is an error only if the recurrence needs it.
inline Syntax unreadSyntax(Place place, const QString &cause)
{
    return {Syntax::Kind::Unread, cause, place};
}

} // namespace stonestep
