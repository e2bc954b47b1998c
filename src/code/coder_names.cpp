// What Coder does with variables.

#include "code/coder.h"
#include "code/exactness.h"
#include "dp/evaluator.h"

#include <QScopedValueRollback>

namespace stonestep {
namespace {

Needs needsOf(const Instance &instance, Language language)
{
    Needs needs{.hasLargeNumbers = language == Language::JavaScript && !fitsDoubles(instance)};
    if (!instance.recurrence().takesWord && instance.recurrence().largestLetter() < 128)
        return needs;
    const std::function<void(const Expression &)> look = [&](const Expression &expression) {
        if (expression.op == Op::Letters)
            needs.largestLetter =
                std::max<Value>(needs.largestLetter, std::ranges::max(expression.text).unicode());
        for (const Expression *part : expression.parts())
            look(*part);
    };
    look(*instance.recurrence().answer);
    for (const Case &line : instance.recurrence().cases) {
        look(*line.value);
        if (line.condition)
            look(*line.condition);
    }
    if (instance.recurrence().takesWord && !instance.row().empty())
        needs.largestLetter = std::max(needs.largestLetter, std::ranges::max(instance.row()));
    return needs;
}

QString ownRowNameOf(const Recurrence &recurrence)
{
    for (const Tree &list : recurrence.lists) {
        if (list->op == Op::Row && !list->text.isEmpty())
            return list->text;
    }
    return recurrence.takesWord ? "s" : "a";
}

} // namespace

Coder::Coder(const Instance &instance, const Survey &survey, Language language, Method method,
             const QString &rowName)
    : m_instance(instance), m_survey(survey), m_language(language), m_method(method),
      m_spelling(spellingOf(language, needsOf(instance, language))), m_names(language)
{
    const Recurrence &recurrence = instance.recurrence();
    m_ownNames["n"] = m_names.unique("n");
    for (const Expression *name : recurrence.namesInUse()) {
        if (!m_ownNames.contains(name->text))
            m_ownNames[name->text] = m_names.unique(name->text);
    }
    m_table = m_names.unique(recurrence.cellStyle.table);
    m_row = m_names.unique(rowName.isEmpty() ? ownRowNameOf(recurrence) : m_names.fromWords(rowName));
    if (method != Method::BottomUp)
        m_reader = m_table;
    else if (survey.guardsReads())
        m_reader = m_names.unique("cell");
}

void Coder::share(Type type, const QString &name, const QString &value, Mark mark)
{
    const QString &typeName = m_spelling.nameOf(type);
    QString text = fill(m_spelling.constant, {typeName, name, value});
    if (hasFields()) {
        m_fields.statement("static " + typeName + u' ' + name);
        text = name + " = " + value;
    } else if (m_language == Language::Cpp && value.startsWith(typeName) && type >= Type::Numbers &&
               QStringView(u"({").contains(value.mid(typeName.size(), 1)) && value != typeName) {
        text = typeName + u' ' + name + value.mid(typeName.size());
    }
    page().statement(text, std::move(mark));
}

QString Coder::sized(const QString &pattern, const Tree &count)
{
    const Phrase size = index(*count);
    return fill(pattern, {size.text, number(*numberTree(0)).text, size.within(Rank::Whole)});
}

QString Coder::constant(const QString &key, const QString &wish, Type type,
                        const std::function<QString()> &value)
{
    if (!m_constants.contains(key)) {
        const QScopedValueRollback inSetup(m_context, Context{&m_setup});
        const QString text = value();
        const QString own = m_ownNames.value(wish);
        const bool isOwn = !own.isEmpty() && m_constants.key(own).isEmpty() && key.endsWith(u' ' + wish);
        m_constants[key] = isOwn ? own : m_names.unique(wish);
        share(type, m_constants[key], text);
    }
    return m_constants[key];
}

QString Coder::prefixSums()
{
    const QString key = "prefix sums";
    if (m_constants.contains(key))
        return m_constants[key];
    const QScopedValueRollback inSetup(m_context, Context{&m_setup});
    const Tree &n = m_instance.recurrence().n;
    const bool isRowLength = n->unnamed().op == Op::Length && n->unnamed().operand(0).unnamed().op == Op::Row;
    const Tree length = isRowLength ? n : make({Op::Length, {}, {make({Op::Row})}});
    const QString zeros = sized(m_spelling.zeros, plus(length, 1));
    const QString name = m_constants[key] = m_names.unique("P");
    const std::vector<Mark::Variable> shown{{name, nullptr}};
    share(Type::Numbers, name, zeros, {.role = Role::FirstPrefix, .shown = shown});
    const QString k = openLoop({"k", numberTree(0), length});
    page().statement(fill("$1[$2 + 1] = $1[$2] + $3[$2]", {name, k, m_row}),
                     {.role = Role::Prefix, .shown = shown});
    page().close();
    return name;
}

QString Coder::local(const QString &wish, const QString &key)
{
    // The setup shares its block with pages that are written apart from it.
    const QString name = &page() == &m_setup ? m_names.unique(wish) : m_names.local(wish, page().liveNames());
    page().bind(name, key);
    return name;
}

QString Coder::openLoop(const Loop &loop, Mark mark)
{
    const QString first = index(*plus(loop.low, loop.includesLow ? 0 : 1)).text;
    const QString end = index(*plus(loop.high, loop.includesHigh ? 1 : 0)).text;
    const QString high = index(*loop.high).within(Rank::Sum);
    const bool isOfCell = loop.variable == u"i" || loop.variable == u"j";
    const QString name = isOfCell ? loop.variable : m_names.local(loop.variable, page().liveNames());
    if (mark.caseIndex >= 0)
        mark.shown = {{name, make({Op::K})}};
    const QString head =
        fill(m_spelling.loopUp, {name, first, end, name + (loop.includesHigh ? " <= " : " < ") + high});
    page().open(QString(head).replace(" range(0, ", " range("), std::move(mark));
    page().bind(name);
    return name;
}

Mark Coder::markFor(Role role, const QString &name, const Expression *value) const
{
    if (!m_context.line)
        return {};
    Mark mark = m_context.mark;
    mark.role = role;
    if (value)
        mark.shown = {{name, std::make_shared<const Expression>(*value)}};
    return mark;
}

/// In the form that typeOf() says.
Phrase Coder::typed(const Expression &expression)
{
    return typeOf(expression) == Type::Truth ? truth(expression) : plain(expression);
}

QString Coder::keyOf(const Expression &expression) const
{
    return Formula().of(expression) + (expression.uses.testFlag(Use::Loop) ? " for " + m_context.k : "");
}

/// Gives it a line and a variable of its own.
QString Coder::hold(const Expression &expression, const QString &wish, Role role)
{
    const bool isNamed = expression.op == Op::Named;
    const Expression &value = isNamed ? expression.operand(0) : expression;
    QString text;
    {
        const QScopedValueRollback inPlace(m_context.isLazy, isLookup(value));
        text = typed(value).text;
    }
    QString name = m_ownNames.value(expression.text);
    if (isNamed && !page().liveNames().contains(name) && &page() != &m_setup)
        page().bind(name, keyOf(expression));
    else
        name = local(wish, keyOf(expression));
    page().statement(fill(m_spelling.constant, {m_spelling.nameOf(typeOf(value)), name, text}),
                     markFor(role == Role::None && isLookup(value) ? Role::Lookup : role, name, &value));
    return name;
}

Phrase Coder::named(const Expression &expression)
{
    const Expression &value = expression.operand(0);
    if (expression.letters > 0)
        return plain(value);
    const QString key = "value " + expression.text;
    const bool isConstant =
        m_constants.contains(key) || (!expression.uses.testAnyFlags(Use::Cell | Use::Loop | Use::Table) &&
                                      failureOf([&] { Evaluator(m_instance).value(value); }).isEmpty());
    if (isConstant && (m_setup.depth() == 0 || m_constants.contains(key)))
        return {constant(key, expression.text, typeOf(value), [&] { return typed(value).text; })};
    if (const QString holder = page().holderOf(keyOf(expression)); !holder.isEmpty())
        return {holder};
    return m_context.isLazy ? typed(value) : Phrase{hold(expression, expression.text)};
}

/// A range sum, in so many words or as the difference of two prefix sums.
bool Coder::isLookup(const Expression &expression)
{
    const auto isPrefixSum = [](const Tree &tree) {
        return tree->op == Op::Item && tree->operand(0).op == Op::Prefix;
    };
    return expression.op == Op::RangeSum ||
           (expression.op == Op::Subtract && std::ranges::all_of(expression.operands, isPrefixSum));
}

Phrase Coder::lookup(const Expression &expression)
{
    if (const QString holder = page().holderOf(keyOf(expression)); !holder.isEmpty())
        return {holder};
    if (!m_context.isLazy && m_context.line && !m_context.line->options.empty())
        return {hold(expression, m_names.fromWords(m_context.sumName))};
    if (expression.op != Op::RangeSum)
        return arithmetic(expression);
    const Tree difference = asPrefixSums(expression);
    if (!m_survey.needsGuard(expression))
        return arithmetic(*difference);
    return conditional(*make(
        {Op::Conditional, {}, {difference, make({Op::AtMost, {}, expression.operands}), numberTree(0)}}));
}

} // namespace stonestep
