#include "steps/growth.h"
#include "steps/timeline.h"
#include "support/engine/random_recurrence.h"
#include "support/engine/solving.h"
#include "support/engine/verify.h"

#include <QRandomGenerator>

using namespace stonestep;

namespace {

constexpr int kMoves = 3;
constexpr std::array kPlans{Plan{Method::BottomUp, Order::Length}, Plan{Method::BottomUp, Order::RowsUp},
                            Plan{Method::BottomUp, Order::RowsDown}, Plan{Method::Memoized},
                            Plan{Method::Recursive}};

/// What it takes to work one cell out. An Action::Call stands for a read of its cell.
using Script = std::vector<Position>;
using Scripts = std::function<Script(Cell)>;

/// For a recurrence that takes an item from either end, or that splits its interval in two.
Script textbookScript(Cell cell, bool splits, Lookups lookups)
{
    const auto [i, j] = cell;
    if (i == j)
        return {{Action::Base, cell}};
    Script script;
    for (int option = 0; option < (splits ? j - i : 2); ++option) {
        if (lookups == Lookups::PerOption || (lookups == Lookups::Once && option == 0))
            script.push_back({Action::Lookup, cell, option});
        if (splits)
            script.insert(script.end(),
                          {{Action::Call, {i, i + option}}, {Action::Call, {i + option + 1, j}}});
        else
            script.push_back({Action::Call, option == 0 ? Cell{i + 1, j} : Cell{i, j - 1}});
        script.push_back({Action::Read, cell, option});
    }
    script.push_back({Action::Choose, cell});
    return script;
}

Script scriptOf(const Solution &solution, Cell cell)
{
    const Evaluator evaluator = solution.evaluator(cell);
    Script script;
    const auto call = [&](const Tree &tree, Value k, const Expression *skipped = nullptr) {
        if (tree)
            evaluator.forEachRead(
                *tree, k, Follow::Actual, [&](Cell read) { script.push_back({Action::Call, read}); },
                skipped);
        return skipped || evaluator.holds(tree, k);
    };
    const Case &line = *std::ranges::find_if(solution.instance().recurrence().cases, [&](const Case &each) {
        return each.length.value_or(cell.length()) == cell.length() && call(each.condition, 0);
    });
    int option = 0;
    for (std::size_t argument = 0; argument < line.options.size(); ++argument) {
        const Rounds rounds = evaluator.roundsOf(line.options[argument]);
        for (int round = 0; round < rounds.count; ++round, ++option) {
            if (line.lookups[argument] == Lookups::PerOption ||
                (line.lookups[argument] == Lookups::Once && round == 0))
                script.push_back({Action::Lookup, cell, option});
            if (call(line.options[argument].condition, rounds.first + round))
                call(line.options[argument].value, rounds.first + round);
            script.push_back({Action::Read, cell, option});
        }
    }
    if (line.choice)
        call(line.value, 0, line.choice);
    script.push_back({line.options.empty() ? Action::Base : Action::Choose, cell});
    return script;
}

/// Runs a method as a textbook writes it, and notes down all that it does.
class Recording
{
public:
    struct Moment {
        Position position;
        Tally done;
        std::map<std::pair<int, int>, int> timesSolved;
    };

    Recording(const Solution &solution, Plan plan, Scripts scripts)
        : m_plan(plan), m_scripts(std::move(scripts))
    {
        const Instance &instance = solution.instance();
        note({Action::Intro});
        for (int k = 0; instance.recurrence().usesPrefixSums() && k <= std::ssize(instance.row()); ++k)
            note({Action::PrefixSum, {}, k});
        std::vector<Cell> called;
        if (plan.method == Method::BottomUp)
            fillTable(instance);
        else
            solution.evaluator().forEachRead(*instance.recurrence().answer, 0, Follow::Actual,
                                             [&](Cell root) { call(root, called); });
        note({Action::Answer});
        for (int move = 0; move < kMoves; ++move)
            note({Action::Move, {}, move});
    }

    std::vector<Moment> moments;

private:
    void note(Position position)
    {
        if (position.action == Action::Base || position.action == Action::Choose)
            ++m_solved[{position.cell.i, position.cell.j}];
        m_done.settled += settlesCell(position.action) ? 1 : 0;
        position.callers = m_stack;
        if (std::ranges::any_of(m_twins, [](int twins) { return twins > 0; }))
            position.twins = m_twins;
        moments.push_back({position, m_done, m_solved});
    }

    void fillTable(const Instance &instance)
    {
        std::vector<Cell> cells = cellsOfTable(instance.size());
        const auto rowOf = [&](Cell cell) {
            return std::pair{m_plan.order == Order::RowsDown ? cell.i : -cell.i, cell.j};
        };
        if (m_plan.order != Order::Length)
            std::ranges::sort(cells.begin() + cellsUpTo(instance.baseLength(), instance.size()), cells.end(),
                              {}, rowOf);
        for (const Cell cell : cells) {
            for (const Position &position : m_scripts(cell)) {
                if (position.action != Action::Call)
                    note(position);
            }
        }
    }

    /// `siblings` are the calls that its caller has made so far.
    void call(Cell cell, std::vector<Cell> &siblings)
    {
        ++m_done.calls;
        m_twins.push_back(static_cast<int>(std::ranges::count(siblings, cell)));
        siblings.push_back(cell);
        const Script script = m_scripts(cell);
        if (script.front().action == Action::Base) {
            note(script.front());
        } else if (m_plan.method == Method::Memoized && m_solved.contains({cell.i, cell.j})) {
            ++m_done.memoHits;
            note({Action::MemoHit, cell});
        } else {
            note({Action::Call, cell});
            follow(cell, script);
        }
        m_twins.pop_back();
    }

    void follow(Cell cell, const Script &script)
    {
        std::vector<Cell> called;
        for (const Position &position : script) {
            if (position.action != Action::Call) {
                note(position);
                continue;
            }
            m_stack.push_back(cell);
            call(position.cell, called);
            m_stack.pop_back();
        }
    }

    Plan m_plan;
    Scripts m_scripts;
    Tally m_done;
    std::vector<Cell> m_stack;
    std::vector<int> m_twins;
    std::map<std::pair<int, int>, int> m_solved;
};

void compare(const Timeline &timeline, StepNumber number, const Recording::Moment &moment)
{
    const Step step = timeline.at(number);
    QVERIFY2(static_cast<const Position &>(step) == moment.position, qPrintable(QString::number(number)));
    QCOMPARE(step.number, number);
    QCOMPARE(step.done.calls, moment.done.calls);
    QCOMPARE(step.done.memoHits, moment.done.memoHits);
    QCOMPARE(step.done.settled, moment.done.settled);
    QCOMPARE(timeline.find(moment.position), number);
    if (timeline.recursion() && worksOnCell(step.action))
        QVERIFY(timeline.recursion()->stackAt(number).back().cell == step.cell);

    const bool isPlain = timeline.plan().method == Method::Recursive;
    const Triangle<StepNumber> times =
        isPlain ? timeline.recursion()->timesSolved(number) : Triangle<StepNumber>();
    for (const Cell cell : cellsOfTable(timeline.solution().size())) {
        const auto solved = moment.timesSolved.find({cell.i, cell.j});
        const bool isSolved = solved != moment.timesSolved.end();
        QCOMPARE(timeline.isFilled(cell, number), isSolved);
        QVERIFY(!timeline.fillsInOrder() || (cell.j <= timeline.filledTo(cell.i, number)) == isSolved);
        QVERIFY(!isPlain || times[cell] == (isSolved ? solved->second : 0));
    }
}

void compareWithRecording(const std::shared_ptr<const Solution> &solution, const Scripts &scripts)
{
    for (const Plan plan : kPlans) {
        const Timeline timeline(solution, plan, kMoves);
        if (timeline.all().last > 3000)
            continue;
        const Recording recording(*solution, plan, scripts);
        std::vector<StepNumber> numbers;
        timeline.forEachStop(timeline.all(), StepSize::Lookup, [&](StepNumber number) {
            numbers.push_back(number);
            return true;
        });
        QCOMPARE(numbers.size(), recording.moments.size());
        // From the end: a step does not depend on how it was reached.
        for (std::size_t index = numbers.size(); index-- > 0 && !QTest::currentTestFailed();) {
            compare(timeline, numbers[index], recording.moments[index]);
            for (StepNumber passed = index > 0 ? numbers[index - 1] + 1 : 0; passed < numbers[index];
                 ++passed)
                QCOMPARE(timeline.at(passed).number, numbers[index]);
        }
    }
}

void retrace(const Timeline &timeline, StepSize size)
{
    StepNumber stops = 1;
    for (StepNumber number = 0; number < timeline.all().last; ++stops) {
        const StepNumber next = timeline.next(number, size);
        QVERIFY(next > number);
        QCOMPARE(timeline.previous(next, size), number);
        QVERIFY(size == StepSize::Lookup || !timeline.tableSteps().contains(next) ||
                settlesCell(timeline.at(next).action));
        number = next;
    }
    QCOMPARE(timeline.stopCount(timeline.all(), size), stops);
}

/// Those that work: the examples, some odd ones, and random ones, on rows of up to `size` items.
void addSamples(int size, int seeds)
{
    QTest::addColumn<QString>("text");
    QTest::addColumn<Row>("row");
    const auto add = [&](const QString &name, const QString &text, int items) {
        QTest::newRow(qPrintable(name)) << text << rowToSuit(Recurrence::read(text), items);
    };
    for (const QString &name : exampleRecurrenceNames()) {
        add(name, exampleRecurrence(name), name.startsWith(u"circular") ? 3 : size);
        add(name + " of one", exampleRecurrence(name), name == u"matrix-chain" ? 2 : 1);
    }
    const QString bases = "dp[i][j] = 1 if i >= j\n";
    add("twins", bases + "dp[i][j] = dp[i+1][j] + dp[i+1][j]\nanswer = dp[0][n-1] + dp[0][n-1]", size);
    add("no table", bases + "answer = dp[1][0]", size);
    add("unvisited cells", bases + "dp[i][j] = dp[i+1][j-1]", size);
    add("a condition that reads", bases + "dp[i][j] = 0 if dp[i+1][j] > 1\ndp[i][j] = dp[i][j-1] + 1", size);
    add("a sum of nothing", bases + "dp[i][j] = sum(dp[i][k] for i < k < j)", size);
    add("loops that trade rounds",
        bases + "dp[i][j] = max(dp[i][j-1] + sum(i, j) for 0 <= k < i, "
                "dp[i+1][j] + sum(i, j) for j < k < n, 0)",
        size);
    for (int seed = 0; seed < seeds; ++seed) {
        const RandomRecurrence sample = randomRecurrence(seed, size - seed % 3);
        if (solvedIfPossible(Recurrence::read(sample.text), sample.row))
            QTest::addRow("seed %d", seed) << sample.text << sample.row;
    }
}

} // namespace

class TestTimeline : public QObject
{
    Q_OBJECT

private slots:
    void takesTheStepsOfTheTextbook_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<bool>("splits");
        QTest::addColumn<Lookups>("lookups");
        QTest::newRow("stone game") << exampleRecurrence("stone-game-vii") << false << Lookups::PerOption;
        QTest::newRow("coins") << exampleRecurrence("coins-in-a-row") << false << Lookups::None;
        QTest::newRow("matrices") << exampleRecurrence("matrix-chain") << true << Lookups::None;
        QTest::newRow("merging") << exampleRecurrence("merge-stones") << true << Lookups::Once;
        QTest::newRow("merging, with the sum inside")
            << "dp[i][i] = 0\ndp[i][j] = min(dp[i][k] + dp[k+1][j] + sum(i, j) for i <= k < j)" << true
            << Lookups::Once;
    }
    void takesTheStepsOfTheTextbook()
    {
        QFETCH(const QString, text);
        QFETCH(const bool, splits);
        QFETCH(const Lookups, lookups);
        const Recurrence recurrence = Recurrence::read(text);
        for (int size = 1; size <= 6; ++size) {
            const auto solution =
                solved(recurrence, rowToSuit(recurrence, size + (recurrence.rowIsBetweenItems ? 1 : 0)));
            compareWithRecording(solution, [&](Cell cell) { return textbookScript(cell, splits, lookups); });
            const Timeline timeline(solution, {}, 0);
            QCOMPARE(timeline.stopCount(timeline.all(), StepSize::Lookup), timeline.all().last + 1);
            QVERIFY(Growth(solution->instance()).isExact(Method::Memoized));
        }
    }

    void equalsARecordedRun_data() { addSamples(5, 80); }
    void equalsARecordedRun()
    {
        QFETCH(const QString, text);
        QFETCH(const Row, row);
        const auto solution = solved(text, row);
        compareWithRecording(solution, [&](Cell cell) { return scriptOf(*solution, cell); });
    }

    void backRetracesForward_data() { addSamples(4, 40); }
    void backRetracesForward()
    {
        QFETCH(const QString, text);
        QFETCH(const Row, row);
        for (const Plan plan : kPlans) {
            for (const StepSize size : {StepSize::Lookup, StepSize::Cell, StepSize::Diagonal})
                retrace(Timeline(solved(text, row), plan, kMoves), size);
        }
    }

    void growthEqualsTheCountedWork_data() { addSamples(9, 100); }
    void growthEqualsTheCountedWork()
    {
        QFETCH(const QString, text);
        QFETCH(const Row, row);
        const auto solution = solved(text, row);
        const Growth growth(solution->instance());
        for (const Method method : {Method::Memoized, Method::Recursive}) {
            const double work = growth.work(method, solution->size());
            QVERIFY(work >= 1);
            if (growth.isExact(method))
                QCOMPARE(work, static_cast<double>(Timeline(solution, {method}, 0).totalWork().calls));
        }
    }

    void seeksIntoTheLongestRuns()
    {
        for (const char *name : {"coins-in-a-row", "merge-stones"}) {
            const Recurrence recurrence = Recurrence::read(exampleRecurrence(name));
            for (const Plan plan : kPlans) {
                const int size =
                    std::min(sizeLimit(recurrence, plan.method), recurrence.hasLoop() ? 200 : 1000);
                const auto solution = solved(recurrence, rowToSuit(recurrence, size));
                const Timeline timeline(solution, plan, kMoves);
                for (const StepNumber number :
                     {timeline.all().last / 3, timeline.all().last / 2, timeline.tableSteps().last})
                    QCOMPARE(timeline.find(timeline.at(number)), number);
                if (plan.method != Method::BottomUp)
                    QCOMPARE(static_cast<double>(timeline.totalWork().calls),
                             Growth(solution->instance()).work(plan.method, size));
            }
        }
    }

    void refusesMoreStepsThanItCanNumber()
    {
        const auto solution =
            solved("dp[i][i] = 0\nx = dp[i+1][j]\ndp[i][j] = max(x, x, x, x, x, x)", Row(30, 1));
        VERIFY_REFUSED("Use a shorter row", Timeline(solution, {Method::Recursive}, 0));
    }
};

QTEST_GUILESS_MAIN(TestTimeline)
#include "test_timeline.moc"
