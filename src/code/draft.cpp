#include "code/draft.h"

#include "code/exactness.h"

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

Draft::Draft(const Instance &instance, const Survey &survey, Language language, Method method,
             const QString &rowName)
    : m_language(language), m_spelling(spellingOf(language, needsOf(instance, language))), m_names(language)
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

const QString &Draft::useRow()
{
    m_sharesRow |= !isInSetup();
    return m_row;
}

void Draft::share(Type type, const QString &name, const QString &value, Mark mark)
{
    const QString &typeName = m_spelling.nameOf(type);
    QString text = fill(m_spelling.constant, {typeName, name, value});
    if (hasFields()) {
        m_fields.statement("static " + typeName + u' ' + name);
        text = name + " = " + value;
    } else if (m_language == Language::Cpp && value.startsWith(typeName) && !isScalar(type) &&
               QStringView(u"({").contains(value.mid(typeName.size(), 1)) && value != typeName) {
        text = typeName + u' ' + name + value.mid(typeName.size());
    }
    page().statement(text, std::move(mark));
}

QString Draft::constant(const QString &key, const QString &wish, Type type,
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

QString Draft::local(const QString &wish, const QString &key)
{
    // The setup shares its block with pages that are written apart from it.
    const QString name = isInSetup() ? m_names.unique(wish) : m_names.local(wish, page().liveNames());
    page().bind(name, key);
    return name;
}

Mark Draft::markFor(Role role, const QString &name, const Expression *value) const
{
    if (!m_context.line)
        return {};
    Mark mark = m_context.mark;
    mark.role = role;
    if (value)
        mark.shown = {{name, std::make_shared<const Expression>(*value)}};
    return mark;
}

} // namespace stonestep
