#pragma once

#include "recurrence/place.h"

#include <vector>

namespace stonestep {

/// A piece of a recurrence as it was written, before its names mean anything.
struct Syntax {
    enum class Kind {
        Number,
        Letters,
        Name,
        Sign,      ///< An operator.
        Prefixed,  ///< Signs, then their operand.
        Chain,     ///< Operands, with signs of one rank between them.
        Group,     ///< What stands in brackets, between the commas. The text is the opening bracket.
        Applied,   ///< A name or a group, then groups: a call, an item or a cell.
        Slice,     ///< The two ends of a[l:r].
        If,        ///< A value, its condition, and perhaps what else holds.
        For,       ///< A value, its loops, and perhaps a Filter.
        Filter,    ///< The condition after a loop.
        Statement, ///< What is defined, its value, and perhaps a Filter.
    };

    Kind kind = Kind::Number;
    QString text;
    Place place;
    std::vector<Syntax> parts;

    bool isName(QStringView name) const { return kind == Kind::Name && text == name; }
};

/// Both throw RecurrenceError.
std::vector<Syntax> parseStatements(const QString &text);
Syntax parseExpression(const QString &text);

} // namespace stonestep
