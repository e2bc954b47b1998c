#include "recurrence/renumbering.h"

namespace stonestep {
namespace {

bool isFixed(const Tree &tree)
{
    return !tree->uses.testAnyFlags(Use::Cell | Use::Loop);
}

} // namespace

Tree Renumbering::withFixedPartsRenumbered(const Tree &index) const
{
    if (isFixed(index))
        return (*this)(index);
    Expression node = *index;
    for (Tree &operand : node.operands)
        operand = withFixedPartsRenumbered(operand);
    return make(std::move(node));
}

// Indices keep their own words, a name included, and take what they lack as a number at their end.
Tree Renumbering::raised(const Tree &index, Value shift) const
{
    return plus(withFixedPartsRenumbered(index),
                shift - m_shift * index->slopes.value_or(Slopes()).alongDiagonal());
}

Argument Renumbering::renumbered(Argument argument) const
{
    argument.value = (*this)(argument.value);
    argument.filter = (*this)(argument.filter);
    if (argument.loop) {
        argument.loop->low = raised(argument.loop->low, m_shift);
        argument.loop->high = raised(argument.loop->high, m_shift);
    }
    return argument;
}

Tree Renumbering::operator()(const Tree &tree) const
{
    if (!tree || m_shift == 0)
        return tree;
    if (tree->slopes && !isFixed(tree))
        return raised(tree, 0);

    Expression node = *tree;
    const bool isIndexed = node.op == Op::Item || node.op == Op::RangeSum;
    const bool isBetweenItems =
        isIndexed && (m_rowIsBetweenItems || node.operand(0).unnamed().op == Op::Prefix);
    Value shift = isBetweenItems ? 0 : m_shift;
    if (isIndexed)
        node.number += shift;
    const bool comparesIndices = isComparison(node.op) && node.operand(0).slopes && node.operand(1).slopes;
    if (comparesIndices) // Both sides move alike, so that i > j stays, and i > 0 becomes i > 1.
        shift = m_shift * node.operand(0).slopes.value_or(Slopes()).alongDiagonal();
    for (Tree &operand : node.operands) {
        const bool isIndex = operand->slopes && (isIndexed || comparesIndices || node.op == Op::Read);
        operand = isIndex ? raised(operand, shift) : (*this)(operand);
    }
    for (Argument &argument : node.arguments)
        argument = renumbered(argument);
    return make(std::move(node));
}

} // namespace stonestep
