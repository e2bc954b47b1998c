#pragma once

#include "base/cell.h"
#include "recurrence/operations.h"
#include "recurrence/place.h"

#include <memory>
#include <optional>

namespace stonestep {

/// By how much an index grows when i, j or k grows by one.
struct Slopes {
    Value i = 0;
    Value j = 0;
    Value k = 0;

    /// From a cell to the next on its diagonal, if k grows by `ofK`.
    Value alongDiagonal(Value ofK = 1) const { return i + j + k * ofK; }
    friend bool operator==(Slopes, Slopes) = default;
};

struct Expression;
using Tree = std::shared_ptr<const Expression>;

/// `low <= k < high`, with either sign at either end.
struct Loop {
    QString variable;
    Tree low;
    Tree high;
    bool includesLow = true;
    bool includesHigh = false;
};

/// An argument of min, max or sum: one value, or one for each round of its loop.
struct Argument {
    Tree value;
    Tree filter{}; ///< The condition that is written after it. May be null.
    std::optional<Loop> loop{};
    /// When it counts, as make() works it out: if the filter holds and, where the value is itself a min or a
    /// max, if that has something to choose from. Null if it always does.
    Tree condition{};
};

/// A node of a checked recurrence, with every name written out.
struct Expression {
    Op op = Op::Number;
    Place place{};
    std::vector<Tree> operands{};
    Value number = 0;
    QString text{};
    std::vector<Argument> arguments{};
    int list = -1; ///< For Item and Length: which of Recurrence::lists is the first operand.

    // make() works these out.
    Uses uses{};
    bool isList = false;
    qsizetype size = 1;             ///< How many nodes it has, this one included.
    int letters = 0;                ///< How many the value has, or each item of a list. 0 for numbers.
    std::optional<Slopes> slopes{}; ///< Only for an index: a sum of i, j, k and fixed numbers.

    const Expression &operand(int index) const { return *operands[index]; }
    bool readsTable() const { return uses.testFlag(Use::Table); }
    bool isPrefixSum() const { return op == Op::Item && operand(0).unnamed().op == Op::Prefix; }
    /// What it stands for, if it is a name.
    const Expression &unnamed() const { return op == Op::Named ? operand(0).unnamed() : *this; }
    /// Its operands, and every part of its arguments.
    std::vector<const Expression *> parts() const;
};

Tree make(Expression expression);
Tree numberTree(Value value, Place place = {});
/// `tree + amount`, folded into a number at its end: (j + 1) − 1 gives j.
Tree plus(const Tree &tree, Value amount);

/// Whether the two are written alike. With `iIsJ`, as they stand in a cell of one item.
bool isSameTree(const Expression &one, const Expression &other, bool iIsJ = false);

/// One of the things that an expression adds up.
struct Term {
    const Expression *value = nullptr;
    bool isSubtracted = false;
};

/// Looks through names, brackets and minus signs. An expression that is no sum is its own only term.
std::vector<Term> termsOf(const Expression &expression);

/// The most nodes that working it out can come to, if every loop had that many rounds.
double mostOperationsOf(const Expression &expression, double rounds);

/// Whether all cells of a diagonal give it the same value, if k grows by `slopeOfK` from cell to cell.
bool isSameAlongDiagonal(const Expression &expression, Value slopeOfK = 1);
/// Whether the cells of one diagonal differ in how many rounds its loop has, as with 0 <= k < i.
bool hasUnevenLoop(const Argument &argument);

} // namespace stonestep
