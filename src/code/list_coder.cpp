#include "code/list_coder.h"

#include "code/library.h"

#include <QScopedValueRollback>

namespace stonestep {

QString ListCoder::list(const Expression &expression)
{
    if (expression.op == Op::Prefix)
        return prefixSums();
    if (expression.op == Op::Row)
        return m_draft.useRow();
    const QString wish = expression.op == Op::Named ? expression.text : "items";
    const auto value = [&] {
        return listValue(expression.op == Op::Named ? expression.operand(0) : expression);
    };
    const QString key = "list " + Formula().of(expression);
    // Inside a block of the setup, a declaration would not outlast that block.
    return m_draft.setup().depth() > 0 && m_draft.constantFor(key).isEmpty()
               ? u'(' + value() + u')'
               : m_draft.constant(key, wish, m_coder.typeOf(expression), value);
}

QString ListCoder::prefixSums()
{
    const QString key = "prefix sums";
    if (const QString made = m_draft.constantFor(key); !made.isEmpty())
        return made;
    const QScopedValueRollback inSetup(m_draft.context(), Draft::Context{&m_draft.setup()});
    const Tree &n = m_coder.recurrence().n;
    const bool isRowLength = n->unnamed().op == Op::Length && n->unnamed().operand(0).unnamed().op == Op::Row;
    const Tree length = isRowLength ? n : make({Op::Length, {}, {make({Op::Row})}});
    const QString zeros = m_coder.sized(m_draft.spelling().zeros, plus(length, 1));
    const QString name = m_draft.reserveConstant(key, "P");
    const std::vector<Mark::Variable> shown{{name, nullptr}};
    m_draft.share(Type::Numbers, name, zeros, {.role = Role::FirstPrefix, .shown = shown});
    const QString k = m_coder.openLoop({"k", numberTree(0), length});
    m_draft.page().statement(fill("$1[$2 + 1] = $1[$2] + $3[$2]", {name, k, m_draft.row()}),
                             {.role = Role::Prefix, .shown = shown});
    m_draft.page().close();
    return name;
}

QString ListCoder::listValue(const Expression &expression)
{
    const auto part = [&](int operand) {
        const Expression &items = expression.operand(operand);
        const bool isString =
            m_draft.language() == Language::Python && items.letters > 0 && items.unnamed().op == Op::Row;
        return isString ? "list(" + listValue(items) + u')' : listValue(items);
    };
    switch (expression.op) {
    case Op::Concatenate: {
        const QString left = part(0);
        return fill(m_draft.spelling().joined, {left, part(1)});
    }
    case Op::Sorted: return fill(m_draft.spelling().sorted, {listValue(expression.operand(0))});
    case Op::List: {
        QStringList items;
        for (const Tree &item : expression.operands)
            items << m_coder.number(*item).text;
        return fill(m_draft.spelling().list,
                    {m_draft.spelling().nameOf(m_coder.typeOf(expression)), items.join(", ")});
    }
    default: return list(expression);
    }
}

/// Letters as a string, where m_coder.plain() gives one letter as a character.
Phrase ListCoder::word(const Expression &expression)
{
    const Expression &inner = expression.unnamed();
    const QString &type = m_draft.spelling().nameOf(Type::Word);
    if (inner.op == Op::Letters) {
        const QString literal = quoted(inner.text, u'"', m_draft.language(), m_draft.spelling());
        return {m_draft.language() == Language::Cpp ? type + u'(' + literal + u')' : literal};
    }
    if (inner.op == Op::JoinLetters) {
        const Expression &right = inner.operand(1);
        const Phrase left = word(inner.operand(0));
        const bool takesLetter = right.letters == 1 && m_draft.spelling().letterAsWord.isEmpty();
        return m_coder.infix(Op::Add, left, takesLetter ? m_coder.plain(right) : word(right));
    }
    Phrase phrase = m_coder.plain(inner);
    if (inner.letters > 1 || type.isEmpty())
        return phrase;
    if (m_draft.language() == Language::Cpp)
        return {type + u'{' + phrase.text + u'}'};
    return m_draft.spelling().letterAsWord.isEmpty()
               ? m_coder.infix(Op::Add, {"\"\""}, phrase)
               : Phrase{fill(m_draft.spelling().letterAsWord, {phrase.text})};
}

Phrase ListCoder::membership(const Expression &expression)
{
    const Tree &item = expression.operands[0];
    const Expression &members = expression.operand(1);
    const std::vector<Tree> &candidates = members.unnamed().operands;
    if (!std::ranges::all_of(candidates, [](const Tree &each) { return each->op == Op::Letters; })) {
        Tree any;
        for (const Tree &candidate : candidates) {
            const Tree test = make({Op::Equal, {}, {item, candidate}});
            any = any ? make({Op::Or, {}, {any, test}}) : test;
        }
        return m_coder.truth(*any);
    }
    QStringList literals;
    for (const Tree &candidate : candidates)
        literals << quoted(candidate->text, u'"', m_draft.language(), m_draft.spelling());
    QString words =
        fill(m_draft.spelling().words, {m_draft.spelling().nameOf(Type::Words), literals.join(", ")});
    const bool isNamed = members.op == Op::Named;
    // C++ would build its set anew for every test.
    if ((isNamed || m_draft.language() == Language::Cpp) && m_draft.setup().depth() == 0)
        words = m_draft.constant("words " + Formula().of(members), isNamed ? members.text : "allowed",
                                 Type::Words, [&] { return words; });
    const Phrase sought = word(*item);
    return {fill(m_draft.spelling().contains, {words, sought.within(Rank::Sum)}), Rank::Comparison};
}

} // namespace stonestep
