#include "support/engine/plain_evaluator.h"

#include <QtNumeric>

namespace stonestep {
namespace {

constexpr int kBitsPerLetter = 16;

void require(bool holds)
{
    if (!holds)
        throw PlainEvaluator::Failure();
}

Value calculated(Op op, Value x, Value y)
{
    Value result = 0;
    switch (op) {
    case Op::Add: require(!qAddOverflow(x, y, &result)); return result;
    case Op::Subtract: require(!qSubOverflow(x, y, &result)); return result;
    case Op::Multiply: require(!qMulOverflow(x, y, &result)); return result;
    case Op::Remainder:
        require(y != 0);
        result = y == -1 ? 0 : x % y;
        return (y > 0 ? result < 0 : result > 0) ? result + y : result;
    case Op::Divide:
        require(y != 0);
        if (y == -1)
            return calculated(Op::Subtract, 0, x);
        return x % y == calculated(Op::Remainder, x, y) ? x / y : x / y - 1;
    case Op::Min: return std::min(x, y);
    case Op::Max: return std::max(x, y);
    case Op::Equal: return x == y ? 1 : 0;
    case Op::Unequal: return x != y ? 1 : 0;
    case Op::Less: return x < y ? 1 : 0;
    case Op::AtMost: return x <= y ? 1 : 0;
    case Op::Greater: return x > y ? 1 : 0;
    case Op::AtLeast: return x >= y ? 1 : 0;
    default: qFatal("The plain evaluator lacks an operator.");
    }
}

} // namespace

PlainEvaluator::PlainEvaluator(const Instance &instance, Filling filling)
    : m_instance(instance), m_filling(filling),
      m_cells(static_cast<std::size_t>(instance.size()) * instance.size())
{
}

Value PlainEvaluator::valueOf(Cell cell)
{
    return this->cell(m_instance.shape().indexOf(cell.i), m_instance.shape().indexOf(cell.j));
}

Value PlainEvaluator::answer()
{
    return of(*m_instance.recurrence().answer, {.isAnswer = true});
}

Value PlainEvaluator::cell(Value i, Value j)
{
    std::optional<Value> ofEmpty;
    std::optional<Value> &known = j < i ? ofEmpty
                                        : m_cells.at((i - m_instance.shape().indexOf(0)) * m_instance.size() +
                                                     j - m_instance.shape().indexOf(0));
    if (known)
        return *known;
    for (const Case &line : m_instance.recurrence().cases) {
        if ((!line.length || *line.length == j - i + 1) &&
            (!line.condition || of(*line.condition, {i, j}) != 0))
            return known.emplace(of(*line.value, {i, j}));
    }
    throw Failure();
}

Value PlainEvaluator::read(Value i, Value j, Scene scene)
{
    if (scene.isAnswer)
        return cell(i, j);
    require(scene.i <= scene.j);
    require(j < i || (scene.i <= i && j <= scene.j && j - i < scene.j - scene.i));
    const bool isUnfilled = m_filling == Filling::FromTop && i > scene.i && j - i >= m_instance.baseLength();
    return isUnfilled ? 0 : cell(i, j);
}

const Row &PlainEvaluator::list(const Expression &node)
{
    if (const auto known = m_lists.find(&node); known != m_lists.end())
        return known->second;
    Row items = node.op == Op::Row ? m_instance.row() : Row();
    if (node.op == Op::Prefix) {
        items = {0};
        for (const Value item : m_instance.row())
            items.push_back(items.back() + item);
    }
    for (const Tree &operand : node.operands)
        std::ranges::copy(operand->isList ? list(*operand) : Row{of(*operand, {})},
                          std::back_inserter(items));
    if (node.op == Op::Sorted)
        std::ranges::sort(items);
    return m_lists[&node] = items;
}

void PlainEvaluator::forEachOption(const Expression &node, Scene scene, const Visit &visit)
{
    const int worst = node.op == Op::Min ? 1 : -1;
    for (const Argument &each : node.arguments) {
        const std::optional<Loop> &loop = each.loop;
        const Value first = loop ? of(*loop->low, scene) + (loop->includesLow ? 0 : 1) : scene.k;
        const Value last = loop ? of(*loop->high, scene) - (loop->includesHigh ? 0 : 1) : scene.k;
        Scene round = scene;
        for (round.k = first; round.k <= last; ++round.k) {
            if ((!each.filter || of(*each.filter, round) != 0) &&
                (node.op == Op::Sum || infinityOf(*each.value, round) != worst))
                visit(*each.value, round);
        }
    }
}

int PlainEvaluator::infinityOf(const Expression &node, Scene scene)
{
    const auto part = [&](int index) { return infinityOf(node.operand(index), scene); };
    bool hasOption = false;
    switch (node.op) {
    case Op::Named: return part(0);
    case Op::Negate: return -part(0);
    case Op::Add: return std::clamp(part(0) + part(1), -1, 1);
    case Op::Subtract: return std::clamp(part(0) - part(1), -1, 1);
    case Op::Min:
    case Op::Max:
        forEachOption(node, scene, [&](const Expression &, Scene) { hasOption = true; });
        return hasOption ? 0 : node.op == Op::Min ? 1 : -1;
    default: return 0;
    }
}

Value PlainEvaluator::aggregate(const Expression &node, Scene scene)
{
    std::optional<Value> result;
    forEachOption(node, scene, [&](const Expression &value, Scene round) {
        const Value next = of(value, round);
        result = result ? calculated(node.op == Op::Sum ? Op::Add : node.op, *result, next) : next;
    });
    require(result || node.op == Op::Sum);
    return result.value_or(0);
}

Value PlainEvaluator::of(const Expression &node, Scene scene)
{
    const auto part = [&](int index) { return of(node.operand(index), scene); };
    const auto item = [&](const Row &items, Value index) {
        require(index >= node.number && index - node.number < std::ssize(items));
        return items[index - node.number];
    };
    Value result = 0;
    switch (node.op) {
    case Op::Number: return node.number;
    case Op::Letters:
        for (const QChar letter : node.text)
            result = (result << kBitsPerLetter) + letter.unicode();
        return result;
    case Op::JoinLetters: return (part(0) << (kBitsPerLetter * node.operand(1).letters)) + part(1);
    case Op::I: return scene.i;
    case Op::J: return scene.j;
    case Op::K: return scene.k;
    case Op::Named: return part(0);
    case Op::Length: return std::ssize(list(node.operand(0)));
    case Op::Item: return item(list(node.operand(0)), part(1));
    case Op::RangeSum:
        for (Value index = part(0), last = part(1); index <= last; ++index)
            result += item(m_instance.row(), index);
        return result;
    case Op::Read: return read(part(0), part(1), scene);
    case Op::Negate: return calculated(Op::Subtract, 0, part(0));
    case Op::Not: return part(0) == 0 ? 1 : 0;
    case Op::Abs: result = part(0); return calculated(result < 0 ? Op::Subtract : Op::Add, 0, result);
    case Op::And: return part(0) == 0 ? 0 : part(1);
    case Op::Or: result = part(0); return result == 0 ? part(1) : result;
    case Op::Conditional: return part(1) == 0 ? part(2) : part(0);
    case Op::In:
        result = part(0);
        for (const Tree &member : node.operand(1).unnamed().operands) {
            if (of(*member, scene) == result)
                return 1;
        }
        return 0;
    case Op::Min:
    case Op::Max:
    case Op::Sum: return aggregate(node, scene);
    default: return calculated(node.op, part(0), part(1));
    }
}

} // namespace stonestep
