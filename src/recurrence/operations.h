#pragma once

#include <QFlags>
#include <QStringView>

#include <algorithm>
#include <array>

namespace stonestep {

enum class Op {
    Number,  ///< `number` is its value.
    Letters, ///< `text` holds them.
    I,
    J,
    K,     ///< The variable of the loop around it. `text` is its name.
    Fact,  ///< In a problem's sentences, a number that the step supplies. `number` says which.
    Named, ///< `text` is the name, and the operand what it stands for.

    Row,    ///< The user's numbers or letters, as a list.
    Prefix, ///< The list P.
    List,   ///< Of its operands.
    Concatenate,
    Sorted,
    Length,

    Item,     ///< Of a list, at an index. `number` is the index of the list's first item.
    RangeSum, ///< Of the row, from one index to another. `number` is as for Item.
    Read,     ///< Of the cell with these two indices.

    Negate,
    Not,
    Abs,
    Add,
    Subtract,
    Multiply,
    Divide,    ///< Rounds down.
    Remainder, ///< Has the sign of the divisor.
    JoinLetters,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,  ///< Whether the first operand is in the second, a List that may be Named.
    And, ///< As in Python, these two give the operand that decides.
    Or,
    Conditional, ///< The operands are the value, the condition and the other value.

    Min, ///< These three have arguments in place of operands.
    Max,
    Sum,
};

/// What the value of an expression depends on.
enum class Use {
    Cell = 1, ///< i or j.
    Loop = 2, ///< The variable of a loop around it.
    Data = 4, ///< Items of a list, or facts.
    Sums = 8, ///< Prefix sums, which are data too.
    Table = 16,
    OwnLoop = 32, ///< It holds a loop.
    Size = 64,    ///< The length of a list, as n is.
};
Q_DECLARE_FLAGS(Uses, Use)

} // namespace stonestep

// Outside the namespace, where it does not hide the operators of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(stonestep::Uses)

namespace stonestep {

/// How tightly a piece of text holds together, from the loosest up.
enum class Rank { Conditional, Or, And, Not, Comparison, Sum, Product, Signed, Whole };

enum class OpKind {
    Value,
    List,
    Arithmetic, ///< It always works out all of its operands, which are numbers.
    Comparison,
    Logic,
    Aggregate,
};

/// What is true of an operation wherever it stands.
struct OpFacts {
    Op op;
    OpKind kind;
    Rank rank = Rank::Whole;
    QStringView sign{};  ///< As on a board, with the spaces around it; or the name of its function.
    QStringView typed{}; ///< The ways to type it between two operands, separated by spaces.
    Uses uses{};         ///< Besides what its operands use.
};

inline constexpr std::array kOpFacts{
    OpFacts{Op::Number, OpKind::Value},
    OpFacts{Op::Letters, OpKind::Value},
    OpFacts{Op::I, OpKind::Value, Rank::Whole, u"", u"", Use::Cell},
    OpFacts{Op::J, OpKind::Value, Rank::Whole, u"", u"", Use::Cell},
    OpFacts{Op::K, OpKind::Value, Rank::Whole, u"", u"", Use::Loop},
    OpFacts{Op::Fact, OpKind::Value, Rank::Whole, u"", u"", Use::Data | Use::Cell},
    OpFacts{Op::Named, OpKind::Value},
    OpFacts{Op::Row, OpKind::List},
    OpFacts{Op::Prefix, OpKind::List},
    OpFacts{Op::List, OpKind::List},
    OpFacts{Op::Concatenate, OpKind::List, Rank::Sum, u" + "},
    OpFacts{Op::Sorted, OpKind::List, Rank::Whole, u"sorted"},
    OpFacts{Op::Length, OpKind::Value, Rank::Whole, u"len", u"", Use::Size},
    OpFacts{Op::Item, OpKind::Value, Rank::Whole, u"", u"", Use::Data},
    OpFacts{Op::RangeSum, OpKind::Value, Rank::Whole, u"sum", u"", Use::Data | Use::Sums},
    OpFacts{Op::Read, OpKind::Value, Rank::Whole, u"", u"", Use::Table},
    OpFacts{Op::Negate, OpKind::Arithmetic, Rank::Signed, u"−"},
    OpFacts{Op::Not, OpKind::Arithmetic, Rank::Not, u"not "},
    OpFacts{Op::Abs, OpKind::Arithmetic, Rank::Whole, u"abs"},
    OpFacts{Op::Add, OpKind::Arithmetic, Rank::Sum, u" + ", u"+"},
    OpFacts{Op::Subtract, OpKind::Arithmetic, Rank::Sum, u" − ", u"-"},
    OpFacts{Op::Multiply, OpKind::Arithmetic, Rank::Product, u"·", u"*"},
    OpFacts{Op::Divide, OpKind::Arithmetic, Rank::Product, u" // ", u"//"},
    OpFacts{Op::Remainder, OpKind::Arithmetic, Rank::Product, u" % ", u"%"},
    OpFacts{Op::JoinLetters, OpKind::Value, Rank::Sum, u" + "},
    OpFacts{Op::Equal, OpKind::Comparison, Rank::Comparison, u" == ", u"== ="},
    OpFacts{Op::Unequal, OpKind::Comparison, Rank::Comparison, u" ≠ ", u"!="},
    OpFacts{Op::Less, OpKind::Comparison, Rank::Comparison, u" < ", u"<"},
    OpFacts{Op::AtMost, OpKind::Comparison, Rank::Comparison, u" ≤ ", u"<="},
    OpFacts{Op::Greater, OpKind::Comparison, Rank::Comparison, u" > ", u">"},
    OpFacts{Op::AtLeast, OpKind::Comparison, Rank::Comparison, u" ≥ ", u">="},
    OpFacts{Op::In, OpKind::Logic, Rank::Comparison, u" in ", u"in"},
    OpFacts{Op::And, OpKind::Logic, Rank::And, u" and ", u"and &&"},
    OpFacts{Op::Or, OpKind::Logic, Rank::Or, u" or ", u"or ||"},
    OpFacts{Op::Conditional, OpKind::Logic, Rank::Conditional},
    OpFacts{Op::Min, OpKind::Aggregate, Rank::Whole, u"min"},
    OpFacts{Op::Max, OpKind::Aggregate, Rank::Whole, u"max"},
    OpFacts{Op::Sum, OpKind::Aggregate, Rank::Whole, u"sum"},
};

constexpr const OpFacts &factsOf(Op op)
{
    return kOpFacts[static_cast<std::size_t>(op)];
}

static_assert(std::ranges::all_of(kOpFacts,
                                  [](const OpFacts &facts) { return factsOf(facts.op).op == facts.op; }));

constexpr bool isComparison(Op op)
{
    return factsOf(op).kind == OpKind::Comparison;
}

constexpr bool isAggregate(Op op)
{
    return factsOf(op).kind == OpKind::Aggregate;
}

} // namespace stonestep
