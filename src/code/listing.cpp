#include "code/listing.h"

#include "code/program_layout.h"
#include "dp/working.h"

namespace stonestep {
namespace {

int caseIndexOf(const Working &working)
{
    return static_cast<int>(&working.usedCase() - working.solution().instance().recurrence().cases.data());
}

bool isOnOption(const Step &step)
{
    return step.action == Action::Lookup || step.action == Action::Read;
}

/// Leaves out a variable that has no value for this cell.
QString valuesOf(const Mark &mark, const Evaluator &evaluator, Value k)
{
    QStringList values;
    for (const Mark::Variable &variable : mark.shown)
        unlessRefused([&] { values << say("%1 = %2", variable.name, evaluator.value(*variable.value, k)); });
    return values.join(", ");
}

QString returning(Value value)
{
    return say(Tr::tr("returns %1"), value);
}

} // namespace

QList<Name<Language>> namesOf(Language)
{
    return {{Language::Python, "py", "Python"},
            {Language::Cpp, "cpp", "C++"},
            {Language::Java, "java", "Java"},
            {Language::JavaScript, "js", "JavaScript"}};
}

Listing::Listing(const Instance &instance, Plan plan, Language language, const Names &names)
    : m_method(plan.method)
{
    const ProgramLayout program(instance, plan, language, names);
    for (const Page::Line &line : program.page().lines()) {
        m_lines << (line.text.isEmpty() ? line.text
                                        : program.spelling().indent.repeated(line.depth) + line.text);
        m_marks.push_back(line.mark);
    }
}

QString Listing::code() const
{
    return m_lines.join(u'\n') + u'\n';
}

int Listing::find(const std::function<bool(const Mark &)> &isWanted) const
{
    const auto found = std::ranges::find_if(m_marks, isWanted);
    return found == m_marks.end() ? -1 : static_cast<int>(found - m_marks.begin());
}

int Listing::lineOf(const Step &step, const Solution &solution) const
{
    const auto lineWith = [&](Role role) {
        return find([&](const Mark &mark) { return mark.role == role; });
    };
    switch (step.action) {
    case Action::Intro: return -1;
    case Action::PrefixSum: return lineWith(step.index == 0 ? Role::FirstPrefix : Role::Prefix);
    case Action::Call: return lineWith(Role::Cell);
    case Action::MemoHit: return lineWith(Role::Hit);
    case Action::Answer:
    case Action::Move: return lineWith(Role::Answer);
    default: break;
    }
    const int line = lineInCell(step, solution);
    return line >= 0 ? line : lineWith(Role::Table);
}

/// A step without a line of its own has that of the next one that takes its work in.
int Listing::lineInCell(const Step &step, const Solution &solution) const
{
    const Working working(solution, step.cell);
    const int caseIndex = caseIndexOf(working);
    const auto lineWith = [&](Role role, int argument) {
        return find([&](const Mark &mark) {
            return mark.role == role && mark.caseIndex == caseIndex && mark.argument == argument &&
                   mark.lengths.contains(step.cell.length());
        });
    };
    const int result = lineWith(Role::Result, -1);
    if (!isOnOption(step))
        return result;

    const Option option = working.option(step.index);
    const bool isLeftOut = !working.evaluator().holds(option.argument->condition, option.k);
    int own = lineWith(isLeftOut ? Role::Filter : Role::Option, option.argumentIndex);
    own = own >= 0 ? own : result;
    if (step.action == Action::Read)
        return own;
    const int shared = lineWith(Role::Lookup, -1);
    const int lookup = lineWith(Role::Lookup, option.argumentIndex);
    if (lookup >= 0 && lookup < own)
        return lookup;
    return shared >= 0 && step.index == 0 ? shared : own;
}

int Listing::lastLineOfCell() const
{
    const auto last = std::ranges::find(m_marks.rbegin(), m_marks.rend(), Role::Result, &Mark::role);
    return static_cast<int>(m_marks.rend() - last) - 1;
}

QString Listing::noteAt(int line, const Step &step, const Solution &solution) const
{
    if (line < 0 || line >= std::ssize(m_marks))
        return {};
    if (worksOnCell(step.action))
        return noteInCell(line, step, solution);
    if (line != lineOf(step, solution))
        return {};
    if (step.action == Action::PrefixSum)
        return say("%1[%2] = %3", m_marks[line].shown.front().name, step.index,
                   solution.instance().prefix()[step.index]);
    return returning(solution.answer());
}

QString Listing::noteInCell(int line, const Step &step, const Solution &solution) const
{
    const Mark &mark = m_marks[line];
    if (!mark.lengths.contains(step.cell.length()) || (mark.role == Role::None && mark.shown.empty()))
        return {};
    const Evaluator evaluator = solution.evaluator(step.cell);
    if (mark.role == Role::Cell)
        return valuesOf(mark, evaluator, 0);
    const int current = lineOf(step, solution);
    const bool givesValue = mark.role == Role::Table || mark.role == Role::Hit ||
                            (mark.role == Role::Result && mark.shown.size() < 2);
    if (line == current && givesValue) {
        const Value value = solution.value(step.cell);
        return m_method == Method::BottomUp ? say("%1 = %2", solution.instance().nameOf(step.cell), value)
                                            : returning(value);
    }
    if (line > current || givesValue || mark.caseIndex < 0 || mark.caseIndex != m_marks[current].caseIndex)
        return {};

    const Option option =
        isOnOption(step) ? Working(solution, step.cell).option(step.index) : Option{.argumentIndex = -1};
    if (mark.isConditional && mark.argument != option.argumentIndex)
        return {};
    if (mark.role == Role::Filter)
        return evaluator.holds(option.argument->condition, option.k) ? Tr::tr("true") : Tr::tr("false");
    return valuesOf(mark, evaluator, option.k);
}

} // namespace stonestep
