#include "problems/listing.h"

#include "base/text.h"

#include <QFile>
#include <QTextStream>

#include <algorithm>

namespace stonestep {
namespace {

QString sourcePath(const Problem &problem, const Language &language)
{
    return say(":/problems/%1/listing.%2.txt", problem.facts().id, language.ending);
}

/// The words after an "@" that select this plan's lines.
QStringList variantsOf(const Plan &plan)
{
    if (plan.method != Method::BottomUp)
        return {"all", "top-down", plan.method == Method::Memoized ? "memoized" : "recursive"};
    if (plan.order == Order::Length)
        return {"all", "bottom-up", "length"};
    return {"all", "bottom-up", "rows", plan.order == Order::RowsUp ? "rows-up" : "rows-down"};
}

QString markerOf(Action action)
{
    switch (action) {
    case Action::PrefixSum: return "prefix";
    case Action::Call: return "call";
    case Action::Base: return "base";
    case Action::MemoHit: return "hit";
    case Action::Lookup: return "lookup";
    case Action::Read: return "read";
    case Action::Choose: return "choose";
    case Action::Answer:
    case Action::Move: return "answer";
    default: return "intro";
    }
}

} // namespace

QList<Language> languagesOf(const Problem &problem)
{
    QList<Language> languages{{"Python", "py"}, {"C++", "cpp"}, {"Java", "java"}, {"JavaScript", "js"}};
    languages.removeIf(
        [&](const Language &language) { return !QFile::exists(sourcePath(problem, language)); });
    return languages;
}

Listing::Listing(const Problem &problem, const Language &language, const Plan &plan, const Row &row)
{
    QFile file(sourcePath(problem, language));
    if (!file.open(QIODevice::ReadOnly))
        return;
    const QString values = joinValues(row.size() <= kLongestRow ? row : problem.facts().defaultRow, ", ");
    const QStringList variants = variantsOf(plan);
    bool isSelected = true;
    QTextStream source(&file);
    for (QString text; source.readLineInto(&text);) {
        if (text.startsWith(u'@')) {
            isSelected = std::ranges::any_of(
                text.mid(1).split(u' '), [&](const QString &variant) { return variants.contains(variant); });
        } else if (isSelected) {
            const QString markup = text.section(" @", 1);
            if (row.size() > kLongestRow && text.contains("$ROW"))
                m_lines << Line{(language.ending == u"py" ? "# " : "// ") +
                                    Tr::tr("A short row: yours is too long to write out."),
                                {},
                                {}};
            m_lines << Line{text.section(" @", 0, 0).replace("$ROW", values), markup.section(u' ', 0, 0),
                            markup.section(u' ', 1)};
        }
    }
}

QString Listing::code() const
{
    QString code;
    for (const Line &line : m_lines)
        code += line.code + u'\n';
    return code;
}

int Listing::lineOf(const Step &step) const
{
    const QString marker = markerOf(step.action);
    for (const QString &wanted : {marker + QString::number(step.index), marker}) {
        if (const auto line = std::ranges::find(m_lines, wanted, &Line::marker); line != m_lines.end())
            return static_cast<int>(line - m_lines.begin());
    }
    return -1;
}

QString Listing::noteAt(int line, const Step &step, const Solution &solution) const
{
    const bool namesCell = m_lines[line].marker == u"call" || m_lines[line].marker == u"cell";
    const bool isInCell =
        worksOnCell(step.action) && (step.action != Action::Base || m_lines[line].marker == u"call");
    if (m_lines[line].note.isEmpty() || (line != lineOf(step) && !(namesCell && isInCell)))
        return {};

    const Cell cell = worksOnCell(step.action) ? step.cell : solution.whole();
    QString note = m_lines[line].note;
    const auto fill = [&](const char *name, Value value) {
        note.replace(QLatin1StringView(name), number(value));
    };
    fill("{i}", cell.i);
    fill("{j}", cell.j);
    fill("{value}", solution.value(cell));
    if (step.action == Action::PrefixSum) {
        fill("{k}", step.index - 1);
        fill("{index}", step.index);
        fill("{prefix}", solution.input().prefix[step.index]);
    } else if (worksOnCell(step.action) && !cell.isBase()) {
        const Option option = solution.option(cell, step.index);
        fill("{k}", cell.i + step.index);
        fill("{gain}", option.gain);
        fill("{total}", option.total);
        fill("{first}", solution.option(cell, 0).total);
        fill("{last}", solution.option(cell, solution.optionCount(cell) - 1).total);
    }
    return note;
}

} // namespace stonestep
