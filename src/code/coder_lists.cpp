// What Coder does with lists and letters.

#include "code/coder.h"
#include "code/library.h"

namespace stonestep {

/// The name of a variable that holds it.
QString Coder::list(const Expression &expression)
{
    if (expression.op == Op::Prefix)
        return prefixSums();
    if (expression.op == Op::Row) {
        m_sharesRow |= &page() != &m_setup;
        return m_row;
    }
    const QString wish = expression.op == Op::Named ? expression.text : "items";
    const auto value = [&] {
        return listValue(expression.op == Op::Named ? expression.operand(0) : expression);
    };
    const QString key = "list " + Formula().of(expression);
    // Inside a block of the setup, a declaration would not outlast that block.
    return m_setup.depth() > 0 && !m_constants.contains(key) ? u'(' + value() + u')'
                                                             : constant(key, wish, typeOf(expression), value);
}

QString Coder::listValue(const Expression &expression)
{
    const auto part = [&](int operand) {
        const Expression &items = expression.operand(operand);
        const bool isString =
            m_language == Language::Python && items.letters > 0 && items.unnamed().op == Op::Row;
        return isString ? "list(" + listValue(items) + u')' : listValue(items);
    };
    switch (expression.op) {
    case Op::Concatenate: {
        const QString left = part(0);
        return fill(m_spelling.joined, {left, part(1)});
    }
    case Op::Sorted: return fill(m_spelling.sorted, {listValue(expression.operand(0))});
    case Op::List: {
        QStringList items;
        for (const Tree &item : expression.operands)
            items << number(*item).text;
        return fill(m_spelling.list, {m_spelling.nameOf(typeOf(expression)), items.join(", ")});
    }
    default: return list(expression);
    }
}

/// Letters as a string, where plain() gives one letter as a character.
Phrase Coder::word(const Expression &expression)
{
    const Expression &inner = expression.unnamed();
    const QString &type = m_spelling.nameOf(Type::Word);
    if (inner.op == Op::Letters) {
        const QString literal = quoted(inner.text, u'"', m_language, m_spelling);
        return {m_language == Language::Cpp ? type + u'(' + literal + u')' : literal};
    }
    if (inner.op == Op::JoinLetters) {
        const Expression &right = inner.operand(1);
        const Phrase left = word(inner.operand(0));
        const bool takesLetter = right.letters == 1 && m_spelling.letterAsWord.isEmpty();
        return infix(Op::Add, left, takesLetter ? plain(right) : word(right));
    }
    Phrase phrase = plain(inner);
    if (inner.letters > 1 || type.isEmpty())
        return phrase;
    if (m_language == Language::Cpp)
        return {type + u'{' + phrase.text + u'}'};
    return m_spelling.letterAsWord.isEmpty() ? infix(Op::Add, {"\"\""}, phrase)
                                             : Phrase{fill(m_spelling.letterAsWord, {phrase.text})};
}

Phrase Coder::membership(const Expression &expression)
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
        return truth(*any);
    }
    QStringList literals;
    for (const Tree &candidate : candidates)
        literals << quoted(candidate->text, u'"', m_language, m_spelling);
    QString words = fill(m_spelling.words, {m_spelling.nameOf(Type::Words), literals.join(", ")});
    const bool isNamed = members.op == Op::Named;
    // C++ would build its set anew for every test.
    if ((isNamed || m_language == Language::Cpp) && m_setup.depth() == 0)
        words = constant("words " + Formula().of(members), isNamed ? members.text : "allowed", Type::Words,
                         [&] { return words; });
    const Phrase sought = word(*item);
    return {fill(m_spelling.contains, {words, sought.within(Rank::Sum)}), Rank::Comparison};
}

} // namespace stonestep
