#include "code/program_layout.h"

#include "code/choice_coder.h"
#include "code/library.h"
#include "code/list_coder.h"

#include <QScopedValueRollback>

namespace stonestep {
namespace {

/// Python stops at 1,000 frames unless it is told otherwise.
constexpr int kDeepestInPython = 900;

Mark cellMark(const QString &variables, Lengths lengths)
{
    Mark mark{Role::Cell, lengths};
    for (const QChar name : variables)
        mark.shown.push_back({name, make({name == u'i' ? Op::I : Op::J})});
    return mark;
}

} // namespace

ProgramLayout::ProgramLayout(const Instance &instance, Plan plan, Language language,
                             const Listing::Names &names)
    : m_instance(instance), m_plan(plan), m_language(language), m_survey(instance),
      m_draft(instance, m_survey, language, plan.method, names.row),
      m_coder(instance, m_survey, plan.method, m_draft)
{
    const QString wish = m_draft.names().fromWords(names.function);
    const QString function = m_draft.names().unique(wish.isEmpty() ? "solve" : wish);
    if (instance.recurrence().usesPrefixSums())
        ListCoder(m_coder).prefixSums();
    if (plan.method == Method::BottomUp)
        writeTable();
    else
        writeRecursion();
    m_draft.context() = {&m_body};
    const QString answer = m_coder.number(*instance.recurrence().answer).text;
    m_body.statement("return " + answer, {Role::Answer});
    assemble(function);
}

/// The index just past the table's last, plus `amount` and less a variable, in terms of n.
Tree ProgramLayout::fromEnd(Value amount, const QString &less) const
{
    const Value factor = m_survey.columnsPerItem();
    const Tree &n = m_instance.recurrence().n;
    const Value rest = m_instance.shape().indexOf(0) + m_instance.size() - factor * m_instance.n() + amount;
    Tree tree = factor == 0   ? numberTree(rest)
                : factor == 1 ? n
                              : make({Op::Multiply, {}, {numberTree(factor), n}});
    if (!less.isEmpty())
        tree = make({Op::Subtract, {}, {tree, make({.op = Op::Fact, .text = less})}});
    return plus(tree, factor == 0 ? 0 : rest);
}

QStringList ProgramLayout::ownPlace()
{
    return m_coder.placeOf(make({Op::I}), make({Op::J}));
}

QString ProgramLayout::ownCell()
{
    return m_draft.table() + fill("[$1][$2]", ownPlace());
}

/// Null if the case needs no test.
Tree ProgramLayout::testOf(const Case &line, Lengths lengths) const
{
    if (!line.length || lengths.shortest == lengths.longest)
        return line.condition;
    const Tree i = make({Op::I});
    const Tree j = make({Op::J});
    const Tree test = make(
        {Op::Equal, {}, line.length == 1 ? std::vector{i, j} : std::vector{j, plus(i, *line.length - 1)}});
    return line.condition ? make({Op::And, {}, {test, line.condition}}) : test;
}

void ProgramLayout::writeResult(const Case &line, Lengths lengths, Ending ending)
{
    Mark mark{Role::None, lengths, static_cast<int>(&line - m_instance.recurrence().cases.data())};
    m_draft.context().mark = mark;
    const QString value = ChoiceCoder(m_coder).valueOf(line, mark).text;
    mark.role = Role::Result;
    Page &page = m_draft.page();
    if (ending == Ending::Memoized) {
        const QStringList cell = QStringList{m_memo} + ownPlace();
        // Java boxes only a long as a Long.
        const bool isBoxable = m_language != Language::Java || !m_coder.isNarrow(*line.value);
        page.statement(
            fill(spelling().memoCell, cell) + " = " + (isBoxable ? value : "(long) (" + value + u')'), mark);
        page.statement("return " + fill(spelling().memoValue, cell));
    } else {
        page.statement((ending == Ending::Stored ? ownCell() + " = " : "return ") + value, mark);
    }
}

/// Some case always applies, so the last needs no test. Base cases come before the memo.
void ProgramLayout::writeCases(const Cases &cases, Lengths lengths, Ending ending)
{
    Page &page = m_draft.page();
    const int depth = page.depth();
    Ending now = ending == Ending::Memoized ? Ending::Returned : ending;
    bool isInChain = false;
    for (const Case *line : cases) {
        if (now != ending && mayRead(line)) {
            writeMemoTest();
            now = ending;
        }
        const Tree test = line == cases.back() ? nullptr : testOf(*line, lengths);
        if (isInChain && test && !Coder::needsStatements(*test)) {
            const QScopedValueRollback lazy(m_draft.context().isLazy, true);
            page.reopen([&] { return fill(spelling().otherTest, {m_coder.truth(*test).text}); });
        } else {
            if (isInChain)
                page.reopen("else");
            if (test)
                page.open(fill(spelling().test, {m_coder.truth(*test).text}));
        }
        writeResult(*line, lengths, now);
        if (!test)
            break;
        isInChain = ending == Ending::Stored;
        if (!isInChain)
            page.closeGuard();
    }
    while (page.depth() > depth)
        page.close();
}

void ProgramLayout::writeMemoTest()
{
    const QStringList cell = QStringList{m_memo} + ownPlace();
    m_function.open(fill(spelling().test, {fill(spelling().memoHas, cell)}));
    m_function.statement("return " + fill(spelling().memoValue, cell), {Role::Hit});
    m_function.closeGuard();
}

void ProgramLayout::openFunction()
{
    m_draft.context() = {&m_function};
    const bool isCpp = m_language == Language::Cpp;
    const bool callsItself =
        m_plan.method != Method::BottomUp || std::ranges::any_of(m_survey.emptyCases(), mayRead);
    if (isCpp && callsItself)
        m_function.statement("std::function<long long(int, int)> " + m_draft.reader());
    m_function.open((isCpp && !callsItself ? "auto " : "") +
                        fill(spelling().cellFunction, {m_draft.reader()}),
                    m_plan.method == Method::BottomUp ? Mark() : cellMark("ij", {}));
}

void ProgramLayout::closeFunction()
{
    m_function.close(spelling().afterFunction);
    m_rowIsField = m_draft.needsRowAsField();
}

void ProgramLayout::writeEmptyCases()
{
    m_function.open(fill(spelling().test, {"i > j"}));
    writeCases(m_survey.emptyCases(), {m_survey.shortestRead(), 0}, Ending::Returned);
    m_function.closeGuard();
}

void ProgramLayout::writeRecursion()
{
    const bool isMemoized = m_plan.method == Method::Memoized;
    const Cases &empty = m_survey.emptyCases();
    Lengths lengths{.shortest = empty.empty() ? 1 : m_survey.shortestRead()};
    const Cases cases = casesFor(m_instance, lengths);
    const auto firstReading = std::ranges::find_if(cases, mayRead);
    if (isMemoized && firstReading != cases.end()) {
        m_memo = m_draft.names().unique("memo");
        m_draft.context() = {&m_storage};
        const Tree size = fromEnd(std::max(-m_instance.shape().indexOf(0), Value{0}));
        m_draft.share(Type::Memo, m_memo,
                      m_language == Language::Python ? spelling().memo
                                                     : m_coder.sized(spelling().memo, size));
    }
    openFunction();
    // The memo has no room for an empty interval.
    if (!m_memo.isEmpty() && !empty.empty() && empty.back() >= *firstReading) {
        writeEmptyCases();
        lengths.shortest = 1;
    }
    writeCases(casesFor(m_instance, lengths), lengths, isMemoized ? Ending::Memoized : Ending::Returned);
    closeFunction();
}

void ProgramLayout::writeTable()
{
    m_draft.context() = {&m_storage};
    const Tree size = fromEnd(std::max(-m_instance.shape().indexOf(0), Value{0}));
    m_draft.share(Type::Table, m_draft.table(), m_coder.sized(spelling().table, size), {Role::Table});
    if (m_survey.guardsReads()) {
        m_function.comment(Tr::tr("The table has no place for an empty interval."));
        openFunction();
        writeEmptyCases();
        m_function.statement("return " + ownCell());
        closeFunction();
    }
    m_draft.context() = {&m_body};
    writeBaseCases();

    const Lengths lengths{.shortest = m_survey.baseLength() + 1};
    const Cases cases = casesFor(m_instance, lengths);
    if (cases.empty())
        return;
    if (m_plan.order == Order::Length)
        openLoopsByLength(lengths.shortest, fromEnd(-m_instance.shape().indexOf(0)), lengths);
    else
        openLoopsByRows();
    writeCases(cases, lengths, Ending::Stored);
    m_body.close();
    m_body.close();
}

void ProgramLayout::writeBaseCases()
{
    const Lengths lengths{1, m_survey.baseLength()};
    const Cases cases = casesFor(m_instance, lengths);
    if (lengths.longest == 0 || Survey::areAllZero(cases))
        return;
    const QScopedValueRollback j(m_draft.context().j, QString(lengths.longest == 1 ? "i" : "j"));
    if (lengths.longest == 1)
        m_coder.openLoop({"i", numberTree(m_instance.shape().indexOf(0)), fromEnd(0)},
                         cellMark("i", lengths));
    else
        openLoopsByLength(1, numberTree(lengths.longest), lengths);
    writeCases(cases, lengths, Ending::Stored);
    while (m_body.depth() > 0)
        m_body.close();
}

void ProgramLayout::openLoopsByLength(Value shortest, const Tree &longest, Lengths lengths)
{
    const QString size = m_coder.openLoop({"size", numberTree(shortest), longest, true, true});
    m_coder.openLoop({"i", numberTree(m_instance.shape().indexOf(0)), fromEnd(0, size), true, true});
    m_body.statement(fill(spelling().constant, {spelling().nameOf(Type::Index), "j", "i + " + size + " - 1"}),
                     cellMark("ij", lengths));
}

void ProgramLayout::openLoopsByRows()
{
    const int base = m_survey.baseLength();
    const Lengths lengths{.shortest = base + 1};
    const Tree first = numberTree(m_instance.shape().indexOf(0));
    if (m_plan.order == Order::RowsDown) {
        m_body.comment(Tr::tr("MISTAKE: row i reads rows below, not yet filled."));
        m_coder.openLoop({"i", first, fromEnd(-base)}, cellMark("i", lengths));
    } else {
        m_body.open(fill(spelling().loopDown, {"i", m_coder.index(*fromEnd(-base - 1)).text,
                                               QString::number(m_instance.shape().indexOf(0) - 1),
                                               QString::number(m_instance.shape().indexOf(0))}),
                    cellMark("i", lengths));
    }
    m_coder.openLoop({"j", plus(make({Op::I}), base), fromEnd(0)}, cellMark("j", lengths));
}

void ProgramLayout::assemble(const QString &function)
{
    const bool isJava = m_language == Language::Java;
    const QString &row = m_draft.row();
    const QString &rowType =
        spelling().nameOf(m_instance.recurrence().takesWord ? Type::Word : Type::Numbers);
    Page code(spelling());
    if (isJava) {
        if (m_rowIsField)
            code.statement("static " + rowType + u' ' + row);
        code.add(m_draft.fields());
        code.blank();
        code.add(m_function);
        code.blank();
    }
    code.open(fill(spelling().function, {function, rowType, row}));
    if (m_rowIsField)
        code.statement(fill("Main.$1 = $1", {row}));
    code.add(m_draft.setup());
    code.blank();
    code.add(m_storage);
    if (!isJava && !m_function.lines().empty()) {
        code.blank();
        code.add(m_function);
        code.blank();
    }
    code.add(m_body);
    code.close();

    const QString values = literalOf(m_instance, m_language, spelling());
    const QStringList helpers = helpersFor(code.text(), m_language, spelling());
    const bool isParsed = values.startsWith(u"Arrays.");
    m_whole.add(importsFor(code.text() + helpers.join(u'\n') + (isParsed ? "\nArrays." : ""), m_language));
    if (m_language == Language::Python && m_plan.method != Method::BottomUp &&
        m_instance.size() > kDeepestInPython)
        m_whole.add(QStringList{"import sys", "",
                                "sys.setrecursionlimit(" + QString::number(m_instance.size() + 100) + u')',
                                "", ""});
    if (isJava)
        m_whole.open("class Main");
    m_whole.add(helpers);
    m_whole.add(code);
    for (const QString &line : spelling().main.split(u'\n'))
        m_whole.add(fill(line, {function, rowType, row, values}));
    if (isJava)
        m_whole.close();
}

} // namespace stonestep
