#pragma once

#include "dp/strips/choice_nodes.h"

namespace stonestep {

enum class CellKind { Stored, Empty };

/// Turns a recurrence's trees into nodes. Sums and products are taken apart and regrouped, so that however
/// one was typed, what does not depend on k is worked out once, outside the loop.
template <typename T>
class NodeBuilder
{
public:
    using Source = ReadNode<T>::Source;
    using Node = std::unique_ptr<StripNode<T>>;

    NodeBuilder(const Source &source, bool keepsHints, double largestProduct)
        : m_source(source), m_instance(source.instance), m_prefix(padded(m_instance.prefix())),
          m_keepsHints(keepsHints), m_largestProduct(largestProduct)
    {
        for (int list = 0; list < std::ssize(m_instance.recurrence().lists); ++list)
            m_lists.push_back(padded(m_instance.list(list)));
    }

    void addCases(CasesNode<T> &cases, CellKind kind)
    {
        m_kind = kind;
        for (const Case &line : m_instance.recurrence().cases) {
            typename CasesNode<T>::Line built{line.length, {}, {}, {}};
            const bool mayApply = kind == CellKind::Stored || line.options.empty();
            m_choice = line.choice;
            m_choiceNode = nullptr;
            setCondition(built, line.condition);
            built.value = mayApply ? build(*line.value) : doubted();
            built.choice = m_choiceNode;
            cases.add(std::move(built));
        }
    }

private:
    using Part = AggregateNode<T>::Part;

    static std::vector<T> padded(const Row &values)
    {
        std::vector<T> copy(values.size() + kBlock);
        std::ranges::transform(values, copy.begin(), [](Value value) { return static_cast<T>(value); });
        return copy;
    }

    static Node doubted() { return std::make_unique<DoubtedNode<T>>(); }
    bool isLiftable(const Expression &expression) const
    {
        return m_loop && !expression.uses.testFlag(Use::Loop);
    }

    std::unique_ptr<UniformNode<T>> gate(const Expression &condition) const
    {
        auto node = std::make_unique<UniformNode<T>>(m_instance, condition);
        if (isComparison(condition.op) && condition.operand(0).slopes && condition.operand(1).slopes)
            node->setSides(indexOf(condition.operand(0)), indexOf(condition.operand(1)));
        return node;
    }

    template <typename Owner>
    void setCondition(Owner &owner, const Tree &condition)
    {
        if (!condition)
            return;
        const auto isUniform = [&](const Expression &part) { return isSameAlongDiagonal(part, m_slopeOfK); };
        const Expression &whole = condition->unnamed();
        if (isUniform(whole)) {
            owner.gate = gate(whole);
        } else if (whole.op == Op::And && isUniform(whole.operand(0))) {
            owner.gate = gate(whole.operand(0).unnamed());
            owner.mask = build(whole.operand(1));
        } else {
            owner.mask = build(whole);
        }
    }

    /// What `make` builds is worked out before the loop that is being built.
    template <typename Make>
    Node lifted(Make make)
    {
        Part *const loop = std::exchange(m_loop, nullptr);
        auto node = std::make_unique<LiftedNode<T>>(make());
        m_loop = loop;
        loop->lifted.push_back(node.get());
        return node;
    }

    /// Throws RecurrenceError.
    StripIndex indexOf(const Expression &index, Value offset = 0) const
    {
        const Slopes slopes = index.slopes.value_or(Slopes());
        return {slopes, Evaluator(m_instance, Cell()).value(index) + offset,
                slopes.alongDiagonal(m_slopeOfK)};
    }

    Node build(const Expression &named)
    {
        const Expression &expression = named.unnamed();
        if (isLiftable(expression))
            return lifted([&] { return build(expression); });
        if (isSameAlongDiagonal(expression, m_slopeOfK))
            return std::make_unique<UniformNode<T>>(m_instance, expression, m_largestProduct);
        if (expression.slopes)
            return std::make_unique<IndexNode<T>>(indexOf(expression));
        switch (expression.op) {
        case Op::Item:
            return std::make_unique<ItemNode<T>>(m_lists[expression.list],
                                                 indexOf(expression.operand(1), -expression.number));
        case Op::Read: return read(expression);
        case Op::RangeSum:
        case Op::Negate:
        case Op::Add:
        case Op::Subtract: return sum(termsOf(expression));
        case Op::In: return membership(expression);
        case Op::Multiply: return product(expression);
        case Op::Min:
        case Op::Max:
        case Op::Sum: return aggregate(expression);
        default: return operation(expression);
        }
    }

    Node read(const Expression &expression)
    {
        const StripIndex i = indexOf(expression.operand(0), -m_instance.shape().indexOf(0));
        const StripIndex j = indexOf(expression.operand(1), -m_instance.shape().indexOf(0));
        if (m_kind == CellKind::Empty || i.step != 1 || j.step != 1)
            return doubted();
        return std::make_unique<ReadNode<T>>(m_source, i, j);
    }

    Node operation(const Expression &expression)
    {
        StripNodes<T> operands;
        for (const Tree &operand : expression.operands) {
            for (const Tree &member : operand->isList ? operand->unnamed().operands : std::vector{operand})
                operands.push_back(build(*member));
        }
        return std::make_unique<OperatorNode<T>>(expression.op, std::move(operands), weightIn(expression));
    }

    /// What the left side of joined letters is multiplied by.
    Value weightIn(const Expression &joined) const
    {
        const Value radix = m_instance.radix();
        return joined.operands.back()->letters > 1 ? radix * radix : radix;
    }

    Node membership(const Expression &expression)
    {
        Row members;
        for (const Tree &member : expression.operand(1).unnamed().operands) {
            if (member->op != Op::Letters && member->op != Op::Number)
                return operation(expression);
            members.push_back(Evaluator(m_instance, Cell()).value(*member));
        }
        const Expression &sought = expression.operand(0).unnamed();
        if (sought.op != Op::JoinLetters)
            return std::make_unique<MemberNode<T>>(nullptr, 0, build(sought), members);
        return std::make_unique<MemberNode<T>>(build(sought.operand(0)), weightIn(sought),
                                               build(sought.operand(1)), members);
    }

    std::unique_ptr<SumNode<T>> sum(std::vector<Term> terms)
    {
        auto node = std::make_unique<SumNode<T>>();
        const auto varying =
            std::ranges::partition(terms, [&](const Term &term) { return isLiftable(*term.value); });
        if (varying.begin() != terms.begin())
            node->add(lifted([&] { return sum({terms.begin(), varying.begin()}); }), false);
        for (const Term &term : varying) {
            if (const Expression &value = term.value->unnamed(); value.op == Op::RangeSum)
                addRangeSum(*node, value, term.isSubtracted);
            else
                node->add(build(value), term.isSubtracted);
        }
        return node;
    }

    void addRangeSum(SumNode<T> &node, const Expression &range, bool isSubtracted)
    {
        const StripIndex from = indexOf(range.operand(0), -range.number);
        const StripIndex end = indexOf(range.operand(1), 1 - range.number);
        const StripIndex length{
            {end.slopes.i - from.slopes.i, end.slopes.j - from.slopes.j, end.slopes.k - from.slopes.k},
            end.atCorner - from.atCorner,
            end.step - from.step};
        node.add(std::make_unique<ItemNode<T>>(m_prefix, end, length), isSubtracted);
        node.add(std::make_unique<ItemNode<T>>(m_prefix, from, length), !isSubtracted);
    }

    static void addFactors(const Expression &expression, std::vector<const Expression *> &factors)
    {
        if (expression.op != Op::Multiply || expression.slopes) {
            factors.push_back(&expression);
            return;
        }
        for (const Tree &operand : expression.operands)
            addFactors(operand->unnamed(), factors);
    }

    StripNodes<T> built(std::span<const Expression *const> factors)
    {
        StripNodes<T> nodes;
        for (const Expression *factor : factors)
            nodes.push_back(build(*factor));
        return nodes;
    }

    Node product(const Expression &expression)
    {
        std::vector<const Expression *> factors;
        addFactors(expression, factors);
        const auto varying =
            std::ranges::partition(factors, [&](const Expression *factor) { return isLiftable(*factor); });
        StripNodes<T> nodes = built(varying);
        ProductNode<T> *fixed = nullptr;
        if (varying.begin() != factors.begin())
            nodes.insert(nodes.begin(), lifted([&] {
                             auto node = std::make_unique<ProductNode<T>>(
                                 built({factors.begin(), varying.begin()}), kAnyProduct, nullptr);
                             fixed = node.get();
                             return node;
                         }));
        return std::make_unique<ProductNode<T>>(std::move(nodes), m_largestProduct, fixed);
    }

    Node aggregate(const Expression &expression)
    {
        // The cells of a strip go through their rounds together, so they need the same number of them.
        if (std::ranges::any_of(expression.arguments, hasUnevenLoop))
            return doubted();

        std::vector<Part> parts(expression.arguments.size());
        bool hasLoop = false;
        for (std::size_t index = 0; index < parts.size(); ++index) {
            Part &part = parts[index];
            const Argument &argument = expression.arguments[index];
            const auto outer = std::pair{m_loop, m_slopeOfK};
            if (argument.loop) {
                part.loop.emplace(indexOf(*argument.loop->low, argument.loop->includesLow ? 0 : 1),
                                  indexOf(*argument.loop->high, argument.loop->includesHigh ? 1 : 0));
                m_loop = &part;
                m_slopeOfK = part.loop->first.step;
                hasLoop = true;
            }
            setCondition(part, argument.condition);
            part.value = sum(termsOf(*argument.value));
            std::tie(m_loop, m_slopeOfK) = outer;
        }
        const bool isChoice = &expression == m_choice;
        auto node = std::make_unique<AggregateNode<T>>(
            expression.op, std::move(parts), m_keepsHints && isChoice && hasLoop && expression.op != Op::Sum);
        if (isChoice)
            m_choiceNode = node.get();
        return node;
    }

    Source m_source;
    const Instance &m_instance;
    std::vector<T> m_prefix;
    std::vector<std::vector<T>> m_lists;
    bool m_keepsHints;
    double m_largestProduct;

    CellKind m_kind = CellKind::Stored;
    const Expression *m_choice = nullptr;
    const AggregateNode<T> *m_choiceNode = nullptr;
    Part *m_loop = nullptr; ///< The loop that is being built.
    Value m_slopeOfK = 1;
};

} // namespace stonestep
