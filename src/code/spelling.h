#pragma once

#include "code/listing.h"

namespace stonestep {

enum class Type { Truth, Index, Number, Numbers, Word, Words, Table, Memo };

constexpr bool isScalar(Type type)
{
    return type == Type::Truth || type == Type::Index || type == Type::Number;
}

/// How one language writes things. In a pattern, $1 to $4 stand for the parts that its comment lists.
struct Spelling {
    QString indent;
    QString comment;
    QString ending;  ///< Of a statement.
    QString opening; ///< Of a block.
    QString closing;
    QStringList types; ///< For each Type, where the language names them.
    QString constant;  ///< Type, name, value. So is `variable`.
    QString variable;
    QString test; ///< Condition. So is `otherTest`.
    QString otherTest;
    QString loopUp;        ///< Variable, first, one past the last, the test for going on.
    QString loopDown;      ///< Variable, first, one past the last, last.
    QString function;      ///< Name, the row's type, the row.
    QString cellFunction;  ///< Name.
    QString afterFunction; ///< What follows the closing of a cell function.

    QStringList logic;   ///< And, or, not, equal, unequal.
    QString conditional; ///< Value, condition, other value.
    QString truthAsNumber;
    QString wideSuffix; ///< Of a literal that is to have 64 bits or more.
    QString widened;    ///< Empty where an index is as wide as any number.
    QString narrowed;
    QString quotient; ///< Dividend, divisor. Empty where there is an operator, and so is `remainder`.
    QString remainder;
    QString math; ///< What stands before min, max and abs.
    QString largest;
    QString smallest;

    QString length;
    QString list;   ///< Type, items.
    QString joined; ///< Two lists.
    QString sorted;
    QString words;    ///< Type, items.
    QString contains; ///< Words, a word.
    QString zeros;    ///< Count, zero, the count in brackets if it is a sum. So are the next two.
    QString table;
    QString memo;
    QString memoCell; ///< Name, i, j. So are `memoHas` and `memoValue`.
    QString memoHas;
    QString memoValue;

    QString main; ///< Function, the row's type, its name, its values.
    QString letterPrefix{};
    QString letterAsWord{};

    const QString &nameOf(Type type) const { return types[static_cast<int>(type)]; }
};

/// What a program's values need beyond a language's plain numbers and letters.
struct Needs {
    bool hasLargeNumbers = false; ///< Past what a double holds exactly.
    Value largestLetter = 0;
};

Spelling spellingOf(Language language, Needs needs);

/// Fills $1 to $4 in one pass, so that a $ in users' text stays text. A pattern may leave parts out.
QString fill(const QString &pattern, const QStringList &parts);

} // namespace stonestep
