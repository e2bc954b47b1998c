#include "recurrence/forms.h"

#include "recurrence/formula.h"

namespace stonestep {
namespace {

std::vector<Term> termsThatRead(const Expression &expression)
{
    std::vector<Term> terms = termsOf(expression);
    std::erase_if(terms, [](const Term &term) { return !term.value->readsTable(); });
    return terms;
}

bool isAsLongAsRow(const Expression &list)
{
    const Expression &inner = list.unnamed();
    return inner.op == Op::Row || (inner.op == Op::Sorted && isAsLongAsRow(inner.operand(0)));
}

} // namespace

bool isGameOfEnds(const Recurrence &recurrence)
{
    const auto leaves = [](const Argument &option, Value afterI, Value afterJ) {
        const std::vector<Term> reads = termsThatRead(*option.value);
        const Tree rest = make({Op::Read, {}, {plus(make({Op::I}), afterI), plus(make({Op::J}), afterJ)}});
        return !option.loop && !option.condition && reads.size() == 1 && reads[0].isSubtracted &&
               isSameTree(reads[0].value->unnamed(), *rest);
    };
    const Case &first = recurrence.cases.front();
    const Case &last = recurrence.cases.back();
    const Expression &n = recurrence.n->unnamed();
    return recurrence.cases.size() == 2 && first.length == 1 && !first.condition && first.options.empty() &&
           !last.length && !last.condition && last.value->unnamed().op == Op::Max &&
           last.options.size() == 2 && leaves(last.options[0], 1, 0) && leaves(last.options[1], 0, -1) &&
           hasUsualAnswer(recurrence) && n.op == Op::Length && isAsLongAsRow(n.operand(0)) &&
           !recurrence.takesWord;
}

bool addsUpItsParts(const Recurrence &recurrence)
{
    const auto addsCells = [](const Argument &option) {
        return std::ranges::all_of(termsThatRead(*option.value), [](const Term &term) {
            return term.value->unnamed().op == Op::Read && !term.isSubtracted;
        });
    };
    return std::ranges::all_of(recurrence.cases, [&](const Case &line) {
        const std::vector<Term> reads = termsThatRead(*line.value);
        const bool addsChoice =
            !line.choice || (line.choice->op != Op::Sum && reads.size() == 1 &&
                             &reads[0].value->unnamed() == line.choice && !reads[0].isSubtracted);
        return addsChoice && std::ranges::all_of(line.options, addsCells);
    });
}

int mostPartsOf(const Recurrence &recurrence)
{
    std::size_t most = 0;
    for (const Case &line : recurrence.cases) {
        for (const Argument &option : line.options)
            most = std::max(most, termsThatRead(*option.value).size());
    }
    return static_cast<int>(most);
}

} // namespace stonestep
