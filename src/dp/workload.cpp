#include "dp/workload.h"

#include "base/text.h"
#include "dp/cases.h"
#include "dp/evaluator.h"

#include <QVarLengthArray>

#include <cmath>

namespace stonestep {
namespace {

/// What a node costs for each cell of a strip. No processor divides many numbers at once.
constexpr double kShareInStrip = 1.0 / 40;
constexpr double kShareOfDivision = 1.0 / 2;
/// The estimate works the ends of loops out, so it needs a bound of its own.
constexpr double kMostSpent = 5e6;
constexpr double kEndless = 1e18;

struct Cost {
    double operations = 0;
    double inEveryRound = 0; ///< In a strip, within the loop around it.
    double beforeRounds = 0; ///< In a strip, lifted out of that loop.
    double passes = 0;
    bool suitsStrips = true;

    void add(const Cost &part)
    {
        operations += part.operations;
        inEveryRound += part.inEveryRound;
        beforeRounds += part.beforeRounds;
        passes += part.passes;
        suitsStrips = suitsStrips && part.suitsStrips;
    }
};

/// Indices are sums of i, j and k, so over many cells they have their extremes at the corners.
struct Corner {
    Cell cell;
    Value k = 0;
};
using Corners = QVarLengthArray<Corner, 8>;

bool isWorkedOutOnce(const Expression &expression)
{
    return expression.op == Op::Named && !expression.uses.testAnyFlags(Use::Cell | Use::Loop | Use::Table);
}

bool growsWithRow(const Loop &loop)
{
    return (loop.low->uses | loop.high->uses).testFlag(Use::Size);
}

class Estimator
{
public:
    explicit Estimator(const Instance &instance) : m_instance(instance) {}

    CellWork ofCells(const Corners &corners, Lengths lengths)
    {
        Cost tests;
        Cost values;
        CellWork work;
        const Cases cases = casesFor(m_instance, lengths);
        for (const Case &line : m_instance.recurrence().cases) {
            if (line.condition && !cases.empty() && &line <= cases.back())
                tests.add(of(*line.condition, corners));
        }
        for (const Case *line : cases) {
            const Cost cost = of(*line->value, corners);
            const double passes = std::max(cost.passes, line->options.empty() ? 0.0 : 1.0);
            m_isExact = m_isExact && (line == cases.front() || passes == work.passes);
            work.passes = std::max(work.passes, passes);
            if (cost.operations > work.operations) {
                work.operations = cost.operations;
                work.place = line->place;
            }
            values.add(cost);
        }
        values.add(tests);
        work.operations += tests.operations;
        work.passes += tests.passes;
        work.inFill = values.suitsStrips ? values.beforeRounds : work.operations;
        work.hasExactPasses = m_isExact && tests.passes == 0;
        return work;
    }

    Cost of(const Expression &expression, const Corners &corners)
    {
        if (!spend(1))
            return {kEndless};
        // In a strip, an index only says where to start.
        if (expression.slopes && !expression.uses.testFlag(Use::OwnLoop))
            return {static_cast<double>(expression.size)};
        const bool divides = expression.op == Op::Divide || expression.op == Op::Remainder;
        Cost cost{1, divides ? kShareOfDivision : kShareInStrip};
        for (const Tree &operand : expression.operands) {
            if (!operand->isList || expression.op == Op::In || expression.isList)
                cost.add(of(*operand, corners));
        }
        for (const Argument &argument : expression.arguments)
            cost.add(of(argument, corners));
        if (expression.op == Op::Read)
            cost.add(ofEmptyIntervals(expression, corners, cost.operations));
        if (!expression.uses.testFlag(Use::Loop))
            cost.beforeRounds += std::exchange(cost.inEveryRound, 0);
        if (isWorkedOutOnce(expression))
            cost.passes = 0;
        const bool isLazy =
            expression.op == Op::Conditional || expression.op == Op::And || expression.op == Op::Or;
        m_isExact = m_isExact && (!isLazy || cost.passes == 0);
        return cost;
    }

private:
    bool spend(double operations) { return (m_spent += operations) <= kMostSpent; }

    Cost ofRound(const Argument &argument, const Corners &corners)
    {
        Cost cost = of(*argument.value, corners);
        m_isExact = m_isExact && (!argument.condition || cost.passes == 0);
        if (argument.condition)
            cost.add(of(*argument.condition, corners));
        return cost;
    }

    Cost of(const Argument &argument, const Corners &corners)
    {
        if (!argument.loop)
            return ofRound(argument, corners);
        const double ends =
            of(*argument.loop->low, corners).operations + of(*argument.loop->high, corners).operations;
        if (!spend(ends * static_cast<double>(corners.size())))
            return {kEndless};
        double most = 0;
        Corners inner;
        for (const Corner corner : corners) {
            Rounds rounds{0, kLongestLoop};
            try {
                rounds = Evaluator(m_instance, corner.cell).roundsOf(argument);
            } catch (const RecurrenceError &) {
                m_isExact = false; // The fill reports it, if a cell comes this far.
            }
            most = std::max<double>(most, rounds.count);
            inner << Corner{corner.cell, rounds.first}
                  << Corner{corner.cell, rounds.first + std::max(rounds.count - 1, 0)};
        }
        m_isExact = m_isExact && !hasUnevenLoop(argument) && !growsWithRow(*argument.loop);
        const Cost round = ofRound(argument, inner);
        return {ends + most * round.operations, 0,
                round.beforeRounds + most * std::max(round.inEveryRound, kShareInStrip),
                most * std::max(round.passes, 1.0), round.suitsStrips && !hasUnevenLoop(argument)};
    }

    /// An empty interval is not stored, so each read works it out anew.
    Cost ofEmptyIntervals(const Expression &read, const Corners &corners, double ofIndices)
    {
        if (m_isInEmpty)
            return {};
        if (!spend(ofIndices * static_cast<double>(corners.size())))
            return {kEndless};
        Corners empty;
        Lengths lengths{0, 0};
        try {
            for (const Corner corner : corners) {
                const Cell cell = Evaluator(m_instance, corner.cell).cellOf(read, corner.k);
                lengths.shortest = std::min(lengths.shortest, cell.length());
                if (cell.isEmpty())
                    empty << Corner{cell};
            }
        } catch (const RecurrenceError &) {
            return {}; // The read fails as well.
        }
        if (empty.isEmpty())
            return {};
        const bool wasExact = m_isExact;
        m_isInEmpty = true;
        const CellWork work = ofCells(empty, lengths);
        m_isInEmpty = false;
        m_isExact = wasExact;
        return {work.operations, work.inFill};
    }

    const Instance &m_instance;
    double m_spent = 0;
    bool m_isInEmpty = false;
    bool m_isExact = true;
};

/// The most loops that stand inside each other and get longer with the row.
int growingLoopsIn(const Expression &expression)
{
    int most = 0;
    if (!expression.uses.testFlag(Use::OwnLoop) || isWorkedOutOnce(expression))
        return most;
    for (const Tree &operand : expression.operands)
        most = std::max(most, growingLoopsIn(*operand));
    for (const auto &[value, filter, loop, condition] : expression.arguments) {
        const bool grows = loop && (loop->low->slopes != loop->high->slopes || growsWithRow(*loop));
        most = std::max(most, (grows ? 1 : 0) +
                                  std::max(growingLoopsIn(*value), filter ? growingLoopsIn(*filter) : 0));
    }
    return most;
}

/// To two digits, as it is an estimate.
QString roughly(double count)
{
    const double unit = std::pow(10, std::floor(std::log10(std::min(count, kEndless))) - 1);
    return grouped(std::llround(std::ceil(std::min(count, kEndless) / unit) * unit));
}

void checkOneValue(const Instance &instance, double operations, Place place)
{
    if (operations > cellLimitOf(instance))
        throw WorkError(place,
                        say(Tr::tr("Working out one value here could take %1 operations, and on a row of "
                                   "this length the limit is %2. Shorten its loops. A loop in a name or "
                                   "in an empty interval runs again each time that it is used."),
                            roughly(operations), grouped(std::llround(cellLimitOf(instance)))));
}

} // namespace

CellWork workOfCell(const Instance &instance, Lengths lengths)
{
    const int size = std::max(instance.size(), lengths.longest);
    Corners corners{{{0, lengths.shortest - 1}}, {{size - lengths.shortest, size - 1}}};
    if (lengths.longest > lengths.shortest)
        corners << Corner{{0, lengths.longest - 1}} << Corner{{size - lengths.longest, size - 1}};
    return Estimator(instance).ofCells(corners, lengths);
}

double cellLimitOf(const Instance &instance)
{
    const auto values = static_cast<double>(instance.row().size());
    return std::min(200'000 + 10 * values * values, 2e7);
}

int degreeOf(const Instance &instance)
{
    // A case for short cells alone is worked out about n times, and any other about n² times.
    constexpr int kLong = 1000;
    int degree = std::max(2, growingLoopsIn(*instance.recurrence().answer));
    for (const auto &[shortest, cells] : {std::pair{1, 1}, {kLong, 2}}) {
        for (const Case *line : casesFor(instance, {.shortest = shortest}))
            degree = std::max({degree, cells + growingLoopsIn(*line->value),
                               cells + (line->condition ? growingLoopsIn(*line->condition) : 0)});
    }
    return degree;
}

void checkWorkOf(const Instance &instance, const Expression &expression)
{
    if (expression.uses.testAnyFlags(Use::OwnLoop | Use::Table))
        checkOneValue(instance, Estimator(instance).of(expression, {Corner()}).operations, expression.place);
}

Workload checkedWorkloadOf(const Instance &instance)
{
    const int size = instance.size();
    if (size == 0)
        return {};
    // All lengths at once give a rough bound, which does for a small table.
    constexpr double kLittle = 200'000;
    const CellWork any = workOfCell(instance, {1, size});
    if (const auto cells = static_cast<double>(cellsUpTo(size, size)); cells * any.operations <= kLittle)
        return {cells * any.operations, cells * any.inFill};

    Workload load;
    for (Lengths band{1, 1}; band.shortest <= size;) {
        const CellWork work = workOfCell(instance, band);
        checkOneValue(instance, work.operations, work.place);
        const auto cells =
            static_cast<double>(cellsUpTo(band.longest, size) - cellsUpTo(band.shortest - 1, size));
        load.byCells += cells * work.operations;
        // Following the best solution works about one cell of each length out again.
        load.fill += cells * work.inFill + (band.longest - band.shortest + 1) * work.operations;
        band = {band.longest + 1, std::min(size, band.longest + 1 + band.longest / 6)};
    }
    checkFill(load.fill, any.place);
    return load;
}

void checkFill(double operations, Place place)
{
    if (operations > kMostFillOperations)
        throw WorkError(place,
                        say(Tr::tr("Filling this table takes more than the limit of %1 operations. Use a "
                                   "shorter row."),
                            roughly(kMostFillOperations)));
}

} // namespace stonestep
