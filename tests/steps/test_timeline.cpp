#include "steps/work.h"
#include "support/checks.h"

#include <map>

using namespace stonestep;

namespace {

/// Runs a method as a textbook writes it, and notes down all that it does.
class Recording
{
public:
    struct Moment {
        Position position;
        Tally done;
        std::map<std::pair<int, int>, int> timesSolved;
    };

    explicit Recording(const Plan &plan) : m_plan(plan)
    {
        const int n = plan.size;
        note(Action::Intro);
        for (int k = 0; plan.form.lookups != Lookups::None && k <= n; ++k)
            note(Action::PrefixSum, {}, k);
        if (plan.method == Method::BottomUp)
            fillTable();
        else
            call({0, n - 1});
        note(Action::Answer);
        const int moves = plan.order == Order::RowsDown ? 0 : plan.form.shape == Shape::Ends ? n : n - 1;
        for (int move = 0; move < moves; ++move)
            note(Action::Move, {}, move);
    }

    std::vector<Moment> moments;

private:
    void note(Action action, Cell cell = {}, int index = 0)
    {
        if (action == Action::Base || action == Action::Choose)
            ++m_solved[{cell.i, cell.j}];
        moments.push_back({{action, cell, index, m_stack}, m_done, m_solved});
    }

    void fillTable()
    {
        const int n = m_plan.size;
        for (int i = 0; i < n; ++i)
            note(Action::Base, {i, i});
        for (int length = 2; m_plan.order == Order::Length && length <= n; ++length) {
            for (int i = 0; i + length <= n; ++i)
                workOut({i, i + length - 1});
        }
        for (int row = 0; m_plan.order != Order::Length && row < n; ++row) {
            const int i = m_plan.order == Order::RowsDown ? row : n - 1 - row;
            for (int j = i + 1; j < n; ++j)
                workOut({i, j});
        }
    }

    void call(Cell cell)
    {
        ++m_done.calls;
        if (cell.i == cell.j) {
            note(Action::Base, cell);
        } else if (m_plan.method == Method::Memoized && m_solved.contains({cell.i, cell.j})) {
            ++m_done.memoHits;
            note(Action::MemoHit, cell);
        } else {
            note(Action::Call, cell);
            workOut(cell);
        }
    }

    void read(Cell cell, int option, const std::vector<Cell> &parts)
    {
        if (m_plan.form.lookups == Lookups::PerOption)
            note(Action::Lookup, cell, option);
        if (m_plan.method != Method::BottomUp) {
            m_stack.push_back(cell);
            for (const Cell part : parts)
                call(part);
            m_stack.pop_back();
        }
        note(Action::Read, cell, option);
    }

    void workOut(Cell cell)
    {
        const auto [i, j] = cell;
        if (m_plan.form.lookups == Lookups::PerCell)
            note(Action::Lookup, cell);
        if (m_plan.form.shape == Shape::Ends) {
            read(cell, 0, {Cell{i + 1, j}});
            read(cell, 1, {Cell{i, j - 1}});
        }
        for (int k = i; m_plan.form.shape == Shape::Split && k < j; ++k)
            read(cell, k - i, {Cell{i, k}, Cell{k + 1, j}});
        note(Action::Choose, cell);
    }

    Plan m_plan;
    Tally m_done;
    std::vector<Cell> m_stack;
    std::map<std::pair<int, int>, int> m_solved;
};

void compare(const Timeline &timeline, StepNumber number, const Recording::Moment &moment)
{
    const Step step = timeline.at(number);
    QVERIFY2(static_cast<const Position &>(step) == moment.position, qPrintable(QString::number(number)));
    QCOMPARE(step.done.calls, moment.done.calls);
    QCOMPARE(step.done.memoHits, moment.done.memoHits);
    QCOMPARE(timeline.find(moment.position), number);

    const bool isPlain = timeline.plan().method == Method::Recursive;
    const Triangle<StepNumber> times =
        isPlain ? timeline.recursion()->timesSolved(number) : Triangle<StepNumber>();
    for (int i = 0; i < timeline.plan().size; ++i) {
        for (int j = i; j < timeline.plan().size; ++j) {
            const auto solved = moment.timesSolved.find({i, j});
            QCOMPARE(j <= timeline.filledTo(i, number), solved != moment.timesSolved.end());
            QVERIFY(!isPlain ||
                    times[Cell(i, j)] == (solved == moment.timesSolved.end() ? 0 : solved->second));
        }
    }
}

} // namespace

class TestTimeline : public QObject
{
    Q_OBJECT

private slots:
    void equalsARecordedRun_data() { addEverySetup(); }
    void equalsARecordedRun()
    {
        QFETCH(const Setup, setup);
        Plan plan = setup.plan();
        for (plan.size = 1; plan.size <= 8; ++plan.size) {
            const Timeline timeline(plan);
            const Recording recording(plan);
            QCOMPARE(timeline.all().last + 1, std::ssize(recording.moments));
            // In any order: a step does not depend on how it was reached.
            std::vector<StepNumber> numbers(recording.moments.size());
            std::iota(numbers.begin(), numbers.end(), 0);
            std::ranges::shuffle(numbers, QRandomGenerator(5));
            for (const StepNumber number : numbers) {
                compare(timeline, number, recording.moments[number]);
                QVERIFY(!QTest::currentTestFailed());
            }
            if (plan.method != Method::BottomUp)
                QCOMPARE(work(plan.form.shape, plan.method, plan.size),
                         static_cast<double>(recording.moments.back().done.calls));
        }
    }

    void backRetracesForward_data() { addEverySetup(); }
    void backRetracesForward()
    {
        QFETCH(const Setup, setup);
        const Timeline timeline(setup.plan());
        for (const StepSize size : {StepSize::Lookup, StepSize::Cell, StepSize::Diagonal}) {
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
    }

    void seeksIntoTheLongestRuns_data() { addEverySetup(); }
    void seeksIntoTheLongestRuns()
    {
        QFETCH(const Setup, setup);
        Plan plan = setup.plan();
        plan.size = sizeLimit(plan.form.shape, plan.method);
        const Timeline timeline(plan);
        for (const StepNumber number :
             {timeline.all().last / 3, timeline.all().last / 2, timeline.tableSteps().last})
            QCOMPARE(timeline.find(timeline.at(number)), number);
        if (plan.method != Method::BottomUp)
            QCOMPARE(static_cast<double>(timeline.totalWork().calls),
                     work(plan.form.shape, plan.method, plan.size));
    }
};

QTEST_GUILESS_MAIN(TestTimeline)
#include "test_timeline.moc"
