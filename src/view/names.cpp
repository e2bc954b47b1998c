#include "view/names.h"

#include <QRegularExpression>

namespace stonestep {

QList<Name<Method>> namesOf(Method)
{
    return {{Method::BottomUp, "bottom-up", Tr::tr("Bottom-up")},
            {Method::Memoized, "memoized", Tr::tr("Memoized")},
            {Method::Recursive, "recursive", Tr::tr("Plain recursion")}};
}

QList<Name<Order>> namesOf(Order)
{
    return {{Order::Length, "length", Tr::tr("By length")},
            {Order::RowsUp, "rows-up", Tr::tr("Rows from the bottom")},
            {Order::RowsDown, "rows-down", Tr::tr("Rows from the top (a mistake)")}};
}

QList<Name<StepSize>> namesOf(StepSize)
{
    return {{StepSize::Lookup, "lookup", Tr::tr("Every lookup")},
            {StepSize::Cell, "cell", Tr::tr("Every cell")},
            {StepSize::Diagonal, "diagonal", Tr::tr("Every diagonal")}};
}

QList<Name<Action>> namesOf(Action)
{
    return {{Action::Intro, "intro"}, {Action::PrefixSum, "prefix-sum"}, {Action::Call, "call"},
            {Action::Base, "base"},   {Action::MemoHit, "memo-hit"},     {Action::Lookup, "lookup"},
            {Action::Read, "read"},   {Action::Choose, "choose"},        {Action::Answer, "answer"},
            {Action::Move, "move"}};
}

QList<Name<Mode>> namesOf(Mode)
{
    return {{Mode::Learn, "learn", Tr::tr("Learn")},
            {Mode::Practice, "practice", Tr::tr("Practice")},
            {Mode::Play, "play", Tr::tr("Play")},
            {Mode::Write, "write", Tr::tr("Write")}};
}

QList<Name<Pane>> namesOf(Pane)
{
    return {{Pane::Row, "row", Tr::tr("Row")},
            {Pane::Table, "table", Tr::tr("Table")},
            {Pane::Calls, "calls", Tr::tr("Calls")},
            {Pane::Explanation, "explanation", Tr::tr("Explanation")},
            {Pane::Code, "code", Tr::tr("Code")},
            {Pane::Cost, "cost", Tr::tr("Cost")},
            {Pane::Greedy, "greedy", Tr::tr("Greedy against best")}};
}

QList<Name<Side>> namesOf(Side)
{
    return {{Side::Alice, "alice", Tr::tr("You are Alice")}, {Side::Bob, "bob", Tr::tr("You are Bob")}};
}

QList<Name<Opponent>> namesOf(Opponent)
{
    return {{Opponent::Perfect, "perfect", Tr::tr("Perfect opponent")},
            {Opponent::Greedy, "greedy", Tr::tr("Greedy opponent")},
            {Opponent::Person, "person", Tr::tr("Two people")}};
}

QList<Name<QuestionKind>> namesOf(QuestionKind)
{
    return {{QuestionKind::NextCell, "next-cell", Tr::tr("Next cell")},
            {QuestionKind::Reads, "reads", Tr::tr("Cells read")},
            {QuestionKind::PrefixSums, "prefix-sums", Tr::tr("Prefix sums")},
            {QuestionKind::BestMove, "best-move", Tr::tr("Best option")},
            {QuestionKind::Value, "value", Tr::tr("Value")}};
}

Cell indicesFromId(const QString &id, const QString &what)
{
    static const QRegularExpression pattern(
        R"(^\s*(?:[A-Za-z_]\w*\s*[\[(]|[\[(])?\s*(-?\d{1,8})[\s,;\[\]]+(-?\d{1,8})\s*[\])]?\s*$)");
    const auto match = pattern.match(id);
    if (!match.hasMatch())
        throw InputError(
            say(Tr::tr("%1 cannot be “%2”. Give a cell as two indices, such as 1,3."), what, id.left(40)));
    return {match.captured(1).toInt(), match.captured(2).toInt()};
}

Cell cellFromId(const QString &id, const QString &what, const Instance &instance, bool mayBeEmpty)
{
    const TableShape &shape = instance.shape();
    const Cell written = indicesFromId(id, what);
    const Cell cell = shape.cellAt(written.i, written.j);
    if (!cell.isInTable(instance.size()) && !(mayBeEmpty && cell.isEmpty()))
        throw InputError(say(Tr::tr("%1 is not in the table, which has %2 ≤ i ≤ j ≤ %3."),
                             instance.nameOf(cell), shape.indexOf(0), shape.indexOf(shape.size() - 1)));
    return cell;
}

} // namespace stonestep
