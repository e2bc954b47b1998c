// How an Evaluator finds the reads and the lookups that an expression makes.

#include "dp/evaluator.h"

namespace stonestep {

class Evaluator::Search
{
public:
    Search(const Evaluator &evaluator, Use use, Follow follow, const Visit &visit, const Expression *skipped)
        : m_evaluator(evaluator), m_use(use), m_follow(follow), m_visit(visit), m_skipped(skipped)
    {
    }

    void into(const Expression &expression, Value k) const
    {
        if (!expression.uses.testFlag(m_use) || &expression == m_skipped || expression.isList)
            return;
        switch (expression.op) {
        case Op::Read:
        case Op::Item:
        case Op::RangeSum: m_visit(expression, k); break;
        case Op::Conditional:
            intoBranches(expression.operand(1), k, &expression.operand(0), &expression.operand(2));
            break;
        case Op::And: intoBranches(expression.operand(0), k, &expression.operand(1), nullptr); break;
        case Op::Or: intoBranches(expression.operand(0), k, nullptr, &expression.operand(1)); break;
        case Op::Min:
        case Op::Max:
        case Op::Sum: intoArguments(expression, k); break;
        default:
            for (const Tree &operand : expression.operands)
                into(*operand, k);
        }
    }

private:
    void intoBranches(const Expression &condition, Value k, const Expression *ifSo,
                      const Expression *ifNot) const
    {
        if (m_follow != Follow::Deciding)
            into(condition, k);
        const bool isOpen =
            m_follow == Follow::Possible && condition.uses.testAnyFlags(Use::Data | Use::Table);
        const bool holds = isOpen || m_evaluator.value(condition, k) != 0;
        if (ifSo && holds)
            into(*ifSo, k);
        if (ifNot && (isOpen || !holds))
            into(*ifNot, k);
    }

    void intoArguments(const Expression &aggregate, Value outerK) const
    {
        const bool wantsWinner = m_follow == Follow::Deciding && aggregate.op != Op::Sum;
        const Value best = wantsWinner ? m_evaluator.value(aggregate, outerK) : 0;
        for (const Argument &argument : aggregate.arguments) {
            const Rounds rounds = m_evaluator.roundsOf(argument, outerK);
            for (Value k = rounds.first; k < rounds.first + rounds.count; ++k) {
                if (wantsWinner && (!m_evaluator.holds(argument.condition, k) ||
                                    m_evaluator.value(*argument.value, k) != best))
                    continue;
                if (argument.condition)
                    intoBranches(*argument.condition, k, argument.value.get(), nullptr);
                else
                    into(*argument.value, k);
                if (wantsWinner)
                    return;
            }
        }
    }

    const Evaluator &m_evaluator;
    Use m_use;
    Follow m_follow;
    const Visit &m_visit;
    const Expression *m_skipped;
};

void Evaluator::forEach(Use use, const Expression &expression, Value k, Follow follow, const Visit &visit,
                        const Expression *skipped) const
{
    Search(*this, use, follow, visit, skipped).into(expression, k);
}

void Evaluator::forEachRead(const Expression &expression, Value k, Follow follow,
                            const std::function<void(Cell)> &visit, const Expression *skipped) const
{
    forEach(
        Use::Table, expression, k, follow,
        [this, &visit](const Expression &read, Value at) { visit(cellOf(read, at)); }, skipped);
}

} // namespace stonestep
